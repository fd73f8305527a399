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
