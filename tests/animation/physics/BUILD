load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "physics_test",
    srcs = [
        "jobs_test.cc",
        "ragdoll_test.cc",
        "springs_test.cc",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:ragdoll_job",
        "//animation/jobs:spring_job",
        "//animation/transformations:springs",
        "//packer/link:asset_writer",
        "//tests/animation/actors:world",
        "//tests/support:contains",
        "//tests/support:random_skeletons",
        "//tests/support:worst",
    ],
)
