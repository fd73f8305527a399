load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:animation_and_above"])

sinew_core_library(
    name = "event_log",
    srcs = ["event_log.cc"],
    hdrs = ["event_log.h"],
    deps = [
        "//animation:event",
        "//base:ticks",
        "//base/containers:span",
        "//base/internal:utility",
    ],
)

sinew_core_library(
    name = "graph",
    hdrs = ["graph.h"],
    deps = [
        ":cut",
        ":event_log",
        "//animation:pace",
        "//animation:root_motion",
        "//animation:tick_math",
        "//animation:wrap",
        "//animation/assets:animation",
        "//animation/assets:controller",
        "//base:ticks",
        "//base/containers:span",
        "//base/math:quaternion",
        "//partitions:asset_id",
    ],
)

sinew_core_library(
    name = "composite",
    srcs = ["composite.cc"],
    hdrs = ["composite.h"],
    deps = [
        ":graph",
        "//animation:mixed_hash",
        "//animation:ranges",
        "//animation/assets:controller",
        "//animation/assets:mask",
        "//base:status",
        "//base/containers:span",
        "//base/hash:name",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "clip_player",
    srcs = ["clip_player.cc"],
    hdrs = ["clip_player.h"],
    deps = [
        ":graph",
        "//animation:playhead",
        "//animation:timeline",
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
        ":composite",
        ":sync_group",
        "//animation/jobs:blend_weights_job",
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
        ":graph",
        "//animation:ranges",
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "condition",
    hdrs = ["condition.h"],
    deps = [
        "//animation:ranges",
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
        ":windows",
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
        ":composite",
        ":sync_group",
        "//animation/jobs:blend_weights_job",
        "//base/math:trigonometry",
    ],
)

sinew_core_library(
    name = "clip_set",
    srcs = ["clip_set.cc"],
    hdrs = ["clip_set.h"],
    deps = [
        "//animation:find_name",
        "//base:status",
        "//base/containers:span",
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
        ":graph",
        ":layers",
        ":slot",
        "//animation:find_name",
        "//animation:pose",
        "//animation/assets:controller",
        "//animation/assets:mask",
        "//base:status",
        "//base/containers:span",
        "//base/hash:name",
    ],
)

sinew_core_library(
    name = "evaluate",
    srcs = ["evaluate.cc"],
    hdrs = ["evaluate.h"],
    deps = [
        ":clip_player",
        ":graph",
        "//animation:pose",
        "//animation:user_channels",
        "//animation/jobs:blend_kernel",
        "//animation/jobs:sample_kernel",
        "//base/hash:name",
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "cut",
    srcs = ["cut.cc"],
    hdrs = ["cut.h"],
    deps = [
        "//animation:tick_math",
        "//base:ticks",
        "//base/containers:span",
    ],
)

sinew_core_library(
    name = "windows",
    srcs = ["windows.cc"],
    hdrs = ["windows.h"],
    deps = [
        ":clip_player",
        ":graph",
        "//animation:timeline",
        "//base/hash:name",
    ],
)
