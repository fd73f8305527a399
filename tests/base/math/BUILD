load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "math_test",
    srcs = [
        "geometry_test.cc",
        "scalar_test.cc",
    ],
    deps = [
        "//base/math:box",
        "//base/math:matrix",
        "//base/math:quaternion",
        "//base/math:scalar",
        "//base/math:transform",
        "//base/math:trigonometry",
        "//base/math:vector",
    ],
)
