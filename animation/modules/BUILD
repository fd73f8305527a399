load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:animation_and_above"])

sinew_core_library(
    name = "core_types",
    srcs = ["core_types.cc"],
    hdrs = ["core_types.h"],
    deps = [
        "//animation/assets:animation",
        "//animation/assets:channels",
        "//animation/assets:data",
        "//animation/assets:group",
        "//animation/assets:mask",
        "//animation/assets:skeleton",
        "//partitions:type_registry",
    ],
)

sinew_core_library(
    name = "standard_types",
    srcs = ["standard_types.cc"],
    hdrs = ["standard_types.h"],
    deps = [
        "//animation/actors:scene",
        "//animation/assets:character",
        "//animation/assets:mesh",
        "//animation/assets:retargeter",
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
        "//partitions:type_registry",
    ],
)
