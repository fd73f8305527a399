load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//tests/studio:__subpackages__"])

sinew_library(
    name = "editor",
    srcs = ["editor.cc", "spread_file.cc"],
    hdrs = ["editor.h"],
    host_only = True,
    visibility = ["//studio:__subpackages__", "//tests:__subpackages__"],
    deps = [
        "//packer/project:listing",
        "//packer/support:files",
        "//packer/support:text",
        "//packer/support:unicode",
        ":disk",
        ":draft",
        ":edits",
        ":json",
        ":keys",
        ":refusal",
        ":trial",
        ":workspace",
        "//packer/support:edited_json",
        ":paths",
        "//packer/modules:module",
        "//packer/support:diagnostics",
        ":analysis",
        ":outcome",
        ":pointer",
],
)

sinew_library(
    name = "pointer",
    hdrs = ["pointer.h"],
    host_only = True,
    deps = [],
)

sinew_library(
    name = "refusal",
    hdrs = ["refusal.h"],
    host_only = True,
    deps = [
        "//packer/support:json_value",
],
)

sinew_library(
    name = "json",
    srcs = ["json.cc"],
    hdrs = ["json.h"],
    host_only = True,
    deps = [
        "//packer/support:edited_json",
        "//packer/support:json_writer",
        ":refusal",
        "//packer/support:json_value",
        ":pointer",
],
)

sinew_library(
    name = "brackets",
    srcs = ["brackets.cc"],
    hdrs = ["brackets.h"],
    host_only = True,
    deps = [
        ":json",
],
)

sinew_library(
    name = "value_text",
    srcs = ["value_text.cc"],
    hdrs = ["value_text.h"],
    host_only = True,
    deps = [
        "//packer/support:text",
        ":refusal",
        ":brackets",
        ":json",
],
)

sinew_library(
    name = "paths",
    srcs = ["paths.cc"],
    hdrs = ["paths.h"],
    host_only = True,
    deps = [
        "//packer/project:listing",
        "//packer/project:path_rules",
        "//packer/support:text",
        ":refusal",
        "//packer/project:asset_path",
],
)

sinew_library(
    name = "schema",
    srcs = ["schema.cc"],
    hdrs = ["schema.h"],
    host_only = True,
    deps = [
        "//packer/project:field_paths",
        "//packer/project:project_fields",
        "//packer/modules:module",
        ":json",
],
)

sinew_library(
    name = "document",
    srcs = ["document.cc"],
    hdrs = ["document.h"],
    host_only = True,
    deps = [
        "//packer/project:field_paths",
        "//packer/project:listing",
        "//packer/support:edited_json",
        "//packer/support:text",
        "//packer/support:unicode",
        ":refusal",
        "//packer/support:diagnostics",
        ":brackets",
        ":json",
        ":paths",
        ":schema",
        ":value_text",
],
)

sinew_library(
    name = "disk",
    srcs = ["disk.cc"],
    hdrs = ["disk.h"],
    host_only = True,
    deps = [
        "//packer/import:source_file",
        "//packer/support:files",
        "//packer/support:records",
        "//packer/support:text",
        ":paths",
        ":refusal",
        "//packer/support:digest",
],
)

sinew_library(
    name = "workspace",
    srcs = ["workspace.cc"],
    hdrs = ["workspace.h"],
    host_only = True,
    deps = [
        "//packer/project:listing",
        "//packer/project:path_rules",
        ":paths",
        ":refusal",
        "//packer/support:file_stamp",
        "//packer/support:files",
        ":disk",
        ":document",
        ":schema",
],
)

sinew_library(
    name = "draft",
    srcs = ["draft.cc"],
    hdrs = ["draft.h"],
    host_only = True,
    deps = [
        "//animation/assets:animation",
        "//packer/import",
        "//packer/support:text",
        "//packer/tidy",
        ":paths",
        ":refusal",
        ":disk",
        ":document",
        ":analysis",
        ":workspace",
],
)

sinew_library(
    name = "keys",
    srcs = ["keys.cc"],
    hdrs = ["keys.h"],
    host_only = True,
    deps = [
        "//animation/assets:animation",
        "//packer/tidy:tidy_keys",
        "//packer/modules:clip_keys",
        ":draft",
        ":json",
],
)

sinew_library(
    name = "extent",
    srcs = ["extent.cc"],
    hdrs = ["extent.h"],
    host_only = True,
    deps = [
        "//packer/support:text",
        "//packer/support:unicode",
        ":refusal",
        ":draft",
],
)

sinew_library(
    name = "side_files",
    srcs = ["side_files.cc"],
    hdrs = ["side_files.h"],
    host_only = True,
    deps = [
        "//packer/support:text",
        ":refusal",
        ":draft",
        ":extent",
],
)

sinew_library(
    name = "rules",
    srcs = ["rules.cc"],
    hdrs = ["rules.h"],
    host_only = True,
    deps = [
        "//packer/import",
        "//packer/link:placement",
        "//packer/pipeline:assignment",
        "//packer/project:field_paths",
        "//packer/project:partition_tree",
        "//packer/support:text",
        "//packer/link:asset_graph",
        ":draft",
],
)

sinew_library(
    name = "trial",
    srcs = ["trial.cc"],
    hdrs = ["trial.h"],
    host_only = True,
    deps = [
        "//packer/project:partition_tree",
        "//packer/support:text",
        ":edits",
        ":refusal",
        ":rules",
        ":draft",
        ":outcome",
        ":json",
        ":workspace",
],
)

sinew_library(
    name = "edits",
    srcs = ["add.cc", "edits.cc", "move.cc", "partitions.cc", "patterns.cc", "patterns.h", "trash.cc", "values.cc"],
    hdrs = ["edits.h", "trash.h"],
    host_only = True,
    deps = [
        "//animation/assets:animation",
        "//packer/import",
        "//packer/support:text",
        ":extent",
        ":refusal",
        "//packer/support:pattern",
        "//packer/tidy",
        ":keys",
        ":side_files",
        "//packer/project:partition_tree",
        "//packer/support:unicode",
        ":rules",
        "//packer/project:field_paths",
        ":draft",
        "//packer/project:path_rules",
        "//packer/support:digest",
        "//packer/support:files",
        ":json",
],
)

sinew_library(
    name = "analysis",
    hdrs = ["analysis.h"],
    host_only = True,
    deps = [
        "//packer/link:asset_graph",
        "//packer/project",
],
)

sinew_library(
    name = "outcome",
    srcs = ["outcome.cc"],
    hdrs = ["outcome.h"],
    host_only = True,
    deps = [
        ":json",
],
)
