# What the readers of all formats share.

load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = [
    "//packer/import:__subpackages__",
    "//tests:__subpackages__",
])

sinew_library(
    name = "import_error",
    hdrs = ["import_error.h"],
    host_only = True,
)

sinew_library(
    name = "encoding",
    srcs = ["encoding.cc"],
    hdrs = ["encoding.h"],
    host_only = True,
    deps = [
        ":import_error",
        "//packer/support:unicode",
        "@fast_float",
    ],
)

sinew_library(
    name = "uri",
    srcs = ["uri.cc"],
    hdrs = ["uri.h"],
    host_only = True,
    deps = ["//packer/support:text"],
)

sinew_library(
    name = "workload",
    srcs = ["workload.cc"],
    hdrs = ["workload.h"],
    host_only = True,
    deps = [
        ":import_error",
        "//packer/raw:limits",
        "//packer/raw:raw_source",
        "//packer/support:text",
    ],
)
