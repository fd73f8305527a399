load("//toolchains/web:typescript.bzl", "node_binary", "ts_library", "web_site")

package(default_visibility = ["//visibility:public"])

ts_library(
    name = "viewer",
    srcs = glob(["viewer/*.ts"]),
    deps = ["//platform/web"],
)

ts_library(
    name = "game",
    srcs = glob(["game/*.ts"]),
    deps = [":viewer"],
)

ts_library(
    name = "gallery",
    srcs = glob(["gallery/**/*.ts"]),
    deps = [
        ":game",
        ":viewer",
    ],
)

ts_library(
    name = "server",
    srcs = glob(["server/*.ts"]),
    types = ["node"],
)

web_site(
    name = "site",
    srcs = [
        "gallery.css",
        "gallery.html",
        "icon.svg",
        "index.html",
        "style.css",
    ],
    extras = {
        "//examples/gallery:packed": "features",
        "//examples/game:packed": "packed",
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
    },
    texts = [
        "//examples/features:sources",
        "//examples/gallery:project/sinew.json",
        "//examples/playback:playback.cc",
    ],
    deps = [
        ":gallery",
        ":game",
    ],
)

node_binary(
    name = "web_demo",
    main = "server/main.js",
    deps = [
        ":server",
        ":site",
    ],
)
