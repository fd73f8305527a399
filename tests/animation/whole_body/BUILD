load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "whole_body_test",
    srcs = [
        "attitude_test.cc",
        "full_body_ik_test.cc",
        "people.cc",
        "people.h",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        "//animation/jobs:attitude_job",
        "//tests/support:contains",
        "//animation/jobs:full_body_ik_job",
        "//animation/transformations:full_body_ik",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//animation:posed_skeleton",
        "//tests/animation/actors:world",
    ],
)
