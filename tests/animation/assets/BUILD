load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "character_test",
    srcs = [
        "character_test.cc",
        "mesh_test.cc",
    ],
    host_only = True,
    deps = [
        "//animation:mesh_binding",
        "//animation/assets:character",
        "//animation/assets:mesh",
        "//animation/assets:texture",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:morph_job",
        "//animation/jobs:palette_job",
        "//animation/jobs:skinning_job",
        "//packer/assets:character_compiler",
        "//packer/assets:mesh_compiler",
        "//packer/assets:skeleton_compiler",
        "//packer/link:loaded_asset",
        "//packer/link:partition_writer",
        "//partitions:loader",
        "//platform:default_allocator",
    ],
)

sinew_test(
    name = "skeleton_test",
    srcs = ["skeleton_test.cc"],
    host_only = True,
    deps = [
        "//animation/assets:channels",
        "//animation/assets:skeleton",
        "//animation/jobs:local_to_model_job",
        "//packer/assets:channels_compiler",
        "//packer/assets:skeleton_compiler",
        "//packer/raw:channel_order",
        "//tests/support:random_skeletons",
    ],
)

sinew_test(
    name = "animation_test",
    srcs = ["animation_test.cc"],
    deps = [
        "//animation/assets:animation",
        "//animation/jobs:sample_job",
        "//packer/link:loaded_asset",
        "//tests/support:clip_draft",
        "//tests/support:random_poses",
    ],
)
