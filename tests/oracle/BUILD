load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//tests:__subpackages__"])

sinew_library(
    name = "skinning",
    srcs = ["skinning.cc"],
    hdrs = ["skinning.h"],
    deps = [
        "//animation/jobs:morph_job",
        "//animation/jobs:palette_job",
        "//animation/jobs:skinning_job",
        "//base/math:matrix",
        "//base/math:vector",
    ],
)

sinew_library(
    name = "poses",
    srcs = ["poses.cc"],
    hdrs = ["poses.h"],
    deps = [
        "//base/containers:span",
        "//base/math:matrix",
        "//base/math:transform",
        "//base/math:vector",
    ],
)

sinew_library(
    name = "sample",
    srcs = ["sample.cc"],
    hdrs = ["sample.h"],
    deps = [
        ":poses",
        "//animation:clip_format",
        "//animation/assets:animation",
        "//base:ticks",
    ],
)
