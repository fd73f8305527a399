load("//toolchains:sinew.bzl", "sinew_library", "sinew_test")

sinew_library(
    name = "knight_project",
    testonly = True,
    srcs = ["knight_project.cc"],
    hdrs = ["knight_project.h"],
    data = [
        "//docs",
        "//packer:sinew",
    ],
    host_only = True,
    visibility = ["//tests/packer:__subpackages__"],
    deps = [
        "//tests/packer/cli:tool_testing",
        "@googletest//:gtest",
    ],
)

sinew_test(
    name = "controllers_test",
    srcs = [
        "controllers_test.cc",
        "scene_test.cc",
        "state_machine_test.cc",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        ":knight_project",
        "//tests/support:large_inputs",
    ],
)
