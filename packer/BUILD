load("//toolchains:sinew.bzl", "sinew_binary", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "compile_partition",
    srcs = ["compile_partition.cc"],
    hdrs = ["compile_partition.h"],
    host_only = True,
    deps = [
        ":built_in_modules",
        "//base/io:byte_order",
        "//packer/link",
        "//packer/modules:settings",
        "//packer/pipeline:compiled_project",
        "//packer/project",
        "//packer/raw:raw_source",
        "//packer/support:diagnostics",
        "//packer/support:text",
    ],
)

sinew_binary(
    name = "sinew",
    srcs = ["main.cc"],
    host_only = True,
    deps = [
        ":built_in_modules",
        "//packer/cli:command_line",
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
        "//packer/assets:character_definition",
        "//packer/assets:core_definitions",
        "//packer/assets:mask_compiler",
        "//packer/assets:source_recipes",
        "//packer/clips:animation_compiler",
        "//packer/controllers:compilers",
        "//packer/modules:module",
        "//packer/retarget:compilers",
        "//packer/transformations:attitude",
        "//packer/transformations:foot_planting",
        "//packer/transformations:full_body_ik",
        "//packer/transformations:head_tracking",
        "//packer/transformations:limbs",
        "//packer/transformations:physics",
    ],
)
