load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:animation_and_above"])

sinew_core_library(
    name = "channels",
    srcs = ["channels.cc"],
    hdrs = ["channels.h"],
    deps = [
        "//animation:channel_type",
        "//animation:channels_format",
        "//animation:find_name",
        "//animation:pose",
        "//base:status",
        "//base/hash:name",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "skeleton",
    srcs = ["skeleton.cc"],
    hdrs = ["skeleton.h"],
    deps = [
        ":channels",
        "//animation:find_name",
        "//animation:pose",
        "//animation:skeleton_format",
        "//base:status",
        "//base/hash:name",
        "//base/internal:utility",
        "//base/math:transform",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "texture",
    srcs = ["texture.cc"],
    hdrs = ["texture.h"],
    deps = [
        "//base:status",
        "//base/containers:span",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "mesh",
    srcs = ["mesh.cc"],
    hdrs = ["mesh.h"],
    deps = [
        ":texture",
        "//animation:mesh_format",
        "//animation:vertices",
        "//base:status",
        "//base/containers:span",
        "//base/hash:name",
        "//base/internal:utility",
        "//base/math:box",
        "//base/math:matrix",
        "//base/math:vector",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "character",
    srcs = ["character.cc"],
    hdrs = ["character.h"],
    deps = [
        ":mesh",
        ":skeleton",
        "//base:status",
        "//base/containers:span",
        "//base/hash:name",
        "//base/math:vector",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "animation",
    srcs = ["animation.cc"],
    hdrs = ["animation.h"],
    deps = [
        ":controller",
        "//animation:clip_format",
        "//animation:clip_sections",
        "//animation:pose",
        "//animation:wrap",
        "//base:status",
        "//base:ticks",
        "//base/containers:span",
        "//base/hash:name",
        "//base/math:scalar",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "group",
    srcs = ["group.cc"],
    hdrs = ["group.h"],
    deps = [
        "//base:status",
        "//base/containers:span",
        "//partitions:asset_id",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "data",
    srcs = ["data.cc"],
    hdrs = ["data.h"],
    deps = [
        "//base:status",
        "//base/containers:span",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "controller",
    hdrs = ["controller.h"],
    deps = [
        "//base:ticks",
    ],
)

sinew_core_library(
    name = "mask",
    srcs = ["mask.cc"],
    hdrs = ["mask.h"],
    deps = [
        "//base:status",
        "//base/containers:span",
        "//partitions:asset_reader",
    ],
)

sinew_core_library(
    name = "transformation",
    hdrs = ["transformation.h"],
)

sinew_core_library(
    name = "retargeter",
    srcs = ["retargeter.cc"],
    hdrs = ["retargeter.h"],
    deps = [
        "//animation:pose",
        "//animation:retargeter_format",
        "//animation:skeleton_format",
        "//base:status",
        "//base/math:scalar",
        "//partitions:asset_reader",
    ],
)
