load("//toolchains:sinew.bzl", "sinew_library")
load("//toolchains:version.bzl", "VERSION")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "json_writer",
    srcs = ["json_writer.cc"],
    hdrs = ["json_writer.h"],
    host_only = True,
    deps = ["//packer/support:text"],
)

sinew_library(
    name = "table",
    srcs = ["table.cc"],
    hdrs = ["table.h"],
    host_only = True,
)

sinew_library(
    name = "commands",
    srcs = [
        "bench.cc",
        "inspect.cc",
        "pack.cc",
        "packed_assets.cc",
        "sample.cc",
    ],
    hdrs = [
        "commands.h",
        "packed_assets.h",
    ],
    host_only = True,
    deps = [
        ":json_writer",
        ":table",
        "//animation/assets:animation",
        "//animation/assets:skeleton",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//base:ticks",
        "//base/io:byte_order",
        "//base/simd:target",
        "//packer/link",
        "//packer/link:loaded_build",
        "//packer/link:output_folder",
        "//packer/modules:module",
        "//packer/project:compile_project",
        "//packer/project:open_project",
        "//packer/project:settings_change",
        "//packer/support:diagnostics",
        "//packer/support:text",
        "//packer/support:thread_pool",
    ],
)

sinew_library(
    name = "command_line",
    srcs = ["command_line.cc"],
    hdrs = ["command_line.h"],
    copts = [
        "-O0",
        "-U_FORTIFY_SOURCE",  # Bazel's own toolchains define it, and then -O0 draws a warning.
    ],
    host_only = True,
    local_defines = ['SINEW_VERSION=\\"%s\\"' % VERSION],
    deps = [
        ":commands",
        ":json_writer",
        ":table",
        "//packer/modules:module",
        "//packer/support:number",
        "//packer/support:text",
        "@cli11",
    ],
)
