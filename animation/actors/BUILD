load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:animation_and_above"])

sinew_core_library(
    name = "scene",
    srcs = ["internal/scene.cc"],
    hdrs = ["internal/scene.h"],
    deps = [
        "//animation:clip_sections",
        "//animation/controllers:condition",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
        "//base/hash:name",
        "//base/math:scalar",
        "//partitions:asset_id",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "actor_state",
    srcs = [
        "internal/actor_state.cc",
        "internal/pose_history.cc",
    ],
    hdrs = [
        "internal/actor_state.h",
        "internal/pose_history.h",
    ],
    visibility = ["//visibility:private"],
    deps = [
        "//animation:clip_sections",
        "//animation:pose",
        "//animation:root_motion",
        "//animation/controllers:composite",
        "//animation/controllers:cut",
        "//animation/controllers:event_log",
        "//animation/controllers:graph",
        "//animation/jobs:inertialize_job",
        "//base:ticks",
        "//base/containers:span",
        "//base/math:transform",
    ],
)

sinew_core_library(
    name = "blueprint",
    srcs = [
        "blueprint.cc",
        "internal/binding.cc",
    ],
    hdrs = [
        "blueprint.h",
        "internal/binding.h",
    ],
    deps = [
        ":actor_state",
        "//animation:mesh_binding",
        "//animation:skeleton_format",
        "//animation/assets:character",
        "//animation/assets:mask",
        "//animation/assets:skeleton",
        "//animation/controllers:composite",
        "//animation/controllers:flatten",
        "//animation/controllers:graph",
        "//base:status",
        "//base/containers:span",
        "//base/containers:vector",
        "//base/hash:name",
        "//base/memory:allocator",
        "//partitions:asset_id",
        "//partitions:loader",
    ],
)

sinew_core_library(
    name = "actor",
    srcs = [
        "actor.cc",
        "actor_controllers.cc",
        "actor_looks.cc",
        "internal/actor_block.cc",
        "internal/posing.cc",
        "internal/snapshots.cc",
        "internal/stand_ins.cc",
        "internal/stepping.cc",
        "internal/worn_mesh.cc",
    ],
    hdrs = [
        "actor.h",
        "internal/actor_block.h",
        "internal/snapshots.h",
        "internal/stepping.h",
        "internal/worn_mesh.h",
    ],
    deps = [
        ":actor_state",
        ":blueprint",
        "//animation:event",
        "//animation:mesh_binding",
        "//animation:pose",
        "//animation:root_motion",
        "//animation:timeline",
        "//animation:vertices",
        "//animation/assets:controller",
        "//animation/assets:mesh",
        "//animation/controllers:clip_set",
        "//animation/controllers:evaluate",
        "//animation/controllers:flatten",
        "//animation/controllers:graph",
        "//animation/controllers:slot",
        "//animation/controllers:state_machine",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:local_to_model_kernel",
        "//animation/jobs:palette_job",
        "//animation/jobs:warp_job",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
        "//base/hash:name",
        "//base/math:box",
        "//base/math:matrix",
        "//base/math:transform",
        "//base/math:vector",
        "//base/memory:allocator",
        "//base/simd:target",
        "//partitions:asset_id",
    ],
)

sinew_core_library(
    name = "crowd_job",
    srcs = ["crowd_job.cc"],
    hdrs = ["crowd_job.h"],
    deps = [
        ":actor",
        "//animation:pose",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
    ],
)

sinew_core_library(
    name = "stage",
    srcs = [
        "internal/cast.cc",
        "internal/cues.cc",
        "stage.cc",
    ],
    hdrs = [
        "internal/cast.h",
        "internal/cues.h",
        "stage.h",
    ],
    deps = [
        ":actor",
        ":blueprint",
        ":crowd_job",
        ":scene",
        "//animation:clip_sections",
        "//animation:pose",
        "//animation/controllers:composite",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
        "//base/containers:vector",
        "//base/hash:name",
        "//base/math:trigonometry",
        "//base/memory:allocator",
        "//base/simd:target",
        "//partitions:asset_id",
        "//partitions:loader",
    ],
)
