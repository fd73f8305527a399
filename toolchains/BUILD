load("@bazel_skylib//lib:selects.bzl", "selects")
load("@bazel_skylib//rules:common_settings.bzl", "string_flag")
load("@rules_cc//cc:defs.bzl", "cc_library")
load(":simd.bzl", "SIMD_DEFINES", "SIMD_TARGETS", "simd_settings")

package(default_visibility = ["//visibility:public"])

# Dependencies point one way, up this list. A package of layer L is visible to "L_and_above". A
# package group can't name other workspaces, so each group is everyone except the layers below.
LAYERS = [
    "base",
    "partitions",
    "animation",
    "platform",
    "packer",
    "web_demo",
    "studio",
]

[
    package_group(
        name = layer + "_and_above",
        packages = ["public"] + ["-//%s/..." % below for below in LAYERS[:index]],
    )
    for index, layer in enumerate(LAYERS)
]

constraint_setting(name = "build_kind")

# A platform other than the one that Bazel runs on. Host-only targets are skipped there.
constraint_value(
    name = "cross",
    constraint_setting = ":build_kind",
)

config_setting(
    name = "cross_to_windows",
    constraint_values = [
        ":cross",
        "@platforms//os:windows",
    ],
)

constraint_setting(name = "libc")

# A toolchain with no C or C++ standard library. Only freestanding targets are built there.
constraint_value(
    name = "no_libc",
    constraint_setting = ":libc",
)

config_setting(
    name = "optimized",
    values = {"compilation_mode": "opt"},
)

constraint_setting(name = "sanitizer")

constraint_value(
    name = "sanitized",
    constraint_setting = ":sanitizer",
)

constraint_value(
    name = "thread_sanitized",
    constraint_setting = ":sanitizer",
)

constraint_setting(name = "coverage")

# The code tells libFuzzer where it has been.
constraint_value(
    name = "fuzzing",
    constraint_setting = ":coverage",
)

config_setting(
    name = "pinned_gcc",
    define_values = {"sinew_pinned_toolchain": "1"},
    flag_values = {"@bazel_tools//tools/cpp:compiler": "gcc"},
)

# Any --config that changes what is compiled.
selects.config_setting_group(
    name = "other_than_default",
    match_any = [
        ":cross",
        ":pinned_gcc",
        ":sanitized",
        ":thread_sanitized",
    ],
)

# Set by bazelw where it provides the compiler.
config_setting(
    name = "pinned_toolchain",
    define_values = {"sinew_pinned_toolchain": "1"},
)

# Pins one SIMD target. "auto" is the CPU's own, and on x86 all three, chosen at run time.
string_flag(
    name = "simd",
    build_setting_default = "auto",
    values = ["auto"] + list(SIMD_TARGETS),
)

simd_settings(flag = ":simd")

cc_library(
    name = "simd_defines",
    defines = SIMD_DEFINES,
)

cc_library(
    name = "libc_stubs",
    hdrs = ["libc_stubs/stdio.h"],
    includes = ["libc_stubs"],
)
