load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//studio:__subpackages__"])

sinew_library(
    name = "workspace",
    srcs = ["workspace.cc"],
    hdrs = ["workspace.h"],
    host_only = True,
    deps = [
        "//packer/modules:module",
        "//packer/project:listing",
        "//packer/support:diagnostics",
        "//packer/support:files",
        "//partitions:type_registry",
        "//studio/edit:paths",
    ],
)

sinew_library(
    name = "snapshot",
    srcs = [
        "problem.cc",
        "scan.cc",
        "snapshot.cc",
        "tree.cc",
    ],
    hdrs = [
        "problem.h",
        "revision.h",
        "scan.h",
        "snapshot.h",
        "tree.h",
    ],
    host_only = True,
    deps = [
        ":workspace",
        "//base/hash:name",
        "//packer/link:asset_graph",
        "//packer/link:compiled_asset",
        "//packer/link:placement",
        "//packer/pipeline:assignment",
        "//packer/pipeline:object",
        "//packer/project",
        "//packer/project:asset_path",
        "//packer/project:listing",
        "//packer/project:read_file",
        "//packer/support:diagnostics",
        "//packer/support:digest",
        "//packer/support:edited_json",
        "//packer/support:file_stamp",
        "//packer/support:files",
        "//packer/support:json_value",
        "//packer/support:json_writer",
        "//packer/support:parallel",
        "//packer/support:records",
        "//studio/edit:paths",
        "//studio/edit:pointer",
        "//studio/edit:spread_file",
    ],
)

sinew_library(
    name = "layout",
    srcs = ["layout.cc"],
    hdrs = ["layout.h"],
    host_only = True,
    deps = [
        ":snapshot",
        ":workspace",
        "//base/hash:name",
        "//packer/link",
        "//packer/link:names",
        "//packer/link:reasons",
        "//packer/support:digest",
        "//packer/support:parallel",
        "//packer/support:records",
        "//partitions:loader",
        "//platform:default_allocator",
    ],
)

sinew_library(
    name = "answers",
    srcs = [
        "cast.cc",
        "description.cc",
        "node.cc",
        "partitions.cc",
        "previews.cc",
    ],
    hdrs = [
        "cast.h",
        "description.h",
        "node.h",
        "partitions.h",
        "previews.h",
    ],
    host_only = True,
    deps = [
        ":layout",
        ":snapshot",
        ":workspace",
        "//animation/assets:channels",
        "//base/hash:name",
        "//packer:built_in_modules",
        "//packer/assets:joint_checks",
        "//packer/assets:joint_tree",
        "//packer/controllers:scene_values",
        "//packer/import",
        "//packer/link",
        "//packer/link:partition_writer",
        "//packer/link:placement",
        "//packer/project:field_paths",
        "//packer/project:partition_tree",
        "//packer/project:project_fields",
        "//packer/support:json_writer",
        "//packer/support:records",
        "//packer/support:text",
        "//studio/edit:editor",
        "//studio/edit:paths",
    ],
)

sinew_library(
    name = "background",
    hdrs = [
        "bulletin.h",
        "interruption.h",
    ],
    host_only = True,
    deps = [
        "//packer/support:json_writer",
        "//packer/support:parallel",
        "//packer/support:thread_pool",
    ],
)

sinew_library(
    name = "packager",
    srcs = ["packager.cc"],
    hdrs = ["packager.h"],
    host_only = True,
    deps = [
        ":background",
        ":snapshot",
        ":workspace",
        "//packer/pipeline",
        "//packer/support:json_writer",
        "//packer/support:thread_pool",
    ],
)

sinew_library(
    name = "catalog",
    srcs = [
        "catalog.cc",
        "compiler.cc",
        "faulty_keys.cc",
        "watcher.cc",
    ],
    hdrs = [
        "catalog.h",
        "compiler.h",
        "faulty_keys.h",
        "watcher.h",
    ],
    host_only = True,
    deps = [
        ":background",
        ":layout",
        ":snapshot",
        ":workspace",
        "//packer/modules:compile_source",
        "//packer/pipeline:cache",
        "//packer/pipeline:clip_cache",
        "//packer/pipeline:compiled_project",
        "//packer/pipeline:object_store",
        "//packer/project:listing",
        "//packer/support:diagnostics",
        "//packer/support:files",
        "//packer/support:folder_watcher",
        "//packer/support:json_value",
        "//packer/support:json_writer",
        "//packer/support:parallel",
        "//packer/support:records",
        "//packer/support:this_program",
        "//packer/support:thread_pool",
        "//studio/edit:editor",
    ],
)
