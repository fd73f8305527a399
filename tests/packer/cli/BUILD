load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "cli_test",
    srcs = ["output_test.cc"],
    host_only = True,
    deps = [
        "//packer/cli:json_writer",
        "//packer/cli:table",
    ],
)
