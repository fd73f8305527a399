load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "mesh_jobs_test",
    srcs = [
        "morph_job_test.cc",
        "palette_job_test.cc",
        "skinning_job_test.cc",
    ],
    deps = [
        "//animation/jobs:morph_job",
        "//animation/jobs:palette_job",
        "//animation/jobs:skinning_job",
        "//tests/oracle:skinning",
        "//tests/support:random_vertices",
        "//tests/support:simd_targets",
    ],
)

sinew_test(
    name = "blend_job_test",
    srcs = [
        "blend_job_test.cc",
        "pose_test.cc",
    ],
    deps = [
        "//animation:pose",
        "//animation/jobs:blend_job",
        "//base/simd:dispatch",
        "//tests/oracle:poses",
        "//tests/support:random_poses",
        "//tests/support:simd_targets",
    ],
)

sinew_test(
    name = "local_to_model_job_test",
    srcs = ["local_to_model_job_test.cc"],
    host_only = True,
    deps = [
        "//animation/jobs:local_to_model_job",
        "//tests/oracle:poses",
        "//tests/support:random_poses",
        "//tests/support:random_skeletons",
        "//tests/support:simd_targets",
    ],
)

sinew_test(
    name = "sample_job_test",
    srcs = ["sample_job_test.cc"],
    deps = [
        "//animation/jobs:sample_job",
        "//packer/link:loaded_asset",
        "//tests/oracle:sample",
        "//tests/support:clip_draft",
        "//tests/support:random_poses",
        "//tests/support:simd_targets",
    ],
)
