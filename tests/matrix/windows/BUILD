load("//toolchains:pack.bzl", "sinew_pack")

SOURCES = [
    "//examples/playback:arm.bvh",
    "//tests/platform/c:leg.gltf",
]

ON_WINDOWS = ["//toolchains/cc:is_windows"]

sinew_pack(
    name = "packed_by_the_host",
    srcs = SOURCES,
    target_compatible_with = ON_WINDOWS,
)

PROGRAMS_AND_FILES = [
    "//toolchains/cc:emulator",
    "//packer:sinew",
    ":packed_by_the_host",
] + SOURCES

sh_test(
    name = "same_bytes_test",
    size = "small",
    srcs = ["same_bytes_test.sh"],
    args = ["$(rootpath %s)" % label for label in PROGRAMS_AND_FILES],
    data = PROGRAMS_AND_FILES,
    target_compatible_with = ON_WINDOWS,
)
