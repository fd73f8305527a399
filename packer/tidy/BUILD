load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "tidy_keys",
    srcs = ["tidy_keys.cc"],
    hdrs = ["tidy_keys.h"],
    host_only = True,
    deps = [
        "//packer/modules:clip_keys",
        "//packer/modules:field",
        "//packer/modules:field_parts",
        "//packer/support:diagnostics",
        "//packer/support:json_value",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "tidy",
    srcs = ["tidy.cc"] + glob(["internal/*.*"]),
    hdrs = ["tidy.h"],
    host_only = True,
    deps = [
        ":tidy_keys",
        "//base/math:matrix",
        "//base/math:trigonometry",
        "//packer/clips:track_keys",
        "//packer/compress:source",
        "//packer/raw:baked_frames",
        "//packer/raw:clip_names",
        "//packer/raw:raw_animation",
        "//packer/raw:raw_mesh",
        "//packer/raw:raw_skeleton",
        "//packer/raw:raw_source",
        "//packer/support:diagnostics",
        "//packer/support:double_math",
        "//packer/support:json_value",
        "//packer/support:nearest",
        "//packer/support:pattern",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "size_check",
    srcs = ["size_check.cc"],
    hdrs = ["size_check.h"],
    host_only = True,
    deps = [
        "//base/math:matrix",
        "//packer/raw:raw_skeleton",
        "//packer/raw:raw_source",
        "//packer/support:diagnostics",
        "//packer/support:text",
    ],
)
