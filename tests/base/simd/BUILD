load("//toolchains:sinew.bzl", "sinew_simd_library", "sinew_test")

sinew_simd_library(
    name = "soa_probe",
    testonly = True,
    srcs = ["soa_probe.cc"],
    hdrs = ["soa_probe.h"],
    deps = [
        "//base/math:matrix",
        "//base/math:transform",
        "//base/simd:dispatch",
        "//base/simd:floats",
        "//base/simd:quad_matrix",
        "//base/simd:soa",
    ],
)

sinew_test(
    name = "simd_test",
    srcs = [
        "soa_test.cc",
        "target_test.cc",
    ],
    deps = [
        ":soa_probe",
        "//base/simd:target",
        "//tests/support:random_poses",
        "//tests/support:simd_targets",
    ],
)
