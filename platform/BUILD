load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:platform_and_above"])

sinew_library(
    name = "default_allocator",
    srcs = ["default_allocator.cc"],
    hdrs = ["default_allocator.h"],
    deps = [
        "//base/internal:utility",
        "//base/memory:allocator",
    ],
)

sinew_library(
    name = "std_allocator",
    hdrs = ["std_allocator.h"],
    deps = [
        ":default_allocator",
        "//base/memory:allocator",
    ],
)

sinew_library(
    name = "file_stream",
    srcs = ["file_stream.cc"],
    hdrs = ["file_stream.h"],
    deps = [
        "//base:status",
        "//base/io:stream",
    ],
)

sinew_library(
    name = "options",
    srcs = ["options.cc"],
    hdrs = ["options.h"],
)
