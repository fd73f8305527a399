load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "cli_test",
    srcs = [
        "command_line_test.cc",
        "examples_test.cc",
        "output_test.cc",
        "project_test.cc",
        "tool_testing.cc",
        "tool_testing.h",
    ],
    data = [
        "//docs",
        "//examples/demo",
        "//examples/playback",
        "//examples/playback:arm.bvh",
        "//packer:sinew",
        "@sinew_test_data//:files",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        "//base/simd:target",
        "//packer/cli:json_writer",
        "//packer/cli:table",
        "//packer/project:json_value",
        "//tests/support:contains",
        "//tests/support:scratch_folder",
        "//tests/support:test_data",
    ],
)
