load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "support_test",
    srcs = ["support_test.cc"],
    host_only = True,
    deps = [
        "//packer/support:diagnostics",
        "//packer/support:text",
    ],
)
