load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "settings_change",
    hdrs = ["settings_change.h"],
    host_only = True,
    deps = [
        "//packer/modules:settings",
        "//packer/tidy:tidy_keys",
    ],
)

sinew_library(
    name = "check_fields",
    srcs = ["check_fields.cc"],
    hdrs = ["check_fields.h"],
    host_only = True,
    deps = [
        "//packer/modules:field",
        "//packer/support:diagnostics",
        "//packer/support:json_value",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "project_fields",
    srcs = ["project_fields.cc"],
    hdrs = ["project_fields.h"],
    host_only = True,
    deps = [
        "//packer/clips:clip_fields",
        "//packer/modules:field",
        "//packer/modules:module",
        "//packer/tidy:tidy_keys",
    ],
)

sinew_library(
    name = "schema",
    srcs = ["schema.cc"],
    hdrs = ["schema.h"],
    host_only = True,
    deps = [
        ":project_fields",
        "//packer/modules:module",
        "@nlohmann_json",
    ],
)

sinew_library(
    name = "asset_path",
    srcs = ["asset_path.cc"],
    hdrs = ["asset_path.h"],
    host_only = True,
    deps = ["//packer/support:pattern"],
)

sinew_library(
    name = "adjustments",
    srcs = ["adjustments.cc"],
    hdrs = ["adjustments.h"],
    host_only = True,
    deps = [
        ":asset_path",
        ":settings_change",
        "//packer/modules:clip_keys",
        "//packer/support:diagnostics",
    ],
)

sinew_library(
    name = "read_file",
    srcs = ["read_file.cc"],
    hdrs = ["read_file.h"],
    host_only = True,
    deps = [
        "//packer/import:source_file",
        "//packer/support:diagnostics",
        "//packer/support:edited_json",
        "//packer/support:files",
        "//packer/support:json_value",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "listing",
    srcs = ["listing.cc"],
    hdrs = ["listing.h"],
    host_only = True,
    deps = [
        ":asset_path",
        ":path_rules",
        ":read_file",
        "//packer/import",
        "//packer/support:diagnostics",
        "//packer/support:files",
        "//packer/support:json_value",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "partition_tree",
    srcs = ["partition_tree.cc"],
    hdrs = ["partition_tree.h"],
    host_only = True,
    deps = [
        "//base/hash:name",
        "//packer/link:asset_graph",
        "//packer/support:diagnostics",
        "//packer/support:json_value",
        "//packer/support:nearest",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "project",
    srcs = [
        "project.cc",
        "project_file.cc",
        "project_file.h",
    ],
    hdrs = ["project.h"],
    host_only = True,
    deps = [
        ":adjustments",
        ":check_fields",
        ":letter_case",
        ":listing",
        ":partition_tree",
        ":path_rules",
        ":project_fields",
        ":read_file",
        ":settings_change",
        "//base/hash:name",
        "//packer/clips:clip_fields",
        "//packer/link:asset_graph",
        "//packer/modules:module",
        "//packer/modules:settings",
        "//packer/support:diagnostics",
        "//packer/support:edited_json",
        "//packer/support:files",
        "//packer/support:json_value",
        "//packer/support:nearest",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "compile_settings",
    srcs = ["compile_settings.cc"],
    hdrs = ["compile_settings.h"],
    host_only = True,
    deps = [
        "//packer/clips:clip_fields",
        "//packer/support:json_value",
        "//packer/support:json_writer",
    ],
)

sinew_library(
    name = "letter_case",
    srcs = ["letter_case.cc"],
    hdrs = ["letter_case.h"],
    host_only = True,
)

sinew_library(
    name = "path_rules",
    srcs = ["path_rules.cc"],
    hdrs = ["path_rules.h"],
    host_only = True,
    deps = ["//packer/support:text"],
)

sinew_library(
    name = "field_paths",
    hdrs = ["field_paths.h"],
    host_only = True,
    deps = [
        "//animation/assets:animation",
        "//animation/assets:skeleton",
        "//base/hash:name",
        "//packer/modules:field",
        "//partitions:asset_type",
    ],
)

sinew_library(
    name = "limits",
    hdrs = ["limits.h"],
    host_only = True,
)
