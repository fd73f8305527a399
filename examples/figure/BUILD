# The project that the examples play. Its sources are written by a program, and then packed as an
# artist's would be.

load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains:sinew.bzl", "sinew_binary", "sinew_genrule", "sinew_library")

package(default_visibility = ["//visibility:public"])

sinew_library(
    name = "directions",
    hdrs = ["directions.h"],
    host_only = True,
    deps = ["//base/math:quaternion"],
)

sinew_library(
    name = "take",
    hdrs = ["take.h"],
    host_only = True,
    deps = [
        "//base/math:transform",
        "//packer/raw:raw_source",
    ],
)

sinew_library(
    name = "gltf",
    srcs = ["gltf.cc"],
    hdrs = ["gltf.h"],
    host_only = True,
    deps = [
        "//base/math:box",
        "//packer/raw:raw_source",
    ],
)

sinew_library(
    name = "figure",
    srcs = [
        "body.cc",
        "clips.cc",
    ],
    hdrs = ["figure.h"],
    host_only = True,
    deps = [
        ":directions",
        ":take",
        "//base/math:matrix",
        "//base/math:transform",
        "//base/math:trigonometry",
        "//packer/raw:raw_source",
    ],
)

sinew_binary(
    name = "write_sources",
    srcs = ["write_sources.cc"],
    host_only = True,
    deps = [
        ":figure",
        ":gltf",
    ],
)

sinew_genrule(
    name = "sources",
    outs = [
        "project/figure.glb",
        "project/sword.glb",
    ],
    cmd = "$(execpath :write_sources) $(OUTS)",
    tags = ["manual"],
    tools = [":write_sources"],
)

sinew_pack(
    name = "packed",
    srcs = [
        "project/giant.bvh",
        "project/sinew.json",
        ":sources",
    ],
    project = "project",
    tags = ["manual"],
)
