# The runtime as four modules: in full or for playback alone, and with and without SIMD. They
# share one build of it, and each replaces only the objects in which it differs.

load("@rules_cc//cc:defs.bzl", "cc_library")
load("//toolchains:sinew.bzl", "FREESTANDING_COPTS", "kernel_copts")
load("//toolchains/web:wasm.bzl", "wasm_module")
load(":sources.bzl", "sources_of")

package(
    default_visibility = ["//platform/web:__pkg__"],
    features = ["freestanding"],
)

cc_library(
    name = "environment",
    srcs = ["environment.cc"],
    copts = FREESTANDING_COPTS,
    target_compatible_with = ["@platforms//cpu:wasm32"],
    visibility = ["//web_demo/conformance:__pkg__"],
    deps = [
        "//base/internal:utility",
        "//base/memory:heap",
        "//platform/c:sinew",
    ],
)

sources_of(
    name = "kernels",
    ending = "_kernel.cc",
    library = "//platform/c:sinew",
    tags = ["manual"],
)

# Emulated vectors, under the names by which the rest of the runtime calls SIMD128's kernels.
cc_library(
    name = "kernels_without_simd",
    srcs = [":kernels"],
    copts = FREESTANDING_COPTS + kernel_copts("emulated") + [
        "-USINEW_SIMD_TARGET",
        "-DSINEW_SIMD_TARGET=wasm",
    ],
    tags = ["manual"],
    visibility = ["//web_demo/conformance:__pkg__"],
    deps = [
        "//platform/c:sinew",
        "//toolchains:libc_stubs",
    ],
)

sources_of(
    name = "types",
    ending = "/standard_types.cc",
    library = "//platform/c:sinew",
    tags = ["manual"],
)

cc_library(
    name = "types_without_transformations",
    srcs = [":types"],
    copts = FREESTANDING_COPTS + ["-DSINEW_WITHOUT_TRANSFORMATIONS"],
    tags = ["manual"],
    deps = ["//platform/c:sinew"],
)

[
    genrule(
        name = name + "_exports",
        srcs = ["//platform/web:src/internal/functions.ts"] + more,
        outs = [name + "_exports.txt"],
        cmd = "grep -oh 'sinew_[a-z_]*(' $(SRCS) | tr -d '(' >$@",
        tags = ["manual"],
    )
    for name, more in [
        (
            "full",
            ["//platform/web:src/full/internal/functions.ts"],
        ),
        ("playback", []),
    ]
]

[
    wasm_module(
        name = name + ("" if simd else "-no-simd") + ".wasm",
        library = ":environment",
        replacements = types + ([] if simd else [":kernels_without_simd"]),
        simd = simd,
        exports = name + "_exports",
    )
    for name, types in [
        ("full", []),
        (
            "playback",
            [":types_without_transformations"],
        ),
    ]
    for simd in [
        True,
        False,
    ]
]
