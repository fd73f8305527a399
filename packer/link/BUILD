load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "asset_writer",
    srcs = ["asset_writer.cc"],
    hdrs = ["asset_writer.h"],
    deps = [
        "//base/containers:span",
        "//base/internal:utility",
        "//base/io:archive",
        "//base/io:byte_order",
        "//base/io:stream",
        "//partitions:asset_id",
        "//partitions:asset_layout",
    ],
)

sinew_library(
    name = "aligned_bytes",
    hdrs = ["aligned_bytes.h"],
    deps = [
        "//base/containers:span",
        "//partitions:asset_layout",
    ],
)

sinew_library(
    name = "loaded_asset",
    hdrs = ["loaded_asset.h"],
    deps = [
        ":aligned_bytes",
        "//base:status",
        "//base/containers:span",
        "//base/io:byte_order",
        "//partitions:asset_reader",
        "//partitions:asset_type",
    ],
)

sinew_library(
    name = "compiled_asset",
    hdrs = ["compiled_asset.h"],
    deps = [
        ":notes",
        "//partitions:asset_type",
    ],
)

sinew_library(
    name = "notes",
    hdrs = ["notes.h"],
)

sinew_library(
    name = "packed_file",
    srcs = ["packed_file.cc"],
    hdrs = ["packed_file.h"],
    deps = [
        ":asset_writer",
        "//base/hash:checksum",
        "//base/io:byte_order",
        "//partitions:file_format",
        "//partitions:index",
    ],
)

sinew_library(
    name = "partition_writer",
    srcs = ["partition_writer.cc"],
    hdrs = ["partition_writer.h"],
    deps = [
        ":compiled_asset",
        ":packed_file",
        "//base/hash:checksum",
        "//base/hash:name",
        "//base/internal:utility",
        "//base/io:byte_order",
        "//partitions:file_format",
        "//partitions:partition_info",
    ],
)

sinew_library(
    name = "names",
    srcs = ["names.cc"],
    hdrs = ["names.h"],
    host_only = True,
    deps = [
        ":compiled_asset",
        ":packed_file",
        "//base:status",
        "//base/containers:span",
        "//packer/support:records",
        "//partitions:file_format",
    ],
)

sinew_library(
    name = "link",
    srcs = ["link.cc"],
    hdrs = ["link.h"],
    host_only = True,
    deps = [
        ":asset_graph",
        ":compiled_asset",
        ":names",
        ":packed_file",
        ":partition_writer",
        ":placement",
        "//base/io:byte_order",
        "//packer/support:diagnostics",
        "//packer/support:text",
        "//partitions:loader",
        "//platform:default_allocator",
    ],
)

sinew_library(
    name = "output_folder",
    srcs = ["output_folder.cc"],
    hdrs = ["output_folder.h"],
    host_only = True,
    deps = [
        ":packed_file",
        "//packer/support:diagnostics",
        "//packer/support:files",
        "//packer/support:records",
        "//partitions:file_format",
        "//partitions:index",
        "//platform:default_allocator",
        "//platform:file_stream",
    ],
)

sinew_library(
    name = "loaded_build",
    srcs = ["loaded_build.cc"],
    hdrs = ["loaded_build.h"],
    host_only = True,
    deps = [
        ":names",
        "//packer/support:diagnostics",
        "//packer/support:files",
        "//packer/support:text",
        "//partitions:index",
        "//partitions:loader",
        "//partitions:type_registry",
        "//platform:default_allocator",
        "//platform:file_stream",
    ],
)

sinew_library(
    name = "asset_graph",
    srcs = ["asset_graph.cc"],
    hdrs = ["asset_graph.h"],
    host_only = True,
    deps = [
        "//packer/support:diagnostics",
        "//packer/support:text",
        "//partitions:asset_type",
    ],
)

sinew_library(
    name = "placement",
    srcs = ["placement.cc"],
    hdrs = ["placement.h"],
    host_only = True,
    deps = [
        ":asset_graph",
        "//packer/support:diagnostics",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "constants_header",
    srcs = ["constants_header.cc"],
    hdrs = ["constants_header.h"],
    host_only = True,
    deps = [
        ":asset_graph",
        ":placement",
        "//base/hash:name",
        "//packer/support:digest",
    ],
)

sinew_library(
    name = "reasons",
    srcs = ["reasons.cc"],
    hdrs = ["reasons.h"],
    host_only = True,
    deps = [":names"],
)
