load("//toolchains:sinew.bzl", "sinew_core_library", "sinew_simd_library")

package(default_visibility = ["//toolchains:base_and_above"])

sinew_core_library(
    name = "target",
    srcs = ["target.cc"],
    hdrs = [
        "dispatch.h",
        "float_mode.h",
        "target.h",
    ],
    deps = ["//base:status"],
)

alias(
    name = "dispatch",
    actual = ":target",
)

sinew_simd_library(
    name = "floats",
    hdrs = ["floats.h"],
)

sinew_simd_library(
    name = "soa",
    hdrs = ["soa.h"],
    deps = [
        ":floats",
        "//base/math:quaternion",
        "//base/math:transform",
        "//base/math:vector",
    ],
)

sinew_simd_library(
    name = "quad_matrix",
    hdrs = ["quad_matrix.h"],
    deps = [
        ":floats",
        "//base/math:matrix",
    ],
)

sinew_simd_library(
    name = "quad_vector",
    hdrs = ["quad_vector.h"],
    deps = [
        ":floats",
        "//base/math:quaternion",
        "//base/math:vector",
    ],
)
