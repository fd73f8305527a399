load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "link_test",
    srcs = [
        "link_test.cc",
        "output_folder_test.cc",
        "placement_test.cc",
    ],
    host_only = True,
    deps = [
        "//packer/link",
        "//packer/link:loaded_build",
        "//packer/link:names",
        "//packer/link:output_folder",
        "//packer/link:placement",
        "//platform:default_allocator",
        "//tests/partitions:test_assets",
        "//tests/support:contains",
        "//tests/support:messages",
        "//tests/support:scratch_folder",
    ],
)
