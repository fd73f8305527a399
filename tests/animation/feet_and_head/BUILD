load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "feet_and_head_test",
    srcs = [
        "actors_test.cc",
        "jobs_test.cc",
        "loading_test.cc",
        "puppet.h",
    ],
    data = [
        "//examples/figure:project/figure.glb",
        "//packer:sinew",
        "@sinew_test_data//:files",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        "//animation:posed_skeleton",
        "//animation/jobs:foot_planting_job",
        "//animation/jobs:head_tracking_job",
        "//animation/jobs:local_to_model_job",
        "//animation/transformations:foot_planting",
        "//animation/transformations:full_body_ik",
        "//animation/transformations:head_tracking",
        "//examples/figure",
        "//packer/link:asset_writer",
        "//packer/link:loaded_asset",
        "//tests/animation/actors:world",
        "//tests/support:random_skeletons",
        "//tests/support:test_data",
        "//tests/support:worst",
    ],
)
