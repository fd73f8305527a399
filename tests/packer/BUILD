load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "library_test",
    srcs = [
        "compile_partition_test.cc",
        "modules_test.cc",
    ],
    host_only = True,
    visibility = ["//tests/docs:__pkg__"],
    deps = [
        "//animation/assets:animation",
        "//animation/assets:retargeter",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//packer:compile_partition",
        "//packer/import",
        "//packer/link",
        "//packer/modules:built_in_modules",
        "//packer/modules:compile_source",
        "//packer/modules:joint_reach",
        "//partitions:loader",
        "//platform:default_allocator",
        "//tests/partitions:test_assets",
        "//tests/support:contains",
        "//tests/support:messages",
    ],
)
