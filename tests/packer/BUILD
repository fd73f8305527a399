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
        "//packer:built_in_modules",
        "//packer:compile_partition",
        "//packer/assets:joint_reach",
        "//packer/import",
        "//packer/link",
        "//packer/modules:compile_source",
        "//partitions:loader",
        "//platform:default_allocator",
        "//tests/partitions:test_assets",
        "//tests/support:contains",
        "//tests/support:messages",
    ],
)
