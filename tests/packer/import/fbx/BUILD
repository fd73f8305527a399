load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "fbx_test",
    srcs = [
        "fbx_testing.cc",
        "fbx_testing.h",
        "file_test.cc",
        "motion_test.cc",
    ],
    data = ["@sinew_test_data//:files"],
    host_only = True,
    deps = [
        "//packer/compress:double_math",
        "//packer/import",
        "//tests/support:test_data",
    ],
)
