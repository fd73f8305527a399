# The project that the demo's gallery plays: the game's cast, and some props.

load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains:sinew.bzl", "sinew_binary", "sinew_genrule")

sinew_binary(
    name = "write_props",
    srcs = glob(["props/*"]),
    host_only = True,
    deps = [
        "//base/math:matrix",
        "//base/math:transform",
        "//base/math:trigonometry",
        "//examples/figure:gltf",
        "//examples/figure:take",
        "//packer/raw:raw_source",
    ],
)

sinew_genrule(
    name = "props",
    outs = [
        "project/banner.glb",
        "project/crown.glb",
        "project/torch.glb",
        "project/tower.glb",
    ],
    cmd = "$(execpath :write_props) $(RULEDIR)/project",
    tags = ["manual"],
    tools = [":write_props"],
)

genrule(
    name = "cast",
    srcs = ["//examples/game:sources"],
    outs = [
        "project/goblin.glb",
        "project/hero.glb",
        "project/orc.glb",
        "project/troll.glb",
    ],
    cmd = "cp $(SRCS) $(RULEDIR)/project",
    tags = ["manual"],
)

sinew_pack(
    name = "packed",
    srcs = [
        "project/sinew.json",
        ":cast",
        ":props",
    ],
    project = "project",
    tags = ["manual"],
    visibility = ["//web_demo:__pkg__"],
)

exports_files(["project/sinew.json"])
