# The conformance program for the page Same bits: as two modules, linked from the objects of
# --config=wasm and of the npm package, and what it prints on this machine.

load("@rules_cc//cc:defs.bzl", "cc_library")
load("//toolchains:sinew.bzl", "FREESTANDING_COPTS", "sinew_genrule")
load("//toolchains/web:wasm.bzl", "wasm_module")

package(
    default_visibility = ["//web_demo:__pkg__"],
    features = ["freestanding"],
)

cc_library(
    name = "module",
    srcs = ["module.cc"],
    copts = FREESTANDING_COPTS,
    target_compatible_with = ["@platforms//cpu:wasm32"],
    deps = [
        "//base/io:stream",
        "//base/memory:heap",
        "//platform/conformance",
        "//platform/web/wasm:environment",  # For memcmp.
        "//tests/conformance:character",
    ],
)

wasm_module(
    name = "conformance.wasm",
    exports = "exports.txt",
    library = ":module",
)

wasm_module(
    name = "conformance-no-simd.wasm",
    exports = "exports.txt",
    library = ":module",
    replacements = ["//platform/web/wasm:kernels_without_simd"],
    simd = False,
)

# Without its times, which no two runs share.
sinew_genrule(
    name = "native",
    outs = ["native.txt"],
    cmd = "$(execpath //tests/conformance) | sed 's/ *[0-9]* ns$$//' >$@",
    tags = ["manual"],
    tools = ["//tests/conformance"],
)
