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
    ],
)
