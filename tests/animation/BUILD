load("//toolchains:sinew.bzl", "sinew_test")

# A program of its own, as it replaces operator new.
sinew_test(
    name = "frame_test",
    srcs = ["frame_test.cc"],
    host_only = True,
    deps = [
        "//animation:mesh_binding",
        "//animation/assets:character",
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:morph_job",
        "//animation/jobs:palette_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:skinning_job",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//base/memory:tracking_allocator",
        "//packer:compile_partition",
        "//partitions:loader",
        "//platform:default_allocator",
        "//tests/support:simd_targets",
    ],
)
