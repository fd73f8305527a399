load("//toolchains:sinew.bzl", "sinew_binary")

sinew_binary(
    name = "playback",
    srcs = ["playback.cc"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//partitions:index",
        "//partitions:loader",
        "//platform:default_allocator",
        "//platform:file_stream",
    ],
)

exports_files([
    "arm.bvh",
    "playback.cc",
])
