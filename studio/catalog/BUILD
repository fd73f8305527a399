load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//studio:__subpackages__"])

sinew_library(
    name = "workspace",
    srcs = ["workspace.cc"],
    hdrs = ["workspace.h"],
    host_only = True,
    deps = [
        "//packer/support:files",
        "//packer/modules:module",
        "//packer/project:listing",
        "//packer/support:diagnostics",
        "//partitions:type_registry",
    ],
)

sinew_library(
    name = "snapshot",
    srcs = ["problem.cc", "scan.cc", "snapshot.cc", "tree.cc"],
    hdrs = ["problem.h", "revision.h", "scan.h", "snapshot.h", "tree.h"],
    host_only = True,
    deps = [
        "//packer/project:read_file",
        "//packer/support:edited_json",
        "//packer/support:files",
        "//packer/support:records",
        "//base/hash:name",
        "//packer/project:asset_path",
        "//packer/pipeline:assignment",
        "//packer/support:diagnostics",
        "//packer/support:json_writer",
        ":workspace",
        "//studio/edit:editor",
        "//packer/project:listing",
        "//packer/support:digest",
        "//packer/support:file_stamp",
        "//packer/support:json_value",
        "//packer/link:asset_graph",
        "//packer/link:compiled_asset",
        "//packer/link:placement",
        "//packer/pipeline:object",
        "//packer/project",
        "//packer/support:parallel",
    ],
)

sinew_library(
    name = "layout",
    srcs = ["layout.cc"],
    hdrs = ["layout.h"],
    host_only = True,
    deps = [
        "//base/hash:name",
        "//packer/link",
        "//packer/support:records",
        "//partitions:loader",
        "//platform:default_allocator",
        "//packer/link:names",
        "//packer/link:reasons",
        "//packer/support:digest",
        "//packer/support:parallel",
        ":snapshot",
        ":workspace",
    ],
)

sinew_library(
    name = "answers",
    srcs = ["cast.cc", "description.cc", "node.cc", "partitions.cc", "previews.cc"],
    hdrs = ["cast.h", "description.h", "node.h", "partitions.h", "previews.h"],
    host_only = True,
    deps = [
        "//packer/modules:joint_tree",
        "//packer/support:text",
        "//packer/transformations:joint_checks",
        "//base/hash:name",
        "//packer/controllers:scene_values",
        "//packer/project:project_fields",
        "//packer/support:json_writer",
        "//packer/tidy:tidy_keys",
        "//packer/project:partition_tree",
        "//packer/link",
        "//packer/link:partition_writer",
        "//packer/modules:built_in_modules",
        "//packer/support:records",
        ":snapshot",
        ":workspace",
        "//studio/edit:editor",
        ":layout",
    ],
)

sinew_library(
    name = "background",
    hdrs = ["bulletin.h", "interruption.h"],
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
        "//packer/pipeline",
        "//packer/support:thread_pool",
        ":background",
        "//packer/support:json_writer",
        ":snapshot",
        ":workspace",
    ],
)

sinew_library(
    name = "catalog",
    srcs = ["catalog.cc", "compiler.cc", "faulty_keys.cc", "watcher.cc"],
    hdrs = ["catalog.h", "compiler.h", "faulty_keys.h", "watcher.h"],
    host_only = True,
    deps = [
        ":background",
        "//packer/support:files",
        "//packer/support:records",
        "//packer/support:this_program",
        "//packer/support:json_value",
        ":snapshot",
        "//packer/support:folder_watcher",
        "//packer/support:json_writer",
        "//packer/support:thread_pool",
        ":layout",
        ":workspace",
        "//studio/edit:editor",
        "//packer/modules:compile_source",
        "//packer/pipeline:cache",
        "//packer/pipeline:clip_cache",
        "//packer/pipeline:compiled_project",
        "//packer/pipeline:object_store",
        "//packer/support:parallel",
        "//packer/project:listing",
        "//packer/support:diagnostics",
    ],
)
