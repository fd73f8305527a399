load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:base_and_above"])

sinew_core_library(
    name = "name",
    hdrs = ["name.h"],
)

sinew_core_library(
    name = "checksum",
    srcs = ["checksum.cc"],
    hdrs = ["checksum.h"],
    deps = ["//base/io:byte_order"],
)

sinew_core_library(
    name = "string_hashes",
    srcs = ["internal/string_hashes.cc"],
    hdrs = ["internal/string_hashes.h"],
    deps = ["//base/io:byte_order"],
)
