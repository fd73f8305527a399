load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "clip_fields",
    srcs = ["clip_fields.cc"],
    hdrs = ["clip_fields.h"],
    host_only = True,
    deps = [
        "//packer/modules:clip_keys",
        "//packer/modules:field",
        "//packer/modules:field_parts",
    ],
)

sinew_library(
    name = "track_keys",
    srcs = ["internal/track_keys.cc"],
    hdrs = ["internal/track_keys.h"],
    host_only = True,
    visibility = ["//packer/tidy:__pkg__"],
    deps = [
        "//base:ticks",
        "//packer/compress:source",
        "//packer/raw:raw_animation",
        "//packer/support:double_math",
    ],
)

sinew_library(
    name = "compile_clip",
    srcs = ["compile_clip.cc"] + glob(
        ["internal/*.*"],
        exclude = ["internal/track_keys.*"],
    ),
    hdrs = ["compile_clip.h"],
    host_only = True,
    deps = [
        ":track_keys",
        "//animation:channel_type",
        "//animation:clip_sections",
        "//animation:wrap",
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//base:ticks",
        "//base/hash:name",
        "//base/io:byte_order",
        "//base/math:trigonometry",
        "//packer/assets:skeleton_compiler",
        "//packer/compress",
        "//packer/compress:source",
        "//packer/link:asset_writer",
        "//packer/link:loaded_asset",
        "//packer/link:notes",
        "//packer/modules:clip_keys",
        "//packer/raw:baked_frames",
        "//packer/raw:channel_order",
        "//packer/raw:limits",
        "//packer/raw:raw_animation",
        "//packer/raw:raw_skeleton",
        "//packer/support:diagnostics",
        "//packer/support:digest",
        "//packer/support:double_math",
        "//packer/support:json_value",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "animation_compiler",
    srcs = ["animation_compiler.cc"],
    hdrs = ["animation_compiler.h"],
    host_only = True,
    deps = [
        ":clip_fields",
        ":compile_clip",
        "//animation/assets:animation",
        "//packer/assets:joint_reach",
        "//packer/compress",
        "//packer/modules:module",
        "//packer/support:pattern",
    ],
)
