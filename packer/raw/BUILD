load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "limits",
    hdrs = ["limits.h"],
    host_only = True,
)

sinew_library(
    name = "raw_skeleton",
    srcs = [
        "raw_skeleton.cc",
        "rest_pose.cc",
    ],
    hdrs = [
        "raw_skeleton.h",
        "rest_pose.h",
    ],
    host_only = True,
    deps = [
        ":limits",
        "//animation:channel_type",
        "//base/math:matrix",
        "//base/math:transform",
        "//packer/support:diagnostics",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "raw_animation",
    srcs = ["raw_animation.cc"],
    hdrs = [
        "can_key.h",
        "raw_animation.h",
    ],
    host_only = True,
    deps = [
        ":limits",
        ":raw_skeleton",
        "//animation:channel_type",
        "//packer/support:diagnostics",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "raw_source",
    hdrs = ["raw_source.h"],
    host_only = True,
    deps = [
        ":raw_animation",
        ":raw_mesh",
        ":raw_skeleton",
    ],
)

sinew_library(
    name = "raw_mesh",
    srcs = ["raw_mesh.cc"],
    hdrs = ["raw_mesh.h"],
    host_only = True,
    deps = [
        ":limits",
        ":raw_skeleton",
        "//animation:channel_type",
        "//base/math:matrix",
        "//base/math:scalar",
        "//base/math:vector",
        "//packer/support:diagnostics",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "channel_order",
    srcs = ["channel_order.cc"],
    hdrs = ["channel_order.h"],
    host_only = True,
    deps = [
        ":raw_skeleton",
        "//animation:channel_type",
        "//animation:channels_format",
        "//animation:pose",
        "//base/hash:name",
        "//base/math:transform",
        "//packer/support:diagnostics",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "clip_names",
    srcs = ["clip_names.cc"],
    hdrs = ["clip_names.h"],
    host_only = True,
    deps = [
        ":raw_animation",
        "//packer/support:unique_names",
    ],
)

sinew_library(
    name = "channel_set",
    srcs = ["channel_set.cc"],
    hdrs = ["channel_set.h"],
    host_only = True,
    deps = [
        ":raw_skeleton",
        "//animation:channel_type",
    ],
)

sinew_library(
    name = "channel_binding",
    srcs = ["channel_binding.cc"],
    hdrs = ["channel_binding.h"],
    host_only = True,
    deps = [
        ":channel_set",
        ":raw_animation",
        ":raw_source",
        "//packer/support:diagnostics",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "baked_frames",
    hdrs = ["baked_frames.h"],
    host_only = True,
    deps = ["//base:ticks"],
)
