load("//toolchains:sinew.bzl", "sinew_library")
load("//toolchains:version.bzl", "VERSION")

package(default_visibility = ["//toolchains:packer_and_above"])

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
        "performance.cc",
        "performance.h",
        "play.cc",
        "play_report.cc",
        "play_report.h",
        "play_script.cc",
        "play_script.h",
        "report.cc",
        "sample.cc",
    ],
    hdrs = [
        "commands.h",
        "packed_assets.h",
        "report.h",
    ],
    host_only = True,
    deps = [
        ":table",
        "//animation:event",
        "//animation:root_motion",
        "//animation/actors:scene",
        "//animation/actors:stage",
        "//animation/assets:animation",
        "//animation/assets:skeleton",
        "//animation/controllers:state_machine",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
        "//base/hash:name",
        "//base/math:matrix",
        "//base/math:trigonometry",
        "//base/simd:target",
        "//packer/controllers:scene_values",
        "//packer/link:loaded_build",
        "//packer/link:reasons",
        "//packer/modules:module",
        "//packer/pipeline",
        "//packer/pipeline:pipeline_options",
        "//packer/pipeline:watch",
        "//packer/project:check_fields",
        "//packer/project:read_file",
        "//packer/support:diagnostics",
        "//packer/support:digest",
        "//packer/support:edited_json",
        "//packer/support:files",
        "//packer/support:json_value",
        "//packer/support:json_writer",
        "//packer/support:nearest",
        "//packer/support:parallel",
        "//packer/support:text",
        "//packer/support:thread_pool",
        "//platform:default_allocator",
    ],
)

sinew_library(
    name = "command_line",
    srcs = ["command_line.cc"],
    hdrs = ["command_line.h"],
    # Not -O0: the linker would take its slow copies of std::string's functions for the whole tool.
    copts = ["-O1"],
    host_only = True,
    local_defines = ['SINEW_VERSION=\\"%s\\"' % VERSION],
    deps = [
        ":commands",
        "//packer/modules:module",
        "//packer/project:schema",
        "//packer/support:number",
        "//packer/support:text",
        "//packer/support:this_program",
        "@cli11",
    ],
)
