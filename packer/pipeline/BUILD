load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "object",
    srcs = ["object.cc"],
    hdrs = ["object.h"],
    host_only = True,
    deps = [
        "//packer/link:asset_graph",
        "//packer/link:compiled_asset",
        "//packer/raw:channel_set",
        "//packer/support:diagnostics",
        "//packer/support:digest",
        "//packer/support:parallel",
        "//packer/support:records",
    ],
)

sinew_library(
    name = "cache",
    srcs = ["cache.cc"],
    hdrs = ["cache.h"],
    host_only = True,
    deps = [
        "//packer/support:digest",
        "//packer/support:file_stamp",
        "//packer/support:files",
        "//packer/support:records",
    ],
)

sinew_library(
    name = "task",
    hdrs = ["task.h"],
    host_only = True,
    deps = [
        ":object",
        "//packer/support:diagnostics",
        "//packer/support:digest",
    ],
)

sinew_library(
    name = "object_store",
    srcs = ["object_store.cc"],
    hdrs = ["object_store.h"],
    host_only = True,
    deps = [
        ":cache",
        ":object",
        ":task",
        "//packer/import:source_file",
        "//packer/project:read_file",
        "//packer/support:file_stamp",
        "//packer/support:files",
        "//packer/support:free_memory",
        "//packer/support:parallel",
        "//packer/support:records",
    ],
)

sinew_library(
    name = "source_task",
    srcs = ["source_task.cc"],
    hdrs = ["source_task.h"],
    host_only = True,
    deps = [
        ":clip_cache",
        ":recipe_parts",
        ":task",
        "//animation/assets:animation",
        "//packer/import",
        "//packer/modules:compile_source",
        "//packer/project",
        "//packer/raw:channel_binding",
        "//packer/raw:channel_set",
        "//packer/support:files",
        "//packer/support:pattern",
        "//packer/support:records",
        "//packer/support:text",
        "//packer/tidy",
        "//packer/tidy:size_check",
    ],
)

sinew_library(
    name = "definition_task",
    srcs = ["definition_task.cc"],
    hdrs = ["definition_task.h"],
    host_only = True,
    deps = [
        ":recipe_parts",
        ":resolve",
        ":source_task",
        ":task",
        "//base/io:byte_order",
        "//packer/project",
        "//packer/project:path_rules",
        "//packer/support:lfs_pointer",
        "//packer/support:records",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "channel_sets",
    srcs = ["channel_sets.cc"],
    hdrs = ["channel_sets.h"],
    host_only = True,
    deps = [
        ":object_store",
        ":resolve",
        ":source_task",
        "//animation/assets:channels",
        "//packer/assets:core_definitions",
        "//packer/project",
        "//packer/support:diagnostics",
        "//packer/support:records",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "assignment",
    srcs = ["assignment.cc"],
    hdrs = ["assignment.h"],
    host_only = True,
    deps = [
        "//animation/assets:animation",
        "//packer/project",
        "//packer/support:diagnostics",
        "//packer/support:nearest",
        "//packer/support:text",
        "//partitions:asset_type",
    ],
)

sinew_library(
    name = "compiled_project",
    srcs = ["compiled_project.cc"],
    hdrs = ["compiled_project.h"],
    host_only = True,
    deps = [
        ":assignment",
        ":channel_sets",
        ":definition_task",
        ":definition_waves",
        ":object_store",
        ":resolve",
        ":source_task",
        "//animation/assets:animation",
        "//animation/assets:channels",
        "//animation/assets:skeleton",
        "//packer/clips:clip_fields",
        "//packer/link:asset_graph",
        "//packer/modules:compile_source",
        "//packer/project",
        "//packer/project:limits",
        "//packer/support:records",
        "//packer/support:text",
        "//partitions:type_registry",
    ],
)

sinew_library(
    name = "relink",
    srcs = ["relink.cc"],
    hdrs = ["relink.h"],
    host_only = True,
    deps = [
        ":compiled_project",
        "//packer/link",
        "//packer/link:constants_header",
        "//packer/link:output_folder",
        "//packer/link:partition_writer",
        "//packer/link:placement",
        "//packer/support:digest",
        "//packer/support:file_stamp",
        "//packer/support:files",
        "//packer/support:records",
        "//partitions:file_format",
        "//partitions:loader",
        "//platform:default_allocator",
    ],
)

sinew_library(
    name = "pipeline",
    srcs = ["pipeline.cc"],
    hdrs = ["pipeline.h"],
    host_only = True,
    deps = [
        ":cache",
        ":compiled_project",
        ":object_store",
        ":pipeline_options",
        ":relink",
        "//packer/import",
        "//packer/link:loaded_build",
        "//packer/link:output_folder",
        "//packer/link:placement",
        "//packer/project:compile_settings",
        "//packer/project:listing",
        "//packer/project:path_rules",
        "//packer/project:read_file",
        "//packer/support:files",
        "//packer/support:records",
        "//packer/support:text",
        "//packer/support:this_program",
    ],
)

sinew_library(
    name = "pipeline_options",
    hdrs = ["pipeline_options.h"],
    host_only = True,
    deps = [
        "//packer/modules:compile_source",
        "//packer/project:listing",
        "//packer/project:settings_change",
        "//packer/support:parallel",
    ],
)

sinew_library(
    name = "watch",
    srcs = ["watch.cc"],
    hdrs = ["watch.h"],
    host_only = True,
    deps = [
        ":pipeline",
        "//packer/support:diagnostics",
        "//packer/support:folder_watcher",
    ],
)

sinew_library(
    name = "resolve",
    srcs = ["resolve.cc"],
    hdrs = ["resolve.h"],
    host_only = True,
    deps = [
        "//animation/assets:animation",
        "//animation/assets:skeleton",
        "//base/hash:name",
        "//packer/link:asset_graph",
        "//packer/modules:module",
        "//packer/project",
        "//packer/project:asset_path",
        "//packer/project:field_paths",
        "//packer/project:project_fields",
        "//packer/support:nearest",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "definition_waves",
    srcs = ["definition_waves.cc"],
    hdrs = ["definition_waves.h"],
    host_only = True,
    deps = [
        ":resolve",
        "//packer/project:limits",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "recipe_parts",
    srcs = ["recipe_parts.cc"],
    hdrs = ["recipe_parts.h"],
    host_only = True,
    deps = [
        "//packer/modules:settings",
        "//packer/project",
        "//packer/support:json_value",
        "//packer/support:records",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "clip_cache",
    srcs = ["clip_cache.cc"],
    hdrs = ["clip_cache.h"],
    host_only = True,
    deps = [
        ":cache",
        ":object",
        "//packer/modules:module",
        "//packer/support:digest",
        "//packer/support:files",
        "//packer/support:records",
    ],
)
