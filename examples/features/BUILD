load("//toolchains:sinew.bzl", "sinew_library")
load(":example.bzl", "sinew_example")

sinew_library(
    name = "example",
    srcs = ["example.cc"],
    hdrs = ["example.h"],
    host_only = True,
    deps = [
        "//animation:pose",
        "//animation/assets:skeleton",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//base:ticks",
        "//base/math:matrix",
        "//partitions:index",
        "//partitions:loader",
        "//platform:default_allocator",
        "//platform:file_stream",
    ],
)

sinew_example(
    name = "additive_blending",
    srcs = ["additive_blending.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
    ],
)

sinew_example(
    name = "aim",
    srcs = ["aim.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
    ],
)

sinew_example(
    name = "attachment",
    srcs = ["attachment.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
    ],
)

sinew_example(
    name = "attitude",
    srcs = ["attitude.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
    ],
)

sinew_example(
    name = "baked_physics",
    srcs = ["baked_physics.cc"],
    plays_figure = False,
    deps = [
        ":example",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//packer:compile_partition",
    ],
)

sinew_example(
    name = "blend_space",
    srcs = ["blend_space.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
    ],
)

sinew_example(
    name = "blending",
    srcs = ["blending.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:sync_job",
    ],
)

sinew_example(
    name = "building_assets",
    srcs = ["building_assets.cc"],
    plays_figure = False,
    deps = [
        ":example",
        "//animation/actors:actor",
        "//packer:compile_partition",
    ],
)

sinew_example(
    name = "foot_ik",
    srcs = ["foot_ik.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
    ],
)

sinew_example(
    name = "full_body_ik",
    srcs = ["full_body_ik.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
    ],
)

sinew_example(
    name = "look_at",
    srcs = ["look_at.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
    ],
)

sinew_example(
    name = "morphs",
    srcs = ["morphs.cc"],
    plays_figure = False,
    deps = [
        ":example",
        "//animation:mesh_binding",
        "//animation/assets:mesh",
        "//animation/jobs:morph_job",
        "//animation/jobs:sample_job",
        "//packer:compile_partition",
    ],
)

sinew_example(
    name = "partial_blending",
    srcs = ["partial_blending.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
        "//animation/assets:mask",
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
    ],
)

sinew_example(
    name = "precision",
    srcs = ["precision.cc"],
    plays_figure = False,
    deps = [
        ":example",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//examples/figure",
        "//packer:compile_partition",
    ],
)

sinew_example(
    name = "ragdoll",
    srcs = ["ragdoll.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
    ],
)

sinew_example(
    name = "retargeting",
    srcs = ["retargeting.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:retarget_job",
        "//animation/jobs:sample_job",
    ],
)

sinew_example(
    name = "rollback",
    srcs = ["rollback.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
    ],
)

sinew_example(
    name = "root_motion",
    srcs = ["root_motion.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
        "//animation/jobs:play_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:sync_job",
    ],
)

sinew_example(
    name = "skinning",
    srcs = ["skinning.cc"],
    deps = [
        ":example",
        "//animation:mesh_binding",
        "//animation/assets:mesh",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:palette_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:skinning_job",
    ],
)

sinew_example(
    name = "springs",
    srcs = ["springs.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
    ],
)

sinew_example(
    name = "state_machine",
    srcs = ["state_machine.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
    ],
)

sinew_example(
    name = "threads",
    srcs = ["threads.cc"],
    linkopts = ["-pthread"],
    deps = [
        ":example",
        "//animation/actors:crowd_job",
    ],
)

sinew_example(
    name = "two_bone_ik",
    srcs = ["two_bone_ik.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:two_bone_ik_job",
    ],
)

sinew_example(
    name = "user_channels",
    srcs = ["user_channels.cc"],
    deps = [
        ":example",
        "//animation/actors:actor",
        "//animation/jobs:user_channel_job",
    ],
)

# The gallery shows them.
filegroup(
    name = "sources",
    srcs = glob(["*.cc"]),
    visibility = ["//web_demo:__pkg__"],
)
