load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "corrector_builder",
    srcs = ["corrector_builder.cc"],
    hdrs = ["corrector_builder.h"],
    host_only = True,
    deps = [
        "//animation/assets:skeleton",
        "//animation/transformations:corrector",
        "//packer/assets:joint_checks",
        "//packer/controllers:building",
        "//packer/link:asset_writer",
        "//packer/modules:module",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "foot_planting",
    srcs = ["foot_planting.cc"],
    hdrs = ["foot_planting.h"],
    host_only = True,
    deps = [
        ":corrector_builder",
        "//animation/jobs:foot_planting_job",
        "//animation/transformations:foot_planting",
        "//packer/modules:module",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "head_tracking",
    srcs = ["head_tracking.cc"],
    hdrs = ["head_tracking.h"],
    host_only = True,
    deps = [
        ":corrector_builder",
        "//animation/transformations:head_tracking",
        "//packer/modules:module",
    ],
)

sinew_library(
    name = "limbs",
    srcs = ["limbs.cc"],
    hdrs = ["limbs.h"],
    host_only = True,
    deps = [
        ":corrector_builder",
        "//animation/transformations:aim",
        "//animation/transformations:two_bone_ik",
        "//packer/modules:module",
    ],
)

sinew_library(
    name = "physics",
    srcs = [
        "ragdoll.cc",
        "springs.cc",
    ],
    hdrs = ["physics.h"],
    host_only = True,
    deps = [
        ":corrector_builder",
        "//animation/jobs:ragdoll_job",
        "//animation/jobs:spring_job",
        "//animation/transformations:ragdoll",
        "//animation/transformations:springs",
        "//packer/modules:module",
    ],
)

sinew_library(
    name = "body_names",
    srcs = ["body_names.cc"],
    hdrs = ["body_names.h"],
    host_only = True,
    deps = [
        "//packer/humanoid",
        "//packer/humanoid:anatomy",
        "//packer/raw:raw_skeleton",
    ],
)

sinew_library(
    name = "full_body_ik",
    srcs = ["full_body_ik.cc"],
    hdrs = ["full_body_ik.h"],
    host_only = True,
    deps = [
        ":body_names",
        ":corrector_builder",
        "//animation/jobs:full_body_ik_job",
        "//animation/transformations:full_body_ik",
        "//packer/humanoid:human_limits",
        "//packer/modules:module",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "attitude",
    srcs = ["attitude.cc"],
    hdrs = ["attitude.h"],
    host_only = True,
    deps = [
        ":body_names",
        ":corrector_builder",
        "//animation/jobs:attitude_job",
        "//animation/transformations:attitude",
        "//packer/humanoid:postures",
        "//packer/modules:module",
        "//packer/support:text",
    ],
)
