load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "whole_body_test",
    size = "medium",
    srcs = [
        "attitude_test.cc",
        "full_body_ik_test.cc",
        "people.cc",
        "people.h",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        "//animation:posed_skeleton",
        "//animation/jobs:attitude_job",
        "//animation/jobs:full_body_ik_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//animation/transformations:full_body_ik",
        "//tests/animation/actors:world",
        "//tests/support:contains",
        "//tests/support:worst",
    ],
)
