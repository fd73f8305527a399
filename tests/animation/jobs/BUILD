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
