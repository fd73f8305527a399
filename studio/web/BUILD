load("//toolchains/web:typescript.bzl", "ts_library", "web_site")

package(default_visibility = [
    "//studio:__subpackages__",
    "//tests:__subpackages__",
])

ts_library(
    name = "code",
    srcs = glob([
        "**/*.ts",
        "**/*.tsx",
    ]),
    deps = ["//web_demo:viewer"],
)

web_site(
    name = "site",
    srcs = ["index.html"],
    bundled_licenses = True,
    extras = {"//web_demo:icon.svg": "icon.svg"},
    package_files = {
        "sinew/wasm/LICENSE.highway": "licenses/highway.txt",
        "sinew/wasm/full-no-simd.wasm": "wasm/full-no-simd.wasm",
        "sinew/wasm/full.wasm": "wasm/full.wasm",
    },
    scripts = {"studio": "main.js"},
    styles = ["base.css"] + glob(["*/**/*.css"]),
    deps = [":code"],
)
