load("//toolchains:sinew.bzl", "sinew_core_library", "sinew_simd_library")

package(default_visibility = ["//toolchains:animation_and_above"])

sinew_core_library(
    name = "blend_job",
    srcs = ["blend_job.cc"],
    hdrs = ["blend_job.h"],
    deps = [
        ":blend_kernel",
        "//animation:pose",
        "//base:status",
        "//base/containers:span",
    ],
)

sinew_simd_library(
    name = "blend_kernel",
    srcs = ["internal/blend_kernel.cc"],
    hdrs = [
        "blend_job.h",
        "internal/blend_kernel.h",
    ],
    visibility = ["//visibility:private"],
    deps = [
        "//animation:pose",
        "//animation:soa_pose",
        "//base/simd:dispatch",
        "//base/simd:floats",
        "//base/simd:soa",
    ],
)

sinew_core_library(
    name = "local_to_model_job",
    srcs = ["local_to_model_job.cc"],
    hdrs = ["local_to_model_job.h"],
    deps = [
        ":local_to_model_kernel",
        "//animation:pose",
        "//animation:skeleton_format",
        "//animation/assets:skeleton",
        "//base:status",
        "//base/containers:span",
        "//base/math:matrix",
        "//base/math:vector",
    ],
)

sinew_simd_library(
    name = "local_to_model_kernel",
    srcs = ["internal/local_to_model_kernel.cc"],
    hdrs = [
        "internal/local_to_model_kernel.h",
        "local_to_model_job.h",
    ],
    visibility = ["//visibility:private"],
    deps = [
        "//animation:pose",
        "//animation:skeleton_format",
        "//animation:soa_pose",
        "//animation/assets:skeleton",
        "//base/simd:dispatch",
        "//base/simd:floats",
        "//base/simd:quad_matrix",
        "//base/simd:soa",
    ],
)
