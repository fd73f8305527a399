# The example game's assets. A program writes the cast, which is then packed as an artist's would be.

load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains:sinew.bzl", "sinew_binary", "sinew_genrule", "sinew_test")

package(default_visibility = ["//visibility:public"])

sinew_binary(
    name = "write_cast",
    srcs = glob(["cast/*"]),
    host_only = True,
    deps = [
        "//base/math:matrix",
        "//base/math:transform",
        "//examples/figure:directions",
        "//examples/figure:gltf",
        "//examples/figure:take",
        "//packer/raw:raw_source",
    ],
)

sinew_genrule(
    name = "sources",
    outs = [
        "project/hero.glb",
        "project/scene1/orc.glb",
        "project/scene2/goblin.glb",
        "project/scene3/troll.glb",
    ],
    cmd = "$(execpath :write_cast) $(OUTS)",
    tags = ["manual"],
    tools = [":write_cast"],
)

sinew_pack(
    name = "packed",
    srcs = glob(["project/**/sinew.json"]) + [":sources"],
    project = "project",
    tags = ["manual"],
)

sinew_test(
    name = "game_test",
    srcs = ["game_test.cc"],
    data = [":packed"],
    host_only = True,
    deps = [
        "//animation/actors:stage",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//partitions:index",
        "//partitions:loader",
        "//platform:default_allocator",
        "//platform:file_stream",
    ],
)
