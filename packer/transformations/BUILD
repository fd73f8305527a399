load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "joint_checks",
    srcs = ["joint_checks.cc"],
    hdrs = ["joint_checks.h"],
    host_only = True,
    deps = [
        "//packer/link:compiled_asset",
        "//packer/raw:raw_skeleton",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "corrector_builder",
    srcs = ["corrector_builder.cc"],
    hdrs = ["corrector_builder.h"],
    host_only = True,
    deps = [
        ":joint_checks",
        "//animation/assets:skeleton",
        "//animation/transformations:corrector",
        "//packer/controllers:building",
        "//packer/link:asset_writer",
        "//packer/modules:module",
        "//packer/support:text",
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
