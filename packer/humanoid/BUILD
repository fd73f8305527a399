load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "humanoid",
    srcs = ["humanoid.cc"],
    hdrs = ["humanoid.h"],
    host_only = True,
    deps = [
        ":joint_name",
        "//packer/raw:raw_skeleton",
    ],
)

sinew_library(
    name = "joint_name",
    srcs = ["joint_name.cc"],
    hdrs = ["joint_name.h"],
    host_only = True,
)

sinew_library(
    name = "anatomy",
    srcs = ["anatomy.cc"],
    hdrs = ["anatomy.h"],
    host_only = True,
    deps = [
        ":humanoid",
        "//animation/jobs:joint_edits",
        "//base/math:matrix",
        "//packer/raw:raw_skeleton",
    ],
)

sinew_library(
    name = "human_limits",
    srcs = ["human_limits.cc"],
    hdrs = ["human_limits.h"],
    host_only = True,
    deps = [
        ":anatomy",
        "//animation/jobs:full_body_ik_job",
    ],
)

sinew_library(
    name = "postures",
    srcs = ["postures.cc"],
    hdrs = ["postures.h"],
    host_only = True,
    deps = [
        ":anatomy",
        "//animation/jobs:attitude_job",
    ],
)
