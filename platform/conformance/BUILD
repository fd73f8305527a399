load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:platform_and_above"])

sinew_core_library(
    name = "dice",
    hdrs = ["internal/dice.h"],
    visibility = ["//tests/conformance:__pkg__"],
    deps = ["//base/math:vector"],
)

sinew_core_library(
    name = "conformance",
    srcs = [
        "conformance.cc",
        "internal/checks.h",
        "internal/maths_checks.cc",
        "internal/mesh_checks.cc",
        "internal/pose_checks.cc",
        "internal/recorder.h",
        "print.cc",
    ],
    hdrs = ["conformance.h"],
    deps = [
        ":dice",
        "//animation:mesh_binding",
        "//animation/assets:character",
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:morph_job",
        "//animation/jobs:palette_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:skinning_job",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//base/containers:vector",
        "//base/io:stream",
        "//base/math:box",
        "//base/math:trigonometry",
        "//base/simd:target",
        "//partitions:loader",
    ],
)
