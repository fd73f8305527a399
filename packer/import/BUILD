load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "source_file",
    hdrs = ["source_file.h"],
    host_only = True,
)

sinew_library(
    name = "import",
    srcs = ["import.cc"],
    hdrs = ["import.h"],
    host_only = True,
    deps = [
        ":source_file",
        "//packer/import/bvh",
        "//packer/import/fbx",
        "//packer/import/gltf",
        "//packer/import/internal:encoding",
        "//packer/import/internal:import_error",
        "//packer/import/internal:workload",
        "//packer/raw:raw_source",
        "//packer/support:content_kind",
        "//packer/support:diagnostics",
        "//packer/support:text",
    ],
)
