load("//toolchains:sinew.bzl", "sinew_core_library", "sinew_simd_library")

package(default_visibility = ["//toolchains:animation_and_above"])

sinew_core_library(
    name = "channel_type",
    hdrs = ["channel_type.h"],
)

sinew_core_library(
    name = "pose",
    srcs = ["pose.cc"],
    hdrs = [
        "internal/pose_layout.h",
        "pose.h",
    ],
    deps = [
        "//base:status",
        "//base/containers:span",
        "//base/math:transform",
    ],
)

alias(
    name = "pose_layout",
    actual = ":pose",
)

sinew_simd_library(
    name = "soa_pose",
    hdrs = ["internal/soa_pose.h"],
    deps = [
        ":pose",
        "//base/simd:floats",
        "//base/simd:soa",
    ],
)

sinew_core_library(
    name = "find_name",
    hdrs = ["internal/find_name.h"],
    deps = ["//base/hash:name"],
)

sinew_core_library(
    name = "channels_format",
    hdrs = ["internal/channels_format.h"],
    deps = [
        ":channel_type",
        "//base/hash:name",
    ],
)

sinew_core_library(
    name = "skeleton_format",
    hdrs = ["internal/skeleton_format.h"],
    deps = ["//base/hash:name"],
)
