load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:animation_and_above"])

sinew_core_library(
    name = "corrector",
    srcs = ["corrector.cc"],
    hdrs = ["corrector.h"],
    deps = [
        "//animation:ground",
        "//animation:joint_edits",
        "//animation:posed_skeleton",
        "//animation:root_motion",
        "//animation/assets:transformation",
        "//animation/controllers:composite",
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
        "//animation:joint_edits",
        "//animation/jobs:two_bone_ik_job",
    ],
)

sinew_core_library(
    name = "foot_planting",
    srcs = ["foot_planting.cc"],
    hdrs = ["foot_planting.h"],
    deps = [
        ":corrector",
        "//animation:joint_edits",
        "//animation/jobs:foot_planting_job",
    ],
)

sinew_core_library(
    name = "head_tracking",
    srcs = ["head_tracking.cc"],
    hdrs = ["head_tracking.h"],
    deps = [
        ":corrector",
        "//animation:joint_edits",
        "//animation/jobs:head_tracking_job",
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
        "//animation:joint_edits",
        "//animation/jobs:spring_job",
    ],
)

sinew_core_library(
    name = "ragdoll",
    srcs = ["ragdoll.cc"],
    hdrs = ["ragdoll.h"],
    deps = [
        ":corrector",
        "//animation:joint_edits",
        "//animation/jobs:ragdoll_job",
    ],
)
