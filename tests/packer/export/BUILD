load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "export_test",
    size = "medium",
    srcs = [
        "export_test.cc",
        "gltf_poser.cc",
        "gltf_poser.h",
    ],
    data = [
        "//packer:sinew",
        "@sinew_test_data//:files",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        "//packer/support:files",
        "//packer/support:json_value",
        "//tests/packer/cli:tool_testing",
        "//tests/support:exact_source",
        "//tests/support:little_endian",
        "//tests/support:test_data",
        "//tests/support:worst",
    ],
)
