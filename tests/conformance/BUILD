load("//toolchains:sinew.bzl", "sinew_binary", "sinew_core_library", "sinew_genrule", "sinew_library", "sinew_test")
load(":rebuilt_library.bzl", "rebuilt_library")

exports_files(["main.cc"])

sinew_library(
    name = "make_character",
    srcs = [
        "character_project.cc",
        "make_character.cc",
    ],
    hdrs = [
        "character_project.h",
        "make_character.h",
    ],
    host_only = True,
    visibility = ["//tests/fuzz:__pkg__"],
    deps = [
        "//packer/raw:raw_source",
        "//platform/conformance:dice",
    ],
)

sinew_binary(
    name = "embed_character",
    srcs = ["embed_character.cc"],
    host_only = True,
    deps = [
        ":make_character",
        "//packer:compile_partition",
    ],
)

sinew_genrule(
    name = "character_source",
    outs = ["character.cc"],
    cmd = "$(execpath :embed_character) >$@",
    tools = [":embed_character"],
)

sinew_core_library(
    name = "character",
    srcs = ["character.cc"],
    hdrs = ["character.h"],
    visibility = ["//visibility:public"],
)

sinew_binary(
    name = "conformance",
    srcs = ["main.cc"],
    visibility = ["//visibility:public"],
    deps = [
        ":character",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//base/io:byte_order",
        "//partitions:index",
        "//platform:default_allocator",
        "//platform:file_stream",
        "//platform/conformance",
    ],
)

# Each test brings its own build of `:runtime`.
sinew_library(
    name = "helpers",
    testonly = True,
    hdrs = [
        "float_modes.h",
        "play.h",
    ],
    deps = [":character"],
)

sinew_core_library(
    name = "runtime",
    deps = [
        "//base/memory:heap",
        "//platform/conformance",
    ],
)

sinew_test(
    name = "conformance_test",
    size = "medium",
    srcs = ["conformance_test.cc"],
    host_only = True,
    deps = [
        ":helpers",
        ":make_character",
        ":runtime",
        "//packer:compile_partition",
        "//platform:default_allocator",
    ],
)

# Building the runtime again takes time, and would tell the sanitizers nothing new.
UNLESS_SANITIZED = select({
    "//toolchains:sanitized": ["@platforms//:incompatible"],
    "//conditions:default": [],
})

# Even the kernels, which is sound because no other SIMD target is linked.
rebuilt_library(
    name = "runtime_at_o0",
    library = ":runtime",
    per_file_copts = [".*@-O0"],
    simd = select({
        "//toolchains:simd_auto_x86_64": "sse4",
        "//conditions:default": "",
    }),
    target_compatible_with = UNLESS_SANITIZED,
)

# As in a workspace that gives -ffast-math to everything.
rebuilt_library(
    name = "runtime_in_fast_math_workspace",
    copts = ["-ffast-math"],
    library = ":runtime",
    target_compatible_with = UNLESS_SANITIZED,
)

# Without __SSE__, base/simd/float_mode.h takes the CPU to have no modes.
rebuilt_library(
    name = "loose_runtime",
    library = ":runtime",
    per_file_copts = [".*@-U__SSE__,-fassociative-math,-fno-signed-zeros,-fno-trapping-math"],
    simd = "emulated",
    target_compatible_with = UNLESS_SANITIZED + ["@platforms//cpu:x86_64"],
)

[
    sinew_test(
        name = name,
        size = "large",  # At -O0, under an emulator.
        srcs = ["same_bits_test.cc"],
        deps = [
            ":helpers",
            runtime,
        ],
    )
    for name, runtime in {
        "same_bits_at_o0_test": ":runtime_at_o0",
        "same_bits_test": ":runtime",
    }.items()
]

[
    sinew_test(
        name = name,
        size = "large",
        srcs = ["fast_math_game_test.cc"],
        copts = [
            "-O0",
            "-ffp-contract=fast",
            "-ffast-math",
        ],
        linkopts = ["-ffast-math"],
        deps = [
            ":helpers",
            runtime,
        ],
    )
    for name, runtime in {
        "fast_math_game_at_o0_test": ":runtime_at_o0",
        "fast_math_workspace_test": ":runtime_in_fast_math_workspace",
    }.items()
]

sinew_test(
    name = "loose_build_test",
    srcs = ["loose_build_test.cc"],
    host_only = True,
    deps = [
        ":helpers",
        ":loose_runtime",
    ],
)
