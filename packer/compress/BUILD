load("//toolchains:sinew.bzl", "sinew_library", "sinew_simd_library")

package(default_visibility = ["//toolchains:packer_and_above"])

SOURCE_SRCS = [
    "internal/error_measure.cc",
    "internal/gaps.cc",
    "internal/rig.cc",
    "internal/source_clip.cc",
    "internal/source_track.cc",
]

SOURCE_HDRS = [src.replace(".cc", ".h") for src in SOURCE_SRCS]

sinew_library(
    name = "precision",
    hdrs = ["precision.h"],
    host_only = True,
)

# A raw clip as a function of time, and the measure of error against it.
sinew_library(
    name = "source",
    srcs = SOURCE_SRCS,
    hdrs = SOURCE_HDRS,
    host_only = True,
    visibility = [
        "//packer/clips:__pkg__",
        "//packer/retarget:__pkg__",
        "//packer/tidy:__pkg__",
    ],
    deps = [
        ":precision",
        "//base:ticks",
        "//base/containers:span",
        "//base/math:transform",
        "//base/math:trigonometry",
        "//packer/raw:baked_frames",
        "//packer/raw:channel_order",
        "//packer/raw:raw_animation",
        "//packer/raw:raw_skeleton",
        "//packer/support:diagnostics",
        "//packer/support:double_math",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "compress",
    srcs = ["compress.cc"] + glob(
        ["internal/*.*"],
        exclude = SOURCE_SRCS + SOURCE_HDRS,
    ),
    hdrs = ["compress.h"],
    host_only = True,
    deps = [
        ":kernels",
        ":precision",
        ":source",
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
        "//packer/assets:skeleton_compiler",
        "//packer/link:asset_writer",
        "//packer/link:loaded_asset",
        "//packer/raw:channel_order",
        "//packer/raw:limits",
        "//packer/raw:raw_animation",
        "//packer/raw:raw_skeleton",
        "//packer/support:diagnostics",
        "//packer/support:double_math",
        "//packer/support:text",
    ],
)

sinew_simd_library(
    name = "kernels",
    srcs = glob(["internal/kernels/*.cc"]),
    hdrs = glob(["internal/kernels/*.h"]),
    visibility = ["//packer/web:__pkg__"],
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
