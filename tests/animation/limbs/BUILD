load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "limbs_test",
    srcs = [
        "aim_test.cc",
        "assets_test.cc",
        "limb.h",
        "two_bone_ik_test.cc",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        "//animation:posed_skeleton",
        "//animation/actors:stage",
        "//animation/jobs:aim_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:two_bone_ik_job",
        "//tests/animation/actors:world",
        "//tests/support:contains",
        "//tests/support:random_poses",
        "//tests/support:random_skeletons",
    ],
)
