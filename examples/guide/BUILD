# The game of docs/guide.md. tests/docs checks what it prints.

load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains:sinew.bzl", "sinew_binary")

package(default_visibility = ["//tests/docs:__pkg__"])

exports_files(["art/sinew.json"])

sinew_binary(
    name = "game",
    srcs = ["game.cc"],
    host_only = True,
    deps = [
        "//animation/actors:actor",
        "//animation/jobs:skinning_job",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//partitions:index",
        "//partitions:loader",
    ],
)

genrule(
    name = "hero",
    srcs = ["//examples/game:project/hero.glb"],
    outs = ["art/hero.glb"],
    cmd = "cp $< $@",
    tags = ["manual"],
)

sinew_pack(
    name = "packed",
    srcs = [
        "art/sinew.json",
        ":hero",
    ],
    project = "art",
    tags = ["manual"],
)
