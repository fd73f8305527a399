load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:base_and_above"])

sinew_core_library(
    name = "coalesced_hash_table",
    hdrs = ["coalesced_hash_table.h"],
    deps = [
        "//base:status",
        "//base/containers:span",
        "//base/internal:utility",
    ],
)

sinew_core_library(
    name = "list_links",
    hdrs = ["list_links.h"],
)

sinew_core_library(
    name = "red_black_tree",
    srcs = ["red_black_tree.cc"],
    hdrs = ["red_black_tree.h"],
)
