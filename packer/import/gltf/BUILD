load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = [
    "//packer/import:__pkg__",
    "//tests:__subpackages__",
])

sinew_library(
    name = "json",
    srcs = [
        "json.cc",
        "json_parser.cc",
    ],
    hdrs = ["json.h"],
    host_only = True,
    deps = [
        "//packer/import/internal:encoding",
        "//packer/import/internal:import_error",
        "//packer/support:text",
        "@nlohmann_json",
    ],
)

sinew_library(
    name = "meshopt_decoder",
    srcs = [
        "meshopt_filters.cc",
        "meshopt_streams.cc",
    ],
    hdrs = [
        "meshopt_filters.h",
        "meshopt_streams.h",
    ],
    host_only = True,
    deps = ["//packer/import/internal:encoding"],
)

sinew_library(
    name = "draco_mesh",
    srcs = ["draco_mesh.cc"],
    hdrs = ["draco_mesh.h"],
    host_only = True,
    implementation_deps = ["@sinew_draco"],
    deps = [
        ":json",
        "//packer/import/internal:import_error",
    ],
)

sinew_library(
    name = "gltf",
    srcs = [
        "accessor.cc",
        "accessor.h",
        "animation.cc",
        "animation.h",
        "file.cc",
        "file.h",
        "forecast.cc",
        "forecast.h",
        "gltf.cc",
        "material.cc",
        "material.h",
        "mesh.cc",
        "mesh.h",
        "meshopt.cc",
        "meshopt.h",
        "primitive.cc",
        "primitive.h",
        "skeleton.cc",
        "skeleton.h",
    ],
    hdrs = ["gltf.h"],
    host_only = True,
    deps = [
        ":draco_mesh",
        ":json",
        ":meshopt_decoder",
        "//base/math:matrix",
        "//base/math:trigonometry",
        "//base/math:vector",
        "//packer/import:source_file",
        "//packer/import/internal:encoding",
        "//packer/import/internal:import_error",
        "//packer/import/internal:uri",
        "//packer/raw:clip_names",
        "//packer/raw:limits",
        "//packer/raw:raw_animation",
        "//packer/raw:raw_mesh",
        "//packer/raw:raw_skeleton",
        "//packer/raw:raw_source",
        "//packer/support:content_kind",
        "//packer/support:diagnostics",
        "//packer/support:text",
        "//packer/support:unique_names",
    ],
)
