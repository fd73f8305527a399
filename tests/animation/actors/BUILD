load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains:sinew.bzl", "sinew_library", "sinew_test")

sinew_library(
    name = "world",
    testonly = True,
    srcs = [
        "walker.cc",
        "world.cc",
    ],
    hdrs = [
        "walker.h",
        "world.h",
    ],
    data = [
        "//packer:sinew",
        "@sinew_test_data//:files",
    ],
    host_only = True,
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//animation/actors:actor",
        "//animation/actors:blueprint",
        "//animation/assets:animation",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//base/memory:tracking_allocator",
        "//partitions:index",
        "//partitions:loader",
        "//platform:default_allocator",
        "//platform:file_stream",
        "//tests/support:scratch_folder",
        "//tests/support:statuses",
        "//tests/support:test_data",
        "@googletest//:gtest",
    ],
)

sinew_test(
    name = "actors_test",
    srcs = [
        "bare_jobs_test.cc",
        "blending_test.cc",
        "events_test.cc",
        "interruption_test.cc",
        "life_test.cc",
        "looks_test.cc",
        "motion_test.cc",
        "nesting_test.cc",
        "real_clips_test.cc",
        "roughness.h",
        "scenes_test.cc",
        "slots_test.cc",
        "state_machine_test.cc",
        "transformed_test.cc",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        ":world",
        "//animation/actors:actor",
        "//animation/actors:scene",
        "//animation/actors:stage",
        "//animation/controllers:state_machine",
        "//animation/jobs:blend_weights_job",
        "//animation/jobs:inertialize_job",
        "//animation/jobs:play_job",
        "//animation/jobs:sync_job",
        "//animation/jobs:warp_job",
        "//base/hash:checksum",
        "//base/math:matrix",
        "//packer:compile_partition",
        "//packer/link:asset_writer",
        "//partitions:asset_layout",
        "//partitions:file_format",
        "//tests/base/memory:fail_each_call",
        "//tests/support:contains",
        "//tests/support:simd_targets",
        "//tests/support:worst",
    ],
)

exports_files(["zoo/walk.bvh"])

sinew_pack(
    name = "packed_zoo",
    srcs = glob(["zoo/*"]),
    project = "zoo",
    visibility = ["//tests/fuzz:__pkg__"],
)

# A program of its own, so that the thread sanitizer builds little.
sinew_test(
    name = "replay_test",
    srcs = ["replay_test.cc"],
    data = [":packed_zoo"],
    host_only = True,
    deps = [
        "//animation/actors:crowd_job",
        "//animation/actors:stage",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//partitions:index",
        "//platform:default_allocator",
        "//platform:file_stream",
        "//tests/support:simd_targets",
    ],
)
