load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:base_and_above"])

sinew_core_library(
    name = "byte_order",
    hdrs = ["byte_order.h"],
)

sinew_core_library(
    name = "stream",
    hdrs = ["stream.h"],
    deps = ["//base:status"],
)

sinew_core_library(
    name = "memory_stream",
    srcs = ["memory_stream.cc"],
    hdrs = ["memory_stream.h"],
    deps = [
        ":stream",
        "//base:status",
        "//base/containers:span",
        "//base/memory:allocator",
    ],
)

sinew_core_library(
    name = "sub_stream",
    srcs = ["sub_stream.cc"],
    hdrs = ["sub_stream.h"],
    deps = [
        ":stream",
        "//base:status",
    ],
)

sinew_core_library(
    name = "archive",
    srcs = ["archive.cc"],
    hdrs = [
        "archive.h",
        "archive_traits.h",
    ],
    deps = [
        ":byte_order",
        ":stream",
        "//base:status",
        "//base/containers:span",
        "//base/hash:name",
    ],
)
