load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = [
    "//tests/fuzz:__pkg__",
    "//tests/studio:__subpackages__",
])

sinew_library(
    name = "editor",
    srcs = ["editor.cc"],
    hdrs = ["editor.h"],
    host_only = True,
    visibility = [
        "//studio:__subpackages__",
        "//tests:__subpackages__",
    ],
    deps = [
        ":analysis",
        ":disk",
        ":draft",
        ":edits",
        ":json",
        ":keys",
        ":outcome",
        ":paths",
        ":refusal",
        ":trial",
        ":working_copy",
        "//packer/modules:module",
        "//packer/project:listing",
        "//packer/support:diagnostics",
        "//packer/support:text",
        "//packer/support:unicode",
    ],
)

sinew_library(
    name = "spread_file",
    srcs = ["spread_file.cc"],
    hdrs = ["spread_file.h"],
    host_only = True,
    visibility = [
        "//studio:__subpackages__",
        "//tests:__subpackages__",
    ],
    deps = [
        ":json",
        ":paths",
        ":pointer",
        "//packer/support:edited_json",
    ],
)

sinew_library(
    name = "pointer",
    hdrs = ["pointer.h"],
    host_only = True,
    visibility = ["//studio:__subpackages__"],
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
        ":pointer",
        ":refusal",
        "//packer/support:edited_json",
        "//packer/support:json_value",
        "//packer/support:json_writer",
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
        ":brackets",
        ":json",
        ":refusal",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "paths",
    srcs = ["paths.cc"],
    hdrs = ["paths.h"],
    host_only = True,
    visibility = ["//studio:__subpackages__"],
    deps = [
        ":refusal",
        "//packer/project:asset_path",
        "//packer/project:listing",
        "//packer/project:path_rules",
        "//packer/support:files",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "schema",
    srcs = ["schema.cc"],
    hdrs = ["schema.h"],
    host_only = True,
    deps = [
        ":json",
        "//packer/modules:module",
        "//packer/project:field_paths",
        "//packer/project:project_fields",
    ],
)

sinew_library(
    name = "document",
    srcs = ["document.cc"],
    hdrs = ["document.h"],
    host_only = True,
    deps = [
        ":brackets",
        ":json",
        ":paths",
        ":refusal",
        ":schema",
        ":value_text",
        "//packer/project:field_paths",
        "//packer/project:listing",
        "//packer/support:diagnostics",
        "//packer/support:edited_json",
        "//packer/support:text",
        "//packer/support:unicode",
    ],
)

sinew_library(
    name = "disk",
    srcs = ["disk.cc"],
    hdrs = ["disk.h"],
    host_only = True,
    deps = [
        ":paths",
        ":refusal",
        "//packer/import:source_file",
        "//packer/support:digest",
        "//packer/support:files",
        "//packer/support:records",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "working_copy",
    srcs = ["working_copy.cc"],
    hdrs = ["working_copy.h"],
    host_only = True,
    deps = [
        ":analysis",
        ":disk",
        ":document",
        ":paths",
        ":refusal",
        ":schema",
        "//packer/project:listing",
        "//packer/project:path_rules",
        "//packer/support:file_stamp",
        "//packer/support:files",
    ],
)

sinew_library(
    name = "draft",
    srcs = ["draft.cc"],
    hdrs = ["draft.h"],
    host_only = True,
    deps = [
        ":analysis",
        ":disk",
        ":document",
        ":paths",
        ":refusal",
        ":working_copy",
        "//animation/assets:animation",
        "//packer/import",
        "//packer/raw:clip_names",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "keys",
    srcs = ["keys.cc"],
    hdrs = ["keys.h"],
    host_only = True,
    deps = [
        ":draft",
        ":json",
        "//animation/assets:animation",
        "//packer/modules:clip_keys",
        "//packer/project:project_fields",
    ],
)

sinew_library(
    name = "extent",
    srcs = ["extent.cc"],
    hdrs = ["extent.h"],
    host_only = True,
    deps = [
        ":draft",
        ":refusal",
        "//packer/support:text",
        "//packer/support:unicode",
    ],
)

sinew_library(
    name = "side_files",
    srcs = ["side_files.cc"],
    hdrs = ["side_files.h"],
    host_only = True,
    deps = [
        ":draft",
        ":extent",
        ":refusal",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "rules",
    srcs = ["rules.cc"],
    hdrs = ["rules.h"],
    host_only = True,
    deps = [
        ":draft",
        "//packer/import",
        "//packer/link:asset_graph",
        "//packer/link:placement",
        "//packer/pipeline:assignment",
        "//packer/project:field_paths",
        "//packer/project:partition_tree",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "trial",
    srcs = ["trial.cc"],
    hdrs = ["trial.h"],
    host_only = True,
    deps = [
        ":draft",
        ":edits",
        ":json",
        ":outcome",
        ":refusal",
        ":rules",
        ":working_copy",
        "//packer/project:partition_tree",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "edits",
    srcs = [
        "add.cc",
        "edits.cc",
        "move.cc",
        "partitions.cc",
        "patterns.cc",
        "patterns.h",
        "trash.cc",
        "values.cc",
    ],
    hdrs = [
        "edits.h",
        "trash.h",
    ],
    host_only = True,
    deps = [
        ":draft",
        ":extent",
        ":json",
        ":keys",
        ":refusal",
        ":rules",
        ":side_files",
        "//animation/assets:animation",
        "//animation/assets:mesh",
        "//packer/import",
        "//packer/project:field_paths",
        "//packer/project:partition_tree",
        "//packer/project:path_rules",
        "//packer/raw:clip_names",
        "//packer/support:digest",
        "//packer/support:files",
        "//packer/support:text",
        "//packer/support:unicode",
        "//packer/tidy",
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
