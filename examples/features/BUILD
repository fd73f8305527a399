load("//toolchains:sinew.bzl", "sinew_library")
load(":example.bzl", "sinew_example")

sinew_library(
    name = "example",
    srcs = ["example.cc"],
    hdrs = ["example.h"],
    host_only = True,
    deps = [
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//partitions:index",
        "//platform:file_stream",
        "//animation/assets:skeleton",
        "//animation:pose",
        "//base/math:matrix",
        "//base:ticks",
        "//partitions:loader",
        "//platform:default_allocator",
    ],
)

sinew_example(
    name = "additive_blending",
    srcs = ["additive_blending.cc"],
    deps = [
        "//animation/actors:actor",
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        ":example",
    ],
)

sinew_example(
    name = "attachment",
    srcs = ["attachment.cc"],
    deps = [
        "//animation/actors:actor",
        ":example",
    ],
)

sinew_example(
    name = "baked_physics",
    srcs = ["baked_physics.cc"],
    plays_figure = False,
    deps = [
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        ":example",
        "//packer:compile_partition",
    ],
)

sinew_example(
    name = "blending",
    srcs = ["blending.cc"],
    deps = [
        "//animation/actors:actor",
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:sync_job",
        ":example",
    ],
)

sinew_example(
    name = "building_assets",
    srcs = ["building_assets.cc"],
    plays_figure = False,
    deps = [
        "//animation/actors:actor",
        ":example",
        "//packer:compile_partition",
    ],
)

sinew_example(
    name = "partial_blending",
    srcs = ["partial_blending.cc"],
    deps = [
        "//animation/actors:actor",
        "//animation/assets:mask",
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        ":example",
    ],
)

sinew_example(
    name = "precision",
    srcs = ["precision.cc"],
    plays_figure = False,
    deps = [
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        ":example",
        "//examples/figure",
        "//packer:compile_partition",
    ],
)

sinew_example(
    name = "rollback",
    srcs = ["rollback.cc"],
    deps = [
        "//animation/actors:actor",
        ":example",
    ],
)

sinew_example(
    name = "root_motion",
    srcs = ["root_motion.cc"],
    deps = [
        "//animation/actors:actor",
        "//animation/jobs:play_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:sync_job",
        ":example",
    ],
)

sinew_example(
    name = "skinning",
    srcs = ["skinning.cc"],
    deps = [
        "//animation/assets:mesh",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:palette_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:skinning_job",
        "//animation:mesh_binding",
        ":example",
    ],
)

sinew_example(
    name = "threads",
    srcs = ["threads.cc"],
    linkopts = ["-pthread"],
    deps = [
        "//animation/actors:crowd_job",
        ":example",
    ],
)

sinew_example(
    name = "user_channels",
    srcs = ["user_channels.cc"],
    deps = [
        "//animation/actors:actor",
        "//animation/jobs:user_channel_job",
        ":example",
    ],
)
