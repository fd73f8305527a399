load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:animation_and_above"])

sinew_core_library(
    name = "corrector",
    srcs = ["corrector.cc"],
    hdrs = ["corrector.h"],
    deps = [
        "//animation:ground",
        "//animation:posed_skeleton",
        "//animation:root_motion",
        "//animation/assets:transformation",
        "//animation/controllers:composite",
        "//animation/jobs:joint_edits",
        "//base/math:transform",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "two_bone_ik",
    srcs = ["two_bone_ik.cc"],
    hdrs = ["two_bone_ik.h"],
    deps = [
        ":corrector",
        "//animation/jobs:joint_edits",
        "//animation/jobs:two_bone_ik_job",
    ],
)

sinew_core_library(
    name = "foot_planting",
    srcs = ["foot_planting.cc"],
    hdrs = ["foot_planting.h"],
    deps = [
        ":corrector",
        "//animation/jobs:foot_planting_job",
        "//animation/jobs:joint_edits",
    ],
)

sinew_core_library(
    name = "head_tracking",
    srcs = ["head_tracking.cc"],
    hdrs = ["head_tracking.h"],
    deps = [
        ":corrector",
        "//animation/jobs:head_tracking_job",
        "//animation/jobs:joint_edits",
    ],
)

sinew_core_library(
    name = "aim",
    srcs = ["aim.cc"],
    hdrs = ["aim.h"],
    deps = [
        ":corrector",
        "//animation/jobs:aim_job",
    ],
)

sinew_core_library(
    name = "springs",
    srcs = ["springs.cc"],
    hdrs = ["springs.h"],
    deps = [
        ":corrector",
        "//animation/jobs:joint_edits",
        "//animation/jobs:spring_job",
    ],
)

sinew_core_library(
    name = "ragdoll",
    srcs = ["ragdoll.cc"],
    hdrs = ["ragdoll.h"],
    deps = [
        ":corrector",
        "//animation/jobs:joint_edits",
        "//animation/jobs:ragdoll_job",
    ],
)

sinew_core_library(
    name = "full_body_ik",
    srcs = ["full_body_ik.cc"],
    hdrs = ["full_body_ik.h"],
    deps = [
        ":corrector",
        "//animation:rest_matrix",
        "//animation:scratch_arrays",
        "//animation/jobs:full_body_ik_job",
        "//animation/jobs:joint_angles",
        "//animation/jobs:joint_edits",
    ],
)

sinew_core_library(
    name = "attitude",
    srcs = ["attitude.cc"],
    hdrs = ["attitude.h"],
    deps = [
        ":corrector",
        "//animation:scratch_arrays",
        "//animation/jobs:attitude_job",
        "//animation/jobs:joint_edits",
    ],
)
