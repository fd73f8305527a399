load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = [
    "//packer/export:__pkg__",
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
    name = "file_kind",
    srcs = ["file_kind.cc"],
    hdrs = ["file_kind.h"],
    host_only = True,
    deps = [
        "//packer/support:lfs_pointer",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "unique_names",
    srcs = ["unique_names.cc"],
    hdrs = ["unique_names.h"],
    host_only = True,
    deps = ["//packer/raw:raw_animation"],
)

sinew_library(
    name = "uri",
    srcs = ["uri.cc"],
    hdrs = ["uri.h"],
    host_only = True,
    deps = ["//packer/support:text"],
)

sinew_library(
    name = "json",
    srcs = [
        "json.cc",
        "json_parser.cc",
    ],
    hdrs = ["json.h"],
    host_only = True,
    deps = [
        ":encoding",
        ":import_error",
        "//packer/support:text",
        "@nlohmann_json",
    ],
)

sinew_library(
    name = "bvh",
    srcs = [
        "bvh.cc",
        "bvh_scanner.cc",
        "bvh_scanner.h",
    ],
    hdrs = ["bvh.h"],
    host_only = True,
    deps = [
        ":encoding",
        ":import_error",
        ":unique_names",
        "//base/math:trigonometry",
        "//packer/import:source_file",
        "//packer/raw:limits",
        "//packer/raw:raw_source",
        "//packer/support:diagnostics",
        "//packer/support:double_math",
        "//packer/support:text",
        "//packer/support:unicode",
    ],
)

sinew_library(
    name = "meshopt",
    srcs = [
        "meshopt_filters.cc",
        "meshopt_streams.cc",
    ],
    hdrs = [
        "meshopt_filters.h",
        "meshopt_streams.h",
    ],
    host_only = True,
    deps = [
        ":encoding",
    ],
)

sinew_library(
    name = "draco_mesh",
    srcs = ["draco_mesh.cc"],
    hdrs = ["draco_mesh.h"],
    host_only = True,
    implementation_deps = ["@sinew_draco"],
    deps = [
        ":import_error",
        ":json",
    ],
)

sinew_library(
    name = "gltf",
    srcs = [
        "gltf.cc",
        "gltf_accessor.cc",
        "gltf_accessor.h",
        "gltf_animation.cc",
        "gltf_animation.h",
        "gltf_file.cc",
        "gltf_file.h",
        "gltf_forecast.cc",
        "gltf_forecast.h",
        "gltf_material.cc",
        "gltf_material.h",
        "gltf_mesh.cc",
        "gltf_mesh.h",
        "gltf_meshopt.cc",
        "gltf_meshopt.h",
        "gltf_primitive.cc",
        "gltf_primitive.h",
        "gltf_skeleton.cc",
        "gltf_skeleton.h",
    ],
    hdrs = ["gltf.h"],
    host_only = True,
    deps = [
        ":draco_mesh",
        ":encoding",
        ":file_kind",
        ":import_error",
        ":json",
        ":meshopt",
        ":unique_names",
        ":uri",
        "//base/math:matrix",
        "//base/math:trigonometry",
        "//base/math:vector",
        "//packer/import:source_file",
        "//packer/raw:limits",
        "//packer/raw:raw_animation",
        "//packer/raw:raw_mesh",
        "//packer/raw:raw_skeleton",
        "//packer/raw:raw_source",
        "//packer/support:diagnostics",
        "//packer/support:text",
    ],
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
