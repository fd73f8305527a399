load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:base_and_above"])

sinew_core_library(
    name = "allocator",
    hdrs = ["allocator.h"],
    deps = ["//base/internal:utility"],
)

sinew_core_library(
    name = "arena",
    srcs = ["arena.cc"],
    hdrs = ["arena.h"],
    deps = [
        ":allocator",
        "//base/internal:utility",
    ],
)

sinew_core_library(
    name = "heap",
    srcs = ["heap.cc"],
    hdrs = ["heap.h"],
    deps = [
        ":allocator",
        "//base/containers/internal:red_black_tree",
        "//base/internal:utility",
    ],
)

sinew_core_library(
    name = "tracking_allocator",
    srcs = ["tracking_allocator.cc"],
    hdrs = ["tracking_allocator.h"],
    deps = [
        ":allocator",
        "//base/internal:utility",
    ],
)
