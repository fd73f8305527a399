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
        ":same_bits",
        "//animation:vertices",
        "//base/math:matrix",
        "//base/math:vector",
    ],
)

sinew_library(
    name = "scratch_folder",
    srcs = ["scratch_folder.cc"],
    hdrs = ["scratch_folder.h"],
    host_only = True,
)

sinew_library(
    name = "contains",
    testonly = True,
    hdrs = ["contains.h"],
    deps = ["@googletest//:gtest"],
)

sinew_library(
    name = "random_poses",
    hdrs = ["random_poses.h"],
    deps = [
        ":same_bits",
        "//animation:pose",
        "//base/math:transform",
        "//tests/oracle:poses",
    ],
)

sinew_library(
    name = "random_skeletons",
    hdrs = ["random_skeletons.h"],
    host_only = True,
    deps = [
        ":random_poses",
        "//animation/assets:skeleton",
        "//packer/assets:skeleton_compiler",
        "//packer/link:loaded_asset",
        "//packer/raw:raw_skeleton",
    ],
)

sinew_library(
    name = "clip_draft",
    srcs = ["clip_draft.cc"],
    hdrs = ["clip_draft.h"],
    deps = [
        ":random_poses",
        "//animation:clip_format",
        "//animation:pose",
        "//base/io:byte_order",
        "//packer/link:asset_writer",
    ],
)

sinew_library(
    name = "random_clips",
    srcs = ["random_clips.cc"],
    hdrs = ["random_clips.h"],
    host_only = True,
    deps = [
        ":random_poses",
        "//packer/raw:raw_animation",
        "//packer/raw:raw_skeleton",
    ],
)

sinew_library(
    name = "exact_source",
    testonly = True,
    srcs = ["exact_source.cc"],
    hdrs = ["exact_source.h"],
    host_only = True,
    deps = [
        "//base:ticks",
        "//base/math:transform",
        "//base/math:vector",
        "//packer/raw:raw_animation",
        "//packer/raw:raw_skeleton",
    ],
)

sinew_library(
    name = "large_inputs",
    srcs = ["large_inputs.cc"],
    hdrs = ["large_inputs.h"],
    host_only = True,
    deps = [":little_endian"],
)

sinew_library(
    name = "worst",
    hdrs = ["worst.h"],
)

sinew_library(
    name = "messages",
    hdrs = ["messages.h"],
    host_only = True,
    deps = ["//packer/support:diagnostics"],
)

sinew_library(
    name = "statuses",
    testonly = True,
    hdrs = ["statuses.h"],
    host_only = True,
    deps = [
        "//base:status",
        "@googletest//:gtest",
    ],
)

sinew_library(
    name = "same_bits",
    hdrs = ["same_bits.h"],
)

sinew_library(
    name = "little_endian",
    hdrs = ["little_endian.h"],
)
