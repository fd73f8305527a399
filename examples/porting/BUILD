load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains:sinew.bzl", "sinew_binary")

sinew_binary(
    name = "porting",
    srcs = ["porting.cc"],
    host_only = True,
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//base/io:stream",
        "//base/memory:allocator",
        "//partitions:index",
        "//platform/conformance",
        "//tests/conformance:character",
    ],
)

sinew_pack(
    name = "arm",
    srcs = ["//examples/playback:arm.bvh"],
    tags = ["manual"],
)

sh_test(
    name = "porting_test",
    size = "small",
    srcs = ["porting"],
    args = ["$(rootpath :arm)"],
    data = [":arm"],
)
