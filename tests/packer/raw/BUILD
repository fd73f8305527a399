load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "validate_test",
    srcs = [
        "raw_mesh_test.cc",
        "validate_test.cc",
    ],
    host_only = True,
    deps = [
        "//packer/raw:channel_binding",
        "//packer/raw:raw_animation",
        "//packer/raw:raw_mesh",
        "//packer/raw:raw_skeleton",
    ],
)
