load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//packer/import:__pkg__"])

sinew_library(
    name = "bvh",
    srcs = [
        "bvh.cc",
        "scanner.cc",
        "scanner.h",
    ],
    hdrs = ["bvh.h"],
    host_only = True,
    deps = [
        "//base/math:trigonometry",
        "//packer/import:source_file",
        "//packer/import/internal:encoding",
        "//packer/import/internal:import_error",
        "//packer/raw:limits",
        "//packer/raw:raw_source",
        "//packer/support:diagnostics",
        "//packer/support:double_math",
        "//packer/support:text",
        "//packer/support:unicode",
        "//packer/support:unique_names",
    ],
)
