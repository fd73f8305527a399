load("//toolchains:sinew.bzl", "sinew_core_library", "sinew_simd_library")

package(default_visibility = ["//toolchains:animation_and_above"])

sinew_core_library(
    name = "blend_job",
    srcs = ["blend_job.cc"],
    hdrs = ["blend_job.h"],
    deps = [
        ":blend_kernel",
        "//animation:pose",
        "//base:status",
        "//base/containers:span",
    ],
)

sinew_simd_library(
    name = "blend_kernel",
    srcs = ["internal/blend_kernel.cc"],
    hdrs = [
        "blend_job.h",
        "internal/blend_kernel.h",
    ],
    visibility = ["//animation:__subpackages__"],
    deps = [
        "//animation:pose",
        "//animation:soa_pose",
        "//base:status",
        "//base/containers:span",
        "//base/internal:utility",
        "//base/simd:dispatch",
        "//base/simd:floats",
        "//base/simd:soa",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "local_to_model_job",
    srcs = ["local_to_model_job.cc"],
    hdrs = ["local_to_model_job.h"],
    deps = [
        ":local_to_model_kernel",
        "//animation:pose",
        "//animation:skeleton_format",
        "//animation/assets:skeleton",
        "//base:status",
        "//base/containers:span",
        "//base/math:matrix",
        "//base/math:vector",
    ],
)

sinew_simd_library(
    name = "local_to_model_kernel",
    srcs = ["internal/local_to_model_kernel.cc"],
    hdrs = [
        "internal/local_to_model_kernel.h",
        "local_to_model_job.h",
    ],
    visibility = ["//animation:__subpackages__"],
    deps = [
        "//animation:pose",
        "//animation:skeleton_format",
        "//animation:soa_pose",
        "//animation/assets:skeleton",
        "//base:status",
        "//base/containers:span",
        "//base/math:matrix",
        "//base/math:vector",
        "//base/simd:dispatch",
        "//base/simd:floats",
        "//base/simd:quad_matrix",
        "//base/simd:soa",
        "//base/simd:target",
    ],
)

sinew_simd_library(
    name = "vertex_quads",
    hdrs = ["internal/vertex_quads.h"],
    visibility = ["//visibility:private"],
    deps = ["//base/simd:floats"],
)

sinew_core_library(
    name = "skinning_job",
    srcs = ["skinning_job.cc"],
    hdrs = ["skinning_job.h"],
    deps = [
        ":skinning_kernel",
        "//animation:vertices",
        "//base:status",
        "//base/containers:span",
        "//base/math:matrix",
    ],
)

sinew_simd_library(
    name = "skinning_kernel",
    srcs = ["internal/skinning_kernel.cc"],
    hdrs = [
        "internal/skinning_kernel.h",
        "skinning_job.h",
    ],
    visibility = ["//visibility:private"],
    deps = [
        ":vertex_quads",
        "//animation:vertices",
        "//base:status",
        "//base/containers:span",
        "//base/math:matrix",
        "//base/simd:dispatch",
        "//base/simd:floats",
        "//base/simd:quad_matrix",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "morph_job",
    srcs = ["morph_job.cc"],
    hdrs = ["morph_job.h"],
    deps = [
        ":morph_kernel",
        "//animation:vertices",
        "//base:status",
        "//base/containers:span",
        "//base/math:scalar",
    ],
)

sinew_simd_library(
    name = "morph_kernel",
    srcs = ["internal/morph_kernel.cc"],
    hdrs = [
        "internal/morph_kernel.h",
        "morph_job.h",
    ],
    visibility = ["//visibility:private"],
    deps = [
        ":vertex_quads",
        "//animation:vertices",
        "//base:status",
        "//base/containers:span",
        "//base/simd:dispatch",
        "//base/simd:floats",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "palette_job",
    srcs = ["palette_job.cc"],
    hdrs = ["palette_job.h"],
    deps = [
        ":palette_kernel",
        "//animation:vertices",
        "//base:status",
        "//base/containers:span",
        "//base/math:matrix",
    ],
)

sinew_simd_library(
    name = "palette_kernel",
    srcs = ["internal/palette_kernel.cc"],
    hdrs = [
        "internal/palette_kernel.h",
        "palette_job.h",
    ],
    visibility = ["//visibility:private"],
    deps = [
        ":vertex_quads",
        "//animation:vertices",
        "//base:status",
        "//base/containers:span",
        "//base/math:matrix",
        "//base/simd:dispatch",
        "//base/simd:floats",
        "//base/simd:quad_matrix",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "sample_job",
    srcs = ["sample_job.cc"],
    hdrs = ["sample_job.h"],
    deps = [
        ":sample_kernel",
        "//animation:clip_format",
        "//animation:pose",
        "//animation/assets:animation",
        "//base:status",
        "//base:ticks",
    ],
)

sinew_simd_library(
    name = "sample_kernel",
    srcs = [
        "internal/sample_kernel.cc",
        "internal/unpack_group.h",
    ],
    hdrs = ["internal/sample_kernel.h"],
    visibility = ["//animation:__subpackages__"],
    deps = [
        "//animation:clip_format",
        "//animation:pose",
        "//animation:soa_pose",
        "//animation:soa_stereographic",
        "//base:ticks",
        "//base/containers:span",
        "//base/simd:dispatch",
        "//base/simd:floats",
        "//base/simd:soa",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "user_channel_job",
    srcs = ["user_channel_job.cc"],
    hdrs = ["user_channel_job.h"],
    deps = [
        "//animation:user_channels",
        "//animation/assets:animation",
        "//base:status",
        "//base:ticks",
        "//base/hash:name",
        "//base/math:vector",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "warp_job",
    srcs = ["warp_job.cc"],
    hdrs = ["warp_job.h"],
    deps = [
        "//animation:root_motion",
        "//base:status",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "inertialize_job",
    srcs = ["inertialize_job.cc"],
    hdrs = ["inertialize_job.h"],
    deps = [
        ":inertialize_kernel",
        "//animation:pose",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
    ],
)

sinew_simd_library(
    name = "inertialize_kernel",
    srcs = ["internal/inertialize_kernel.cc"],
    hdrs = [
        "inertialize_job.h",
        "internal/inertialize_kernel.h",
    ],
    visibility = ["//visibility:private"],
    deps = [
        "//animation:pose",
        "//animation:soa_pose",
        "//animation:tick_math",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
        "//base/simd:dispatch",
        "//base/simd:floats",
        "//base/simd:soa",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "blend_weights_job",
    srcs = [
        "blend_weights_job.cc",
        "internal/blend_weights.cc",
    ],
    hdrs = [
        "blend_weights_job.h",
        "internal/blend_weights.h",
    ],
    deps = [
        "//animation:ranges",
        "//animation:root_motion",
        "//base:status",
        "//base/containers:span",
        "//base/internal:utility",
        "//base/math:trigonometry",
        "//base/math:vector",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "play_job",
    srcs = ["play_job.cc"],
    hdrs = ["play_job.h"],
    deps = [
        "//animation:event",
        "//animation:playhead",
        "//animation:root_motion",
        "//animation:timeline",
        "//animation:wrap",
        "//animation/assets:animation",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "sync_job",
    srcs = ["sync_job.cc"],
    hdrs = ["sync_job.h"],
    deps = [
        "//animation:pace",
        "//animation:playhead",
        "//animation:timeline",
        "//animation/assets:animation",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
        "//base/simd:target",
    ],
)

sinew_simd_library(
    name = "quad_edits",
    hdrs = [
        "internal/quad_edits.h",
        "internal/roll.h",
    ],
    visibility = ["//visibility:private"],
    deps = [
        ":local_to_model_kernel",
        "//animation:pose",
        "//animation:posed_skeleton",
        "//animation:skeleton_format",
        "//base/simd:quad_matrix",
        "//base/simd:quad_vector",
    ],
)

sinew_simd_library(
    name = "two_bone_ik_kernel",
    srcs = ["internal/two_bone_ik_kernel.cc"],
    hdrs = [
        "internal/two_bone_ik_kernel.h",
        "two_bone_ik_job.h",
    ],
    visibility = ["//visibility:private"],
    deps = [
        ":quad_edits",
        "//animation:posed_skeleton",
        "//base:status",
        "//base/internal:utility",
        "//base/math:vector",
        "//base/simd:dispatch",
    ],
)

sinew_core_library(
    name = "two_bone_ik_job",
    srcs = ["two_bone_ik_job.cc"],
    hdrs = ["two_bone_ik_job.h"],
    deps = [
        ":joint_edits",
        ":two_bone_ik_kernel",
        "//animation:posed_skeleton",
        "//base:status",
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "foot_planting_job",
    srcs = [
        "foot_planting_job.cc",
        "internal/foot_locks.cc",
        "internal/foot_locks.h",
    ],
    hdrs = ["foot_planting_job.h"],
    deps = [
        ":joint_edits",
        ":two_bone_ik_job",
        "//animation:ground",
        "//animation:posed_skeleton",
        "//animation:rest_matrix",
        "//animation:settling",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
        "//base/internal:utility",
        "//base/math:transform",
        "//base/math:vector",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "head_tracking_job",
    srcs = ["head_tracking_job.cc"],
    hdrs = ["head_tracking_job.h"],
    deps = [
        ":joint_edits",
        "//animation:posed_skeleton",
        "//animation:rest_matrix",
        "//animation:settling",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
        "//base/math:transform",
        "//base/math:vector",
        "//base/simd:target",
    ],
)

sinew_simd_library(
    name = "aim_kernel",
    srcs = ["internal/aim_kernel.cc"],
    hdrs = [
        "aim_job.h",
        "internal/aim_kernel.h",
    ],
    visibility = ["//visibility:private"],
    deps = [
        ":quad_edits",
        "//animation:posed_skeleton",
        "//base:status",
        "//base/internal:utility",
        "//base/math:vector",
        "//base/simd:dispatch",
    ],
)

sinew_core_library(
    name = "aim_job",
    srcs = ["aim_job.cc"],
    hdrs = ["aim_job.h"],
    deps = [
        ":aim_kernel",
        ":joint_edits",
        "//animation:posed_skeleton",
        "//base:status",
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "spring_job",
    srcs = [
        "internal/spring_chain.cc",
        "spring_job.cc",
    ],
    hdrs = [
        "internal/spring_chain.h",
        "spring_job.h",
    ],
    deps = [
        ":joint_edits",
        "//animation:posed_skeleton",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
        "//base/internal:utility",
        "//base/math:transform",
        "//base/math:trigonometry",
        "//base/math:vector",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "ragdoll_job",
    srcs = ["ragdoll_job.cc"],
    hdrs = ["ragdoll_job.h"],
    deps = [
        ":joint_edits",
        "//animation:posed_skeleton",
        "//base:status",
        "//base/containers:span",
        "//base/math:matrix",
        "//base/math:transform",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "joint_angles",
    hdrs = ["internal/joint_angles.h"],
    deps = [
        "//base/math:quaternion",
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "bounded_step",
    srcs = ["internal/bounded_step.cc"],
    hdrs = ["internal/bounded_step.h"],
    deps = [
        "//base/containers:span",
        "//base/math:vector",
    ],
)

sinew_core_library(
    name = "attitude_job",
    srcs = ["attitude_job.cc"],
    hdrs = ["attitude_job.h"],
    deps = [
        ":joint_angles",
        ":joint_edits",
        ":two_bone_ik_job",
        "//animation:posed_skeleton",
        "//animation:rest_matrix",
        "//base:status",
        "//base/containers:span",
        "//base/math:vector",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "full_body_ik_job",
    srcs = [
        "full_body_ik_job.cc",
        "internal/full_body_easing.cc",
        "internal/full_body_easing.h",
        "internal/full_body_search.cc",
        "internal/full_body_search.h",
        "internal/full_body_solver.cc",
        "internal/linkage.cc",
        "internal/linkage.h",
    ],
    hdrs = [
        "full_body_ik_job.h",
        "internal/full_body_solver.h",
    ],
    deps = [
        ":bounded_step",
        ":joint_angles",
        ":joint_edits",
        "//animation:posed_skeleton",
        "//animation:scratch_arrays",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
        "//base/math:quaternion",
        "//base/math:vector",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "retarget_job",
    srcs = ["retarget_job.cc"],
    hdrs = ["retarget_job.h"],
    deps = [
        ":retarget_kernel",
        "//animation:pose",
        "//animation/assets:retargeter",
        "//base:status",
    ],
)

sinew_simd_library(
    name = "retarget_kernel",
    srcs = ["internal/retarget_kernel.cc"],
    hdrs = ["internal/retarget_kernel.h"],
    visibility = ["//visibility:private"],
    deps = [
        "//animation:pose",
        "//animation:retargeter_format",
        "//animation:soa_pose",
        "//base/internal:utility",
        "//base/simd:floats",
        "//base/simd:quad_vector",
        "//base/simd:soa",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "joint_edits",
    srcs = ["internal/joint_edits.cc"],
    hdrs = ["internal/joint_edits.h"],
    deps = [
        ":local_to_model_kernel",
        "//animation:pose",
        "//animation:posed_skeleton",
        "//animation:skeleton_format",
        "//base:status",
        "//base/internal:utility",
        "//base/math:quaternion",
        "//base/math:transform",
    ],
)
