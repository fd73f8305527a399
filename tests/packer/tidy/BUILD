load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains:sinew.bzl", "sinew_test")

sinew_pack(
    name = "by_bazel",
    srcs = glob(["project/**"]),
    project = "project",
    rigs = ["project/rig.bvh"],
)

sinew_test(
    name = "tidy_test",
    srcs = [
        "projects_test.cc",
        "tidy_test.cc",
    ],
    data = glob(["project/**"]) + [
        ":by_bazel",
        "//docs",
        "//packer:sinew",
        "@sinew_test_data//:files",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        "//animation:mesh_binding",
        "//animation/assets:character",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//base/math:matrix",
        "//packer:compile_partition",
        "//packer/import",
        "//packer/link:loaded_build",
        "//packer/tidy",
        "//packer/tidy:size_check",
        "//partitions:loader",
        "//platform:default_allocator",
        "//tests/packer/cli:tool_testing",
        "//tests/support:exact_source",
        "//tests/support:messages",
        "//tests/support:random_clips",
        "//tests/support:test_data",
        "//tests/support:worst",
    ],
)
