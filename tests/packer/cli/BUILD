load("//toolchains:sinew.bzl", "sinew_library", "sinew_test")

sinew_library(
    name = "tool_testing",
    testonly = True,
    srcs = ["tool_testing.cc"],
    hdrs = ["tool_testing.h"],
    host_only = True,
    visibility = ["//tests/packer:__subpackages__"],
    deps = [
        "//packer/support:json_value",
        "//tests/support:contains",
        "//tests/support:little_endian",
        "//tests/support:scratch_folder",
        "@googletest//:gtest",
    ],
)

sinew_test(
    name = "cli_test",
    srcs = [
        "command_line_test.cc",
        "examples_test.cc",
        "output_test.cc",
        "project_test.cc",
    ],
    data = [
        "//docs",
        "//docs:sinew.schema.json",
        "//examples/demo",
        "//examples/playback",
        "//examples/playback:arm.bvh",
        "//packer:sinew",
        "@sinew_test_data//:files",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        ":tool_testing",
        "//base/simd:target",
        "//packer/cli:table",
        "//packer/support:json_writer",
        "//packer/support:text",
        "//tests/support:test_data",
    ],
)

sinew_test(
    name = "play_test",
    srcs = ["play_test.cc"],
    host_only = True,
    tags = ["starts_programs"],
    deps = ["//tests/packer/controllers:knight_project"],
)

sinew_test(
    name = "limits_test",
    srcs = ["limits_test.cc"],
    data = ["//packer:sinew"],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        "//tests/support:large_inputs",
        "//tests/support:little_endian",
        "//tests/support:scratch_folder",
    ],
)
