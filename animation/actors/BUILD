load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:animation_and_above"])

sinew_core_library(
    name = "scene",
    srcs = ["internal/scene.cc"],
    hdrs = ["internal/scene.h"],
    deps = [
        "//animation:clip_sections",
        "//base/math:scalar",
        "//animation/controllers:condition",
        "//base/containers:span",
        "//base/hash:name",
        "//base:status",
        "//base:ticks",
        "//partitions:asset_id",
        "//partitions:asset_reader",
    ],
)
