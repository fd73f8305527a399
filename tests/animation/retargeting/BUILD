load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "retargeting_test",
    srcs = [
        "humanoid_test.cc",
        "retargeting_test.cc",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        "//animation/actors:stage",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:retarget_job",
        "//animation/jobs:sample_job",
        "//packer/humanoid",
        "//tests/animation/actors:world",
        "//tests/support:simd_targets",
        "//tests/support:worst",
    ],
)
