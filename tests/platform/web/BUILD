load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains/web:typescript.bzl", "node_binary", "node_test", "ts_library")

package(default_testonly = True)

SOURCES = {
    "project/figure.glb": "//examples/figure:project/figure.glb",
    "project/leg.gltf": "//tests/platform/c:leg.gltf",
}

# A project's sources must lie in its folder.
[
    genrule(
        name = "copy_" + path,
        srcs = [source],
        outs = [path],
        cmd = "cp $< $@",
        tags = ["manual"],
    )
    for path, source in SOURCES.items()
]

sinew_pack(
    name = "packed",
    srcs = glob(["project/*"]) + list(SOURCES),
    project = "project",
    tags = ["manual"],
)

ts_library(
    name = "code",
    srcs = glob(["*.ts"]),
    types = ["node"],
    deps = [
        "//platform/web",
        "//platform/web:code",
    ],
)

node_test(
    name = "web_test",
    data = list(SOURCES) + [
        "manual_test.ts",
        "three_test.ts",
        ":packed",
        "//animation/actors:actor.h",
        "//animation/actors:blueprint.h",
        "//animation/actors:stage.h",
        "//docs:headers.md",
        "//docs:web.md",
        "//packer:sinew",
        "//partitions:loader.h",
        "//platform/c:sinew.h",
        "//platform/c:sinew_actors.h",
        "//platform/c:sinew_transformations.h",
        "//platform/web",
        "//platform/web:src/full/internal/functions.ts",
        "//platform/web:src/internal/functions.ts",
        "@sinew_emscripten//:paths.sh",
        "@sinew_test_data//:files",
    ],
    main = "all_test.js",
    deps = [":code"],
)

node_binary(
    name = "benchmark",
    data = [
        "project/figure.glb",
        "//packer:sinew",
    ],
    main = "benchmark.js",
    deps = [":code"],
)
