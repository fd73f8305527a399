load("//toolchains:sinew.bzl", "sinew_binary", "sinew_library")

package(default_visibility = ["//toolchains:studio_and_above"])

sinew_library(
    name = "command_line",
    srcs = ["command_line.cc"],
    hdrs = ["command_line.h"],
    host_only = True,
    deps = [
        "//packer/cli:command_line",
        "//packer/modules:module",
        "//studio/server",
        "//studio/server:embedded_page",
        "//studio/server:page",
    ],
)

sinew_binary(
    name = "sinew",
    srcs = ["main.cc"],
    host_only = True,
    deps = [
        ":command_line",
        "//packer:built_in_modules",
    ],
)
