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
