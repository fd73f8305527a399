load("//toolchains:sinew.bzl", "sinew_binary")

sinew_binary(
    name = "hash_benchmark",
    srcs = ["hash_benchmark.cc"],
    host_only = True,
    deps = [
        "//base/containers/internal:coalesced_hash_table",
        "//base/hash:checksum",
        "//base/hash:name",
        "//base/hash:string_hashes",
        "@benchmark",
    ],
)

sinew_binary(
    name = "retarget_benchmark",
    srcs = ["retarget_benchmark.cc"],
    host_only = True,
    deps = [
        "//animation/jobs:retarget_job",
        "//animation/jobs:sample_job",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//base/simd:target",
        "//packer/link:loaded_build",
        "@benchmark",
    ],
)

sinew_binary(
    name = "skinning_benchmark",
    srcs = ["skinning_benchmark.cc"],
    host_only = True,
    deps = [
        "//animation/assets:mesh",
        "//animation/jobs:morph_job",
        "//animation/jobs:palette_job",
        "//animation/jobs:skinning_job",
        "//base/simd:target",
        "//packer/assets:mesh_compiler",
        "//packer/link:aligned_bytes",
        "//tests/oracle:skinning",
        "//tests/support:random_vertices",
        "@benchmark",
    ],
)

sinew_binary(
    name = "pose_benchmark",
    srcs = ["pose_benchmark.cc"],
    host_only = True,
    deps = [
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//base/simd:target",
        "//tests/oracle:poses",
        "//tests/support:random_clips",
        "//tests/support:random_poses",
        "//tests/support:random_skeletons",
        "@benchmark",
    ],
)

sinew_binary(
    name = "playback_benchmark",
    srcs = ["playback_benchmark.cc"],
    host_only = True,
    deps = [
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//base/simd:target",
        "//packer/compress",
        "//packer/link:loaded_build",
        "//tests/oracle:poses",
        "//tests/oracle:sample",
        "//tests/support:random_clips",
        "//tests/support:random_skeletons",
        "@benchmark",
    ],
)

sinew_binary(
    name = "packing_benchmark",
    srcs = ["packing_benchmark.cc"],
    host_only = True,
    deps = [
        "//animation/modules:core_types",
        "//packer:compile_partition",
        "//packer/compress",
        "//packer/link:aligned_bytes",
        "//partitions:loader",
        "//platform:default_allocator",
        "//tests/support:random_clips",
        "@benchmark",
    ],
)

sinew_binary(
    name = "pipeline_benchmark",
    srcs = ["pipeline_benchmark.cc"],
    data = ["//packer:sinew"],
    host_only = True,
    deps = ["//platform:options"],
)

sinew_binary(
    name = "actor_benchmark",
    srcs = ["actor_benchmark.cc"],
    host_only = True,
    deps = [
        "//animation/actors:crowd_job",
        "//animation/jobs:blend_job",
        "//animation/jobs:blend_weights_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:play_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:sync_job",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//packer:compile_partition",
        "//packer/import",
        "//platform:default_allocator",
        "//tests/support:random_clips",
        "//tests/support:scratch_folder",
    ],
)

sinew_binary(
    name = "scaling_benchmark",
    srcs = ["scaling_benchmark.cc"],
    data = ["//packer:sinew"],
    host_only = True,
    deps = [
        "//tests/support:large_inputs",
        "//tests/support:scratch_folder",
    ],
)
