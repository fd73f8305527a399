load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "validate_test",
    srcs = ["validate_test.cc"],
    host_only = True,
    deps = [
        "//packer/raw:raw_animation",
        "//packer/raw:raw_skeleton",
    ],
)
