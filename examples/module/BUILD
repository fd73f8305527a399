# A package that adds an asset type, as a game would.

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library")
load("@sinew//toolchains:pack.bzl", "sinew_pack")

package(default_visibility = ["//visibility:public"])

cc_library(
    name = "hit_spheres",
    hdrs = ["hit_spheres.h"],
    deps = [
        "@sinew//animation/assets:skeleton",
        "@sinew//partitions:asset_reader",
    ],
)

cc_binary(
    name = "sinew",
    srcs = ["packer.cc"],
    copts = ["-std=c++20"],
    deps = [
        ":hit_spheres",
        "@sinew//packer:built_in_modules",
        "@sinew//packer/cli:command_line",
        "@sinew//packer/link:asset_writer",
    ],
)

cc_binary(
    name = "sinew_with_studio",
    srcs = ["packer.cc"],
    copts = ["-std=c++20"],
    local_defines = ["WITH_STUDIO"],
    deps = [
        ":hit_spheres",
        "@sinew//packer:built_in_modules",
        "@sinew//packer/cli:command_line",
        "@sinew//packer/link:asset_writer",
        "@sinew//studio:command_line",
    ],
)

sinew_pack(
    name = "packed",
    srcs = glob(["project/**"]),
    header = "generated/sinew_assets.h",
    project = "project",
    tool = ":sinew",
)

cc_library(
    name = "asset_ids",
    hdrs = ["generated/sinew_assets.h"],
    includes = ["generated"],
)

cc_binary(
    name = "game",
    srcs = ["game.cc"],
    copts = ["-std=c++20"],
    deps = [
        ":asset_ids",
        ":hit_spheres",
        "@sinew//animation/jobs:local_to_model_job",
        "@sinew//animation/jobs:sample_job",
        "@sinew//animation/modules:core_types",
        "@sinew//animation/modules:standard_types",
        "@sinew//partitions:index",
        "@sinew//partitions:loader",
        "@sinew//platform:default_allocator",
        "@sinew//platform:file_stream",
    ],
)
