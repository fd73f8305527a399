load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:partitions_and_above"])

sinew_core_library(
    name = "asset_id",
    hdrs = ["asset_id.h"],
    deps = ["//base/hash:name"],
)

sinew_core_library(
    name = "asset_layout",
    hdrs = ["internal/asset_layout.h"],
)

sinew_core_library(
    name = "asset_reader",
    srcs = ["asset_reader.cc"],
    hdrs = [
        "asset_reader.h",
        "reference_list.h",
    ],
    deps = [
        ":asset_id",
        ":asset_layout",
        "//base:status",
        "//base/containers:span",
        "//base/hash:name",
        "//base/io:archive",
        "//base/io:byte_order",
    ],
)

sinew_core_library(
    name = "asset_type",
    hdrs = ["asset_type.h"],
    deps = [
        ":asset_reader",
        "//base:status",
        "//base/hash:name",
        "//base/internal:utility",
    ],
)

sinew_core_library(
    name = "type_registry",
    srcs = ["type_registry.cc"],
    hdrs = ["type_registry.h"],
    deps = [
        ":asset_type",
        "//base:status",
        "//base/containers:span",
        "//base/hash:name",
    ],
)

sinew_core_library(
    name = "partition_info",
    hdrs = ["partition_info.h"],
    deps = [
        ":asset_id",
        ":asset_type",
        "//base/containers:span",
    ],
)

sinew_core_library(
    name = "file_format",
    srcs = ["internal/file_format.cc"],
    hdrs = ["internal/file_format.h"],
    deps = [
        ":asset_id",
        ":partition_info",
        "//base:status",
        "//base/containers:span",
        "//base/hash:checksum",
        "//base/io:archive",
        "//base/io:byte_order",
    ],
)

sinew_core_library(
    name = "index",
    srcs = ["index.cc"],
    hdrs = ["index.h"],
    deps = [
        ":asset_id",
        ":file_format",
        ":partition_info",
        "//base:status",
        "//base/containers:span",
        "//base/containers:vector",
        "//base/internal:utility",
        "//base/io:archive",
        "//base/io:stream",
        "//base/memory:allocator",
    ],
)

sinew_core_library(
    name = "loader",
    srcs = [
        "internal/asset_directory.cc",
        "internal/failure_output.h",
        "internal/partition.cc",
        "loader.cc",
        "reload.cc",
    ],
    hdrs = [
        "handle.h",
        "internal/asset_directory.h",
        "internal/partition.h",
        "load_failure.h",
        "loader.h",
    ],
    deps = [
        ":asset_id",
        ":asset_reader",
        ":asset_type",
        ":file_format",
        ":index",
        ":partition_info",
        ":type_registry",
        "//base:status",
        "//base/containers:span",
        "//base/containers/internal:coalesced_hash_table",
        "//base/hash:name",
        "//base/internal:utility",
        "//base/io:archive",
        "//base/io:stream",
        "//base/memory:allocator",
    ],
)
