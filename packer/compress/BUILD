load("//toolchains:sinew.bzl", "sinew_library", "sinew_simd_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "compress",
    srcs = ["compress.cc"] + glob(["internal/*.*"]),
    hdrs = ["compress.h"],
    host_only = True,
    deps = [
        ":kernels",
        "//animation:clip_format",
        "//animation:pose",
        "//animation/assets:animation",
        "//animation/assets:skeleton",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//base:ticks",
        "//base/containers:span",
        "//base/io:byte_order",
        "//base/math:transform",
        "//base/math:trigonometry",
        "//packer/link:asset_writer",
        "//packer/link:loaded_asset",
        "//packer/modules:skeleton_compiler",
        "//packer/raw:channel_order",
        "//packer/raw:raw_animation",
        "//packer/raw:raw_skeleton",
        "//packer/support:diagnostics",
        "//packer/support:text",
    ],
)

sinew_simd_library(
    name = "kernels",
    srcs = glob(["internal/kernels/*.cc"]),
    hdrs = glob(["internal/kernels/*.h"]),
    visibility = ["//visibility:private"],
    deps = [
        "//animation:clip_format",
        "//animation:soa_stereographic",
        "//base/containers:span",
        "//base/math:quaternion",
        "//base/math:vector",
        "//base/simd:dispatch",
        "//base/simd:floats",
        "//base/simd:soa",
    ],
)
