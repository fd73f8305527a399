load("//toolchains:sinew.bzl", "sinew_binary", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "compile_partition",
    srcs = ["compile_partition.cc"],
    hdrs = ["compile_partition.h"],
    host_only = True,
    deps = [
        "//base/io:byte_order",
        "//packer/link",
        "//packer/modules:built_in_modules",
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
        "//packer/cli:command_line",
        "//packer/modules:built_in_modules",
    ],
)
