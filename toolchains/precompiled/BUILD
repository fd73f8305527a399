load("@bazel_skylib//lib:selects.bzl", "selects")
load("@bazel_skylib//rules:common_settings.bzl", "bool_flag")
load("//toolchains:simd.bzl", "SIMD_TARGETS")
load("//toolchains:sinew.bzl", "COPTS", "FREESTANDING_COPTS", "TEST_COPTS", "kernel_copts")
load(":precompiled.bzl", "precompiled_header")

package(default_visibility = ["//visibility:public"])

# Turn it off to give --per_file_copt, which a precompiled header does not see.
bool_flag(
    name = "precompiled",
    build_setting_default = True,
)

COMPILERS = [
    "clang",
    "emscripten",
]

[
    config_setting(
        name = "used_by_" + compiler,
        define_values = {"sinew_pinned_toolchain": "1"},
        flag_values = {
            ":precompiled": "true",
            "@bazel_tools//tools/cpp:compiler": compiler,
        },
    )
    for compiler in COMPILERS
]

selects.config_setting_group(
    name = "used",
    match_any = ["used_by_" + compiler for compiler in COMPILERS],
)

precompiled_header(
    name = "standard",
    src = "standard.h",
    copts = COPTS,
    tags = ["manual"],
)

precompiled_header(
    name = "test",
    testonly = True,
    src = "test.h",
    hdrs = ["standard.h"],
    copts = COPTS + TEST_COPTS,
    tags = ["manual"],
    deps = ["@googletest//:gtest"],
)

[
    precompiled_header(
        name = "highway_" + target,
        src = "highway.h",
        copts = FREESTANDING_COPTS + kernel_copts(target),
        features = ["freestanding"],
        tags = ["manual"],
        deps = [
            "//toolchains:libc_stubs",
            "@highway",
        ],
    )
    for target in SIMD_TARGETS
]
