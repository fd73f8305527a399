load("//toolchains:sinew.bzl", "sinew_library", "sinew_test")

sinew_library(
    name = "packed_source",
    testonly = True,
    srcs = ["packed_source.cc"],
    hdrs = ["packed_source.h"],
    host_only = True,
    deps = [
        "//animation:mesh_binding",
        "//animation/assets:animation",
        "//animation/assets:mesh",
        "//animation/assets:skeleton",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:palette_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:skinning_job",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//base/math:matrix",
        "//packer:compile_partition",
        "//partitions:loader",
        "//platform:default_allocator",
        "//tests/packer/import:import_testing",
        "@googletest//:gtest",
    ],
)

sinew_test(
    name = "ordinary_test",
    srcs = [
        "bvh_test.cc",
        "gltf_test.cc",
        "project_test.cc",
    ],
    data = ["//packer:sinew"],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        ":packed_source",
        "//tests/packer/cli:tool_testing",
    ],
)

# Apart from the rest, as it is skipped where the encoders are not installed.
sinew_test(
    name = "compression_test",
    srcs = [
        "draco_test.cc",
        "meshopt_test.cc",
    ],
    host_only = True,
    deps = [
        ":packed_source",
        "//packer/import/gltf:meshopt_decoder",
        "@meshoptimizer",
        "@sinew_draco",
    ],
)
