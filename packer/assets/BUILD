load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "channels_compiler",
    srcs = ["channels_compiler.cc"],
    hdrs = ["channels_compiler.h"],
    host_only = True,
    deps = [
        "//base/io:byte_order",
        "//packer/link:asset_writer",
        "//packer/link:notes",
        "//packer/raw:channel_order",
        "//packer/raw:raw_skeleton",
        "//packer/support:diagnostics",
        "//packer/support:digest",
    ],
)

sinew_library(
    name = "skeleton_compiler",
    srcs = ["skeleton_compiler.cc"],
    hdrs = ["skeleton_compiler.h"],
    host_only = True,
    deps = [
        ":channels_compiler",
        "//animation:pose",
        "//animation:skeleton_format",
        "//base/internal:utility",
        "//base/io:byte_order",
        "//packer/link:asset_writer",
        "//packer/raw:channel_order",
        "//packer/raw:raw_skeleton",
        "//packer/support:diagnostics",
    ],
)

sinew_library(
    name = "mesh_compiler",
    srcs = ["mesh_compiler.cc"],
    hdrs = ["mesh_compiler.h"],
    host_only = True,
    deps = [
        "//animation:mesh_format",
        "//base/containers:span",
        "//base/hash:name",
        "//base/io:byte_order",
        "//packer/link:asset_writer",
        "//packer/raw:raw_mesh",
        "//packer/support:diagnostics",
        "//packer/support:text",
        "//partitions:asset_id",
    ],
)

sinew_library(
    name = "character_definition",
    srcs = ["character_definition.cc"],
    hdrs = ["character_definition.h"],
    host_only = True,
    deps = [
        ":character_compiler",
        ":joint_tree",
        "//animation/assets:mesh",
        "//animation/assets:skeleton",
        "//base/math:matrix",
        "//packer/modules:module",
        "//packer/raw:raw_skeleton",
        "//packer/support:nearest",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "character_compiler",
    srcs = ["character_compiler.cc"],
    hdrs = ["character_compiler.h"],
    host_only = True,
    deps = [
        "//base/hash:name",
        "//base/io:byte_order",
        "//base/math:vector",
        "//packer/link:asset_writer",
        "//packer/support:diagnostics",
        "//packer/support:text",
        "//partitions:asset_id",
    ],
)

sinew_library(
    name = "joint_reach",
    srcs = ["joint_reach.cc"],
    hdrs = ["joint_reach.h"],
    host_only = True,
    deps = [
        "//base/math:matrix",
        "//packer/raw:raw_mesh",
        "//packer/raw:raw_skeleton",
    ],
)

sinew_library(
    name = "core_definitions",
    srcs = ["core_definitions.cc"],
    hdrs = ["core_definitions.h"],
    host_only = True,
    deps = [
        ":channels_compiler",
        "//packer/link:asset_writer",
        "//packer/modules:module",
    ],
)

sinew_library(
    name = "mask_compiler",
    srcs = ["mask_compiler.cc"],
    hdrs = ["mask_compiler.h"],
    host_only = True,
    deps = [
        ":channels_compiler",
        "//animation/assets:skeleton",
        "//packer/link:asset_writer",
        "//packer/modules:module",
        "//packer/raw:channel_order",
        "//packer/support:pattern",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "joint_tree",
    srcs = ["joint_tree.cc"],
    hdrs = ["joint_tree.h"],
    host_only = True,
    deps = [
        "//packer/link:notes",
        "//packer/raw:raw_skeleton",
    ],
)

sinew_library(
    name = "source_recipes",
    srcs = ["source_recipes.cc"],
    hdrs = ["source_recipes.h"],
    host_only = True,
    deps = [
        ":channels_compiler",
        ":character_compiler",
        ":character_definition",
        ":joint_tree",
        ":mesh_compiler",
        ":skeleton_compiler",
        "//packer/modules:module",
    ],
)

sinew_library(
    name = "joint_checks",
    srcs = ["joint_checks.cc"],
    hdrs = ["joint_checks.h"],
    host_only = True,
    deps = [
        "//packer/link:notes",
        "//packer/raw:raw_skeleton",
        "//packer/support:text",
    ],
)
