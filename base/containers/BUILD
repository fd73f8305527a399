load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:base_and_above"])

sinew_core_library(
    name = "span",
    hdrs = ["span.h"],
    deps = ["//base/internal:utility"],
)

sinew_core_library(
    name = "vector",
    hdrs = ["vector.h"],
    deps = [
        ":span",
        "//base:status",
        "//base/internal:utility",
        "//base/memory:allocator",
    ],
)

sinew_core_library(
    name = "string",
    srcs = ["string.cc"],
    hdrs = ["string.h"],
    deps = [
        ":span",
        "//base:status",
        "//base/internal:utility",
        "//base/memory:allocator",
    ],
)

sinew_core_library(
    name = "intrusive_list",
    hdrs = ["intrusive_list.h"],
    deps = [
        "//base/containers/internal:list_links",
        "//base/internal:utility",
    ],
)

sinew_core_library(
    name = "strided_span",
    hdrs = ["strided_span.h"],
    deps = [
        ":span",
        "//base/internal:utility",
    ],
)
