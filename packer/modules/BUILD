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
        "//packer/raw:channel_order",
        "//packer/raw:raw_skeleton",
        "//packer/support:diagnostics",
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
