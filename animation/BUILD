load("//toolchains:sinew.bzl", "sinew_core_library", "sinew_simd_library")

package(default_visibility = ["//toolchains:animation_and_above"])

sinew_core_library(
    name = "channel_type",
    hdrs = ["channel_type.h"],
)

sinew_core_library(
    name = "pose",
    srcs = ["pose.cc"],
    hdrs = [
        "internal/pose_layout.h",
        "pose.h",
    ],
    deps = [
        "//base:status",
        "//base/containers:span",
        "//base/math:transform",
    ],
)

sinew_simd_library(
    name = "soa_pose",
    hdrs = ["internal/soa_pose.h"],
    deps = [
        ":pose",
        "//base/simd:floats",
        "//base/simd:soa",
    ],
)

sinew_core_library(
    name = "find_name",
    hdrs = ["internal/find_name.h"],
    deps = ["//base/hash:name"],
)

sinew_core_library(
    name = "channels_format",
    hdrs = ["internal/channels_format.h"],
    deps = [
        ":channel_type",
        "//base/hash:name",
    ],
)

sinew_core_library(
    name = "skeleton_format",
    hdrs = ["internal/skeleton_format.h"],
    deps = [
        ":pose",
        "//base/hash:name",
    ],
)

sinew_core_library(
    name = "vertices",
    srcs = ["internal/vertex_checks.cc"],
    hdrs = [
        "internal/vertex_checks.h",
        "vertices.h",
    ],
    deps = [
        "//base:status",
        "//base/containers:span",
        "//base/containers:strided_span",
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "mesh_format",
    hdrs = ["internal/mesh_format.h"],
    deps = [
        "//base/hash:name",
        "//base/math:box",
        "//base/math:matrix",
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "mesh_binding",
    srcs = ["mesh_binding.cc"],
    hdrs = ["mesh_binding.h"],
    deps = [
        ":pose",
        "//animation/assets:channels",
        "//animation/assets:skeleton",
        "//base:status",
        "//base/containers:span",
        "//base/hash:name",
    ],
)

sinew_core_library(
    name = "clip_format",
    hdrs = ["internal/clip_format.h"],
    deps = [
        ":pose",
        "//base:ticks",
        "//base/internal:utility",
    ],
)

sinew_core_library(
    name = "wrap",
    hdrs = ["wrap.h"],
)

sinew_core_library(
    name = "event",
    hdrs = ["event.h"],
    deps = [
        "//base:ticks",
        "//base/hash:name",
        "//partitions:asset_id",
    ],
)

sinew_core_library(
    name = "root_motion",
    srcs = ["root_motion.cc"],
    hdrs = [
        "internal/motion.h",
        "root_motion.h",
    ],
    deps = [
        "//base/internal:utility",
        "//base/math:matrix",
        "//base/math:quaternion",
        "//base/math:scalar",
        "//base/math:trigonometry",
        "//base/math:vector",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "ranges",
    hdrs = ["internal/ranges.h"],
    deps = ["//base:ticks"],
)

sinew_core_library(
    name = "mixed_hash",
    hdrs = ["internal/mixed_hash.h"],
)

sinew_core_library(
    name = "clip_sections",
    srcs = ["internal/clip_sections.cc"],
    hdrs = ["internal/clip_sections.h"],
    deps = [
        ":ranges",
        ":wrap",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
        "//base/hash:name",
        "//base/math:scalar",
        "//base/math:vector",
        "//base/simd:target",
        "//partitions:asset_reader",
    ],
)

sinew_simd_library(
    name = "soa_stereographic",
    hdrs = ["internal/soa_stereographic.h"],
    deps = [
        ":clip_format",
        "//base/simd:floats",
        "//base/simd:soa",
    ],
)

sinew_core_library(
    name = "tick_math",
    hdrs = ["internal/tick_math.h"],
    deps = [
        "//base:ticks",
        "//base/internal:utility",
    ],
)

sinew_core_library(
    name = "timeline",
    srcs = ["internal/timeline.cc"],
    hdrs = ["internal/timeline.h"],
    deps = [
        ":clip_sections",
        ":event",
        ":playhead",
        ":root_motion",
        ":tick_math",
        ":wrap",
        "//animation/assets:animation",
        "//base:ticks",
        "//base/containers:span",
    ],
)

sinew_core_library(
    name = "pace",
    hdrs = ["internal/pace.h"],
    deps = [
        ":playhead",
        ":tick_math",
        "//base/internal:utility",
        "//base/math:scalar",
    ],
)

sinew_core_library(
    name = "user_channels",
    srcs = ["internal/user_channels.cc"],
    hdrs = ["internal/user_channels.h"],
    deps = [
        ":clip_sections",
        ":find_name",
        ":tick_math",
        "//base:ticks",
        "//base/hash:name",
        "//base/math:quaternion",
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "playhead",
    hdrs = ["playhead.h"],
    deps = [
        "//base:ticks",
    ],
)

sinew_core_library(
    name = "posed_skeleton",
    hdrs = ["posed_skeleton.h"],
    deps = [
        ":pose",
        "//animation/assets:skeleton",
        "//base/containers:span",
        "//base/math:matrix",
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "ground",
    hdrs = ["ground.h"],
    deps = [
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "settling",
    srcs = ["internal/settling.cc"],
    hdrs = ["internal/settling.h"],
    deps = [
        "//base:ticks",
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "rest_matrix",
    hdrs = ["internal/rest_matrix.h"],
    deps = [
        ":posed_skeleton",
        "//base/math:matrix",
    ],
)

sinew_core_library(
    name = "scratch_arrays",
    hdrs = ["internal/scratch_arrays.h"],
    deps = [
        ":pose",
        "//base/containers:span",
    ],
)

sinew_core_library(
    name = "retargeter_format",
    hdrs = ["internal/retargeter_format.h"],
    deps = [
        ":pose",
        "//base/containers:span",
        "//base/math:transform",
        "//base/math:vector",
    ],
)
