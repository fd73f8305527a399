load("//toolchains:sinew.bzl", "sinew_library", "sinew_test")

sinew_library(
    name = "fbx_testing",
    testonly = True,
    srcs = ["fbx_testing.cc"],
    hdrs = ["fbx_testing.h"],
    host_only = True,
    visibility = ["//tests/fuzz:__pkg__"],
    deps = [
        "//packer/import",
        "//packer/support:double_math",
        "//tests/packer/import:import_testing",
        "@googletest//:gtest",
    ],
)

sinew_test(
    name = "fbx_test",
    srcs = [
        "file_test.cc",
        "motion_test.cc",
    ],
    data = ["@sinew_test_data//:files"],
    host_only = True,
    deps = [
        ":fbx_testing",
        "//tests/support:test_data",
    ],
)
