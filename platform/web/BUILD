load("//toolchains:version.bzl", "VERSION")
load("//toolchains/web:typescript.bzl", "npm_package", "ts_library")

package(default_visibility = ["//toolchains:platform_and_above"])

exports_files([
    "src/full/internal/functions.ts",
    "src/internal/functions.ts",
])

ts_library(
    name = "code",
    srcs = glob(["src/**/*.ts"]),
    visibility = ["//tests/platform/web:__pkg__"],
)

genrule(
    name = "manifest",
    srcs = ["package.json.in"],
    outs = ["package.json"],
    cmd = "sed s/@VERSION@/%s/ $< >$@" % VERSION,
    tags = ["manual"],
)

npm_package(
    name = "web",
    package_name = "sinew",
    srcs = [
        ":code",
        ":manifest",
        "//platform/web/wasm:full.wasm",
        "//platform/web/wasm:full-no-simd.wasm",
        "//platform/web/wasm:playback.wasm",
        "//platform/web/wasm:playback-no-simd.wasm",
    ],
    bundles = [
        "src/full/index.js",
        "src/index.js",
    ],
    extras = {
        "//:LICENSE": "LICENSE",
        "//docs:web.md": "README.md",
        "@highway//:license": "wasm/LICENSE.highway",
    },
    tarball = "sinew.tgz",
)
