load("//toolchains:sinew.bzl", "sinew_genrule")
load("//toolchains/web:typescript.bzl", "node_binary", "ts_library", "web_site")

package(default_visibility = ["//toolchains:web_demo_and_above"])

ts_library(
    name = "viewer",
    srcs = glob(["viewer/*.ts"]),
    deps = ["//platform/web"],
)

ts_library(
    name = "page",
    srcs = glob(["page/*.ts"]),
)

ts_library(
    name = "game",
    srcs = glob(["game/*.ts"]),
    deps = [
        ":page",
        ":viewer",
    ],
)

ts_library(
    name = "gallery",
    srcs = glob(["gallery/**/*.ts"]),
    deps = [
        ":packer",
        ":page",
        ":viewer",
    ],
)

ts_library(
    name = "server",
    srcs = glob(["server/*.ts"]),
    types = ["node"],
    deps = [":packer"],
)

ts_library(
    name = "packer",
    srcs = glob(["packer/*.ts"]),
)

# What the page Project shows, unless the server is given another.
sinew_genrule(
    name = "example_project",
    srcs = ["//examples/game:packed"],
    outs = ["project.json"],
    cmd = """contents=$$($(execpath //packer:sinew) inspect --json $(execpath //examples/game:packed))
echo '{"name": "The example game", "folder": "packed", "warnings": [], "contents":' "$$contents}" >$@""",
    tags = ["manual"],
    tools = ["//packer:sinew"],
)

web_site(
    name = "site",
    srcs = [
        "gallery.css",
        "gallery.html",
        "icon.svg",
        "index.html",
        "project.json",
        "style.css",
    ] + glob(["pictures/*"]),
    extras = {
        "//examples/figure:packed": "crowd/packed",
        "//examples/figure:project/figure.glb": "crowd/figure.glb",
        "//examples/gallery:packed": "features",
        "//examples/game:packed": "packed",
        "//examples/game:project/hero.glb": "samples/hero.glb",
        "//packer/web:emscripten_license": "licenses/emscripten.txt",
        "//packer/web:packer.wasm": "wasm/packer.wasm",
        "//web_demo/conformance:conformance-no-simd.wasm": "conformance/no-simd.wasm",
        "//web_demo/conformance:conformance.wasm": "conformance/simd.wasm",
        "//web_demo/conformance:native": "conformance/native.txt",
        "@fast_float//:license": "licenses/fast_float.txt",
        "@nlohmann_json//:license": "licenses/nlohmann_json.txt",
        "@xxhash//:license": "licenses/xxhash.txt",
    },
    package_files = {
        "sinew/LICENSE": "licenses/sinew.txt",
        "sinew/wasm/LICENSE.highway": "licenses/highway.txt",
        "sinew/wasm/full-no-simd.wasm": "wasm/full-no-simd.wasm",
        "sinew/wasm/full.wasm": "wasm/full.wasm",
        "three/LICENSE": "licenses/three.txt",
    },
    scripts = {
        "gallery": "gallery/main.js",
        "game": "game/main.js",
        "packer_worker": "packer/worker.js",
    },
    texts = [
        "gallery/crowd/sinew_crowd.ts",
        "gallery/pages/project.ts",
        "//examples/features:sources",
        "//examples/gallery:project/sinew.json",
        "//packer/web:pack_source.cc",
        "//examples/playback:playback.cc",
        "//tests/conformance:main.cc",
    ],
    deps = [
        ":gallery",
        ":game",
    ],
)

node_binary(
    name = "web_demo",
    data = ["//packer:sinew"],
    main = "server/main.js",
    deps = [
        ":server",
        ":site",
    ],
)
