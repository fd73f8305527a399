load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains:sinew.bzl", "sinew_binary", "sinew_test")

sinew_binary(
    name = "failing_disk.so",
    testonly = True,
    srcs = ["failing_disk.cc"],
    features = ["-asan"],
    host_only = True,
    linkopts = ["-ldl"],
    linkshared = True,
)

sinew_pack(
    name = "clips_by_bazel",
    srcs = glob(["clip_project/**"]),
    project = "clip_project",
)

sinew_test(
    name = "pipeline_test",
    srcs = [
        "clip_keys_test.cc",
        "crash_test.cc",
        "definitions_test.cc",
        "exports_test.cc",
        "game_project.cc",
        "game_project.h",
        "incremental_test.cc",
        "partitions_test.cc",
        "watch_test.cc",
    ],
    data = glob(["clip_project/**"]) + [
        ":clips_by_bazel",
        ":failing_disk.so",
        "//examples/module:game",
        "//examples/module:packed",
        "//examples/module:sinew",
        "//packer:sinew",
    ],
    host_only = True,
    shard_count = 2,
    tags = ["starts_programs"],
    deps = [
        "//animation/assets:animation",
        "//animation/assets:character",
        "//animation/assets:controller",
        "//animation/assets:data",
        "//animation/assets:group",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//packer:built_in_modules",
        "//packer/link:loaded_build",
        "//packer/pipeline:compiled_project",
        "//platform:default_allocator",
        "//tests/packer/cli:tool_testing",
        "//tests/support:contains",
    ],
)

sinew_test(
    name = "manual_test",
    srcs = ["manual_test.cc"],
    data = [
        "//docs",
        "//packer:sinew",
    ],
    host_only = True,
    visibility = ["//tests/docs:__pkg__"],
    deps = [
        "//animation/assets:animation",
        "//animation/modules:core_types",
        "//partitions:index",
        "//partitions:loader",
        "//platform:default_allocator",
        "//platform:file_stream",
        "//tests/packer/cli:tool_testing",
    ],
)
