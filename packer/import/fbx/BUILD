load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = [
    "//packer/import:__pkg__",
    "//tests/fuzz:__pkg__",
])

# In the order in which they build on each other.
PARTS = [
    "record",
    "ledger",
    "inflate",
    "binary_parser",
    "text_parser",
    "document",
    "scene",
    "geometry_math",
    "space",
    "tangents",
    "curve",
    "take",
    "node_transform",
    "blend_shapes",
    "skeleton",
    "bake",
    "animation",
    "triangulate",
    "material",
    "skin",
    "surface",
    "mesh",
    "departures",
    "forecast",
]

sinew_library(
    name = "fbx",
    srcs = ["fbx.cc"] + [part + extension for part in PARTS for extension in (".cc", ".h")],
    hdrs = ["fbx.h"],
    host_only = True,
    deps = [
        "//base/math:trigonometry",
        "//packer/import:source_file",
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
        "//packer/support:double_math",
        "//packer/support:number",
        "//packer/support:text",
        "//packer/support:unicode",
        "//packer/support:unique_names",
        "@stb//:stb_image",
    ],
)
