load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:animation_and_above"])

sinew_core_library(
    name = "event_log",
    srcs = ["event_log.cc"],
    hdrs = ["event_log.h"],
    deps = [
        "//base/internal:utility",
        "//animation:event",
        "//base/containers:span",
        "//base:ticks",
    ],
)

sinew_core_library(
    name = "graph",
    hdrs = ["graph.h"],
    deps = [
        "//animation/assets:animation",
        "//animation/assets:controller",
        ":event_log",
        "//animation:root_motion",
        "//animation:pace",
        "//animation:tick_math",
        "//animation:wrap",
        "//base/containers:span",
        "//base/math:quaternion",
        "//base:ticks",
        "//partitions:asset_id",
    ],
)

sinew_core_library(
    name = "composite",
    srcs = ["composite.cc"],
    hdrs = ["composite.h"],
    deps = [
        "//animation/assets:controller",
        "//animation/assets:mask",
        ":graph",
        "//animation:clip_sections",
        "//base/containers:span",
        "//base/hash:name",
        "//base:status",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "clip_player",
    srcs = ["clip_player.cc"],
    hdrs = ["clip_player.h"],
    deps = [
        "//animation:timeline",
        ":graph",
        "//animation:playhead",
    ],
)

sinew_core_library(
    name = "playback",
    srcs = ["playback.cc"],
    hdrs = ["playback.h"],
    deps = [
        ":composite",
    ],
)

sinew_core_library(
    name = "sync_group",
    srcs = ["sync_group.cc"],
    hdrs = ["sync_group.h"],
    deps = [
        ":graph",
        "//animation:pace",
        "//base/containers:span",
    ],
)

sinew_core_library(
    name = "blend",
    srcs = ["blend.cc"],
    hdrs = ["blend.h"],
    deps = [
        "//animation/jobs:blend_weights_job",
        ":composite",
        ":sync_group",
    ],
)

sinew_core_library(
    name = "layers",
    srcs = ["layers.cc"],
    hdrs = ["layers.h"],
    deps = [
        ":composite",
    ],
)

sinew_core_library(
    name = "fader",
    srcs = ["fader.cc"],
    hdrs = ["fader.h"],
    deps = [
        "//animation:clip_sections",
        ":graph",
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "condition",
    hdrs = ["condition.h"],
    deps = [
        "//animation:clip_sections",
        "//base/internal:utility",
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "state_machine",
    srcs = ["state_machine.cc"],
    hdrs = ["state_machine.h"],
    deps = [
        ":composite",
        ":condition",
        ":fader",
    ],
)

sinew_core_library(
    name = "playlist",
    srcs = ["playlist.cc"],
    hdrs = ["playlist.h"],
    deps = [
        ":composite",
        ":fader",
    ],
)

sinew_core_library(
    name = "slot",
    srcs = ["slot.cc"],
    hdrs = ["slot.h"],
    deps = [
        ":composite",
    ],
)

sinew_core_library(
    name = "locomotion",
    srcs = ["locomotion.cc"],
    hdrs = ["locomotion.h"],
    deps = [
        "//animation/jobs:blend_weights_job",
        "//base/math:trigonometry",
        ":composite",
        ":sync_group",
    ],
)

sinew_core_library(
    name = "clip_set",
    srcs = ["clip_set.cc"],
    hdrs = ["clip_set.h"],
    deps = [
        "//animation:find_name",
        "//base/containers:span",
        "//base:status",
        "//partitions:asset_id",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "flatten",
    srcs = ["flatten.cc"],
    hdrs = ["flatten.h"],
    deps = [
        ":clip_player",
        ":composite",
        ":slot",
        "//animation:find_name",
        "//animation/assets:controller",
        ":graph",
        "//animation:pose",
        "//base/containers:span",
        "//base/hash:name",
        "//base:status",
    ],
)

sinew_core_library(
    name = "evaluate",
    srcs = ["evaluate.cc"],
    hdrs = ["evaluate.h"],
    deps = [
        ":clip_player",
        "//animation:pose",
        "//animation:user_channels",
        "//animation/jobs:blend_kernel",
        "//animation/jobs:sample_kernel",
        ":graph",
        "//base/hash:name",
        "//base/math:vector",
    ],
)
