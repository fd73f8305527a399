load("//toolchains:sinew.bzl", "sinew_core_library", "sinew_library")

package(default_visibility = ["//toolchains:platform_and_above"])

exports_files([
    "sinew.h",
    "sinew_hosted.h",
])

sinew_core_library(
    name = "sinew",
    srcs = [
        "animation.cc",
        "channels.cc",
        "character.cc",
        "data.cc",
        "group.cc",
        "heap.cc",
        "index.cc",
        "internal/call.cc",
        "internal/call.h",
        "internal/callbacks.cc",
        "internal/callbacks.h",
        "internal/objects.h",
        "internal/types.h",
        "loader.cc",
        "mesh.cc",
        "mesh_jobs.cc",
        "name.cc",
        "pose.cc",
        "pose_jobs.cc",
        "reload.cc",
        "simd.cc",
        "skeleton.cc",
        "texture.cc",
        "ticks.cc",
    ],
    hdrs = ["sinew.h"],
    deps = [
        "//animation:mesh_binding",
        "//animation:pose",
        "//animation/assets:animation",
        "//animation/assets:channels",
        "//animation/assets:character",
        "//animation/assets:data",
        "//animation/assets:group",
        "//animation/assets:mesh",
        "//animation/assets:skeleton",
        "//animation/assets:texture",
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:morph_job",
        "//animation/jobs:palette_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:skinning_job",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//base:ticks",
        "//base/hash:name",
        "//base/io:stream",
        "//base/math:matrix",
        "//base/memory:heap",
        "//base/simd:target",
        "//partitions:index",
        "//partitions:loader",
    ],
)

sinew_library(
    name = "sinew_hosted",
    srcs = ["hosted.cc"],
    # sinew_hosted.h looks for sinew.h beside itself, so that the two work from any folder.
    hdrs = [
        "sinew.h",
        "sinew_hosted.h",
    ],
    copts = [
        "-fno-exceptions",
        "-fno-rtti",
    ],
    deps = [
        ":sinew",
        "//platform:default_allocator",
        "//platform:file_stream",
    ],
)
