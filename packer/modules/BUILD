load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "settings",
    hdrs = ["settings.h"],
    host_only = True,
    deps = [
        ":clip_keys",
        "//packer/import:source_file",
    ],
)

sinew_library(
    name = "module",
    hdrs = ["module.h"],
    host_only = True,
    deps = [
        ":field",
        ":settings",
        "//base/io:byte_order",
        "//packer/link:notes",
        "//packer/raw:channel_set",
        "//packer/raw:raw_source",
        "//packer/support:diagnostics",
        "//packer/support:json_value",
        "//partitions:asset_type",
    ],
)

sinew_library(
    name = "compile_source",
    srcs = ["compile_source.cc"],
    hdrs = ["compile_source.h"],
    host_only = True,
    deps = [
        ":module",
        "//base/io:byte_order",
        "//packer/link:compiled_asset",
        "//packer/support:diagnostics",
        "//packer/support:parallel",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "field",
    hdrs = ["field.h"],
    host_only = True,
)

sinew_library(
    name = "clip_keys",
    hdrs = [
        "clip_keys.h",
        "override_keys.h",
    ],
    host_only = True,
    deps = ["//packer/support:json_value"],
)

sinew_library(
    name = "field_parts",
    hdrs = ["field_parts.h"],
    host_only = True,
    deps = [
        ":field",
    ],
)
