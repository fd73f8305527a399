load("@rules_cc//cc:defs.bzl", "cc_test")
load("//toolchains:pack.bzl", "sinew_pack")

sinew_pack(
    name = "arm",
    srcs = ["//examples/playback:arm.bvh"],
)

cc_test(
    name = "player_test",
    size = "small",
    srcs = ["player.cc"],
    args = ["$(rootpath :arm)"],
    copts = ["-fno-exceptions"],
    data = [":arm"],
    linkstatic = True,
    # The promise is for one SIMD target: --config=sse4, avx2 or avx512.
    target_compatible_with = select({
        "//toolchains:simd_avx2": [],
        "//toolchains:simd_avx512": [],
        "//toolchains:simd_sse4": [],
        "//conditions:default": ["@platforms//:incompatible"],
    }) + ["//toolchains/cc:is_linux-x86_64"],
    deps = [
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//animation/modules:core_types",
        "//base/memory:heap",
        "//partitions:index",
        "//partitions:loader",
        "//platform:file_stream",
    ],
)
