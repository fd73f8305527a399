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
        ":module",
        "//animation/assets:mesh",
        "//animation/assets:skeleton",
        "//base/math:matrix",
        "//packer/raw:channel_order",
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
    name = "settings",
    hdrs = ["settings.h"],
    host_only = True,
    deps = [
        ":clip_keys",
        "//packer/import:source_file",
    ],
)

sinew_library(
    name = "module",
    hdrs = ["module.h"],
    host_only = True,
    deps = [
        ":field",
        ":settings",
        "//base/io:byte_order",
        "//packer/link:notes",
        "//packer/raw:channel_set",
        "//packer/raw:raw_source",
        "//packer/support:diagnostics",
        "//packer/support:json_value",
        "//partitions:asset_type",
    ],
)

sinew_library(
    name = "compile_source",
    srcs = ["compile_source.cc"],
    hdrs = ["compile_source.h"],
    host_only = True,
    deps = [
        ":module",
        "//base/io:byte_order",
        "//packer/link:compiled_asset",
        "//packer/support:diagnostics",
        "//packer/support:parallel",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "joint_reach",
    srcs = ["joint_reach.cc"],
    hdrs = ["joint_reach.h"],
    host_only = True,
    deps = [
        "//base/math:matrix",
        "//packer/raw:channel_order",
        "//packer/raw:raw_mesh",
        "//packer/raw:raw_skeleton",
    ],
)

sinew_library(
    name = "built_in_modules",
    srcs = [
        "core_module.cc",
        "standard_module.cc",
    ],
    hdrs = ["built_in_modules.h"],
    host_only = True,
    deps = [
        ":animation_compiler",
        ":character_definition",
        ":core_definitions",
        ":mask_compiler",
        ":module",
        ":source_recipes",
        "//animation/actors:scene",
        "//animation/assets:animation",
        "//animation/assets:channels",
        "//animation/assets:character",
        "//animation/assets:data",
        "//animation/assets:group",
        "//animation/assets:mask",
        "//animation/assets:mesh",
        "//animation/assets:retargeter",
        "//animation/assets:skeleton",
        "//animation/assets:texture",
        "//animation/controllers:blend",
        "//animation/controllers:clip_set",
        "//animation/controllers:layers",
        "//animation/controllers:locomotion",
        "//animation/controllers:playback",
        "//animation/controllers:playlist",
        "//animation/controllers:slot",
        "//animation/controllers:state_machine",
        "//animation/transformations:aim",
        "//animation/transformations:attitude",
        "//animation/transformations:foot_planting",
        "//animation/transformations:full_body_ik",
        "//animation/transformations:head_tracking",
        "//animation/transformations:ragdoll",
        "//animation/transformations:springs",
        "//animation/transformations:two_bone_ik",
        "//packer/controllers:compilers",
        "//packer/retarget:compilers",
        "//packer/transformations:attitude",
        "//packer/transformations:foot_planting",
        "//packer/transformations:full_body_ik",
        "//packer/transformations:head_tracking",
        "//packer/transformations:limbs",
        "//packer/transformations:physics",
    ],
)

sinew_library(
    name = "field",
    hdrs = ["field.h"],
    host_only = True,
)

sinew_library(
    name = "core_definitions",
    srcs = ["core_definitions.cc"],
    hdrs = ["core_definitions.h"],
    host_only = True,
    deps = [
        ":channels_compiler",
        ":module",
        "//packer/link:asset_writer",
    ],
)

sinew_library(
    name = "clip_keys",
    hdrs = [
        "clip_keys.h",
        "override_keys.h",
    ],
    host_only = True,
    deps = ["//packer/support:json_value"],
)

sinew_library(
    name = "animation_compiler",
    srcs = ["animation_compiler.cc"],
    hdrs = ["animation_compiler.h"],
    host_only = True,
    deps = [
        ":joint_reach",
        ":module",
        "//animation/assets:animation",
        "//packer/clips:clip_fields",
        "//packer/clips:compile_clip",
        "//packer/compress",
        "//packer/support:pattern",
    ],
)

sinew_library(
    name = "mask_compiler",
    srcs = ["mask_compiler.cc"],
    hdrs = ["mask_compiler.h"],
    host_only = True,
    deps = [
        ":channels_compiler",
        ":module",
        "//animation/assets:skeleton",
        "//packer/link:asset_writer",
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
    name = "field_parts",
    hdrs = ["field_parts.h"],
    host_only = True,
    deps = [
        ":field",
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
        ":module",
        ":skeleton_compiler",
    ],
)
