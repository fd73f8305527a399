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
