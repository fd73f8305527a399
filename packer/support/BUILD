load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "diagnostics",
    srcs = ["diagnostics.cc"],
    hdrs = ["diagnostics.h"],
    host_only = True,
)

sinew_library(
    name = "text",
    srcs = ["text.cc"],
    hdrs = ["text.h"],
    host_only = True,
)

sinew_library(
    name = "number",
    srcs = ["number.cc"],
    hdrs = ["number.h"],
    host_only = True,
    deps = ["@fast_float"],
)

sinew_library(
    name = "pattern",
    srcs = ["pattern.cc"],
    hdrs = ["pattern.h"],
    host_only = True,
)

sinew_library(
    name = "parallel",
    hdrs = ["parallel.h"],
    host_only = True,
)

sinew_library(
    name = "files",
    srcs = ["files.cc"],
    hdrs = ["files.h"],
    host_only = True,
)

sinew_library(
    name = "thread_pool",
    srcs = ["thread_pool.cc"],
    hdrs = ["thread_pool.h"],
    host_only = True,
    linkopts = ["-pthread"],
    deps = [":parallel"],
)

sinew_library(
    name = "digest",
    srcs = ["digest.cc"],
    hdrs = ["digest.h"],
    host_only = True,
    deps = ["@xxhash"],
)

sinew_library(
    name = "records",
    hdrs = ["records.h"],
    host_only = True,
    deps = [":digest"],
)

sinew_library(
    name = "file_stamp",
    srcs = ["file_stamp.cc"],
    hdrs = ["file_stamp.h"],
    host_only = True,
)

sinew_library(
    name = "this_program",
    srcs = ["this_program.cc"],
    hdrs = ["this_program.h"],
    host_only = True,
    deps = [
        ":digest",
        ":files",
    ],
)

sinew_library(
    name = "folder_watcher",
    srcs = ["folder_watcher.cc"],
    hdrs = ["folder_watcher.h"],
    host_only = True,
    deps = [":files"],
)

sinew_library(
    name = "json_value",
    srcs = ["json_value.cc"],
    hdrs = ["json_value.h"],
    host_only = True,
    deps = [
        ":diagnostics",
        ":number",
        ":text",
        "@nlohmann_json",
    ],
)

sinew_library(
    name = "json_writer",
    srcs = ["json_writer.cc"],
    hdrs = ["json_writer.h"],
    host_only = True,
    deps = [":text"],
)

sinew_library(
    name = "nearest",
    hdrs = ["nearest.h"],
    host_only = True,
    deps = [
        ":diagnostics",
        ":text",
    ],
)

sinew_library(
    name = "unicode",
    srcs = ["unicode.cc"],
    hdrs = ["unicode.h"],
    host_only = True,
)

sinew_library(
    name = "lfs_pointer",
    hdrs = ["lfs_pointer.h"],
    host_only = True,
)

sinew_library(
    name = "edited_json",
    srcs = ["edited_json.cc"],
    hdrs = ["edited_json.h"],
    host_only = True,
    deps = [
        ":diagnostics",
        ":json_value",
        ":lfs_pointer",
        ":text",
        ":unicode",
    ],
)

sinew_library(
    name = "double_math",
    hdrs = ["double_math.h"],
    host_only = True,
    deps = [
        "//base/math:matrix",
        "//base/math:transform",
        "//base/math:trigonometry",
    ],
)

sinew_library(
    name = "content_kind",
    srcs = ["content_kind.cc"],
    hdrs = ["content_kind.h"],
    host_only = True,
    deps = [
        ":lfs_pointer",
        ":text",
    ],
)

sinew_library(
    name = "unique_names",
    srcs = ["unique_names.cc"],
    hdrs = ["unique_names.h"],
    host_only = True,
)

sinew_library(
    name = "free_memory",
    hdrs = ["free_memory.h"],
    host_only = True,
)
