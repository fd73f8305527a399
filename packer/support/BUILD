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
