load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//tests:__subpackages__"])

sinew_library(
    name = "test_data",
    srcs = ["test_data.cc"],
    hdrs = ["test_data.h"],
)

sinew_library(
    name = "simd_targets",
    testonly = True,
    hdrs = ["simd_targets.h"],
    deps = [
        "//base/simd:target",
        "@googletest//:gtest",
    ],
)

sinew_library(
    name = "random_vertices",
    hdrs = ["random_vertices.h"],
    deps = [
        "//animation:vertices",
        "//base/math:matrix",
        "//base/math:vector",
    ],
)
