load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "support_test",
    srcs = [
        "files_test.cc",
        "support_test.cc",
        "thread_pool_test.cc",
    ],
    host_only = True,
    deps = [
        "//packer/support:diagnostics",
        "//packer/support:files",
        "//packer/support:number",
        "//packer/support:pattern",
        "//packer/support:text",
        "//packer/support:thread_pool",
        "//tests/support:scratch_folder",
    ],
)
