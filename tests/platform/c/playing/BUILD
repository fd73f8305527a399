load("@rules_cc//cc:defs.bzl", "cc_library", "cc_test")
load("//tests/platform/c:c99.bzl", "C99")
load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains:sinew.bzl", "sinew_library")

sinew_library(
    name = "game",
    testonly = True,
    hdrs = ["game.h"],
    deps = ["//tests/platform/c:testing"],
)

cc_library(
    name = "program",
    testonly = True,
    srcs = glob(["*.c"]),
    copts = C99,
    visibility = ["//tests/docs:__pkg__"],
    deps = [":game"],
    alwayslink = True,
)

# A project's sources must lie in its folder.
genrule(
    name = "leg",
    srcs = ["//tests/platform/c:leg.gltf"],
    outs = ["leg.gltf"],
    cmd = "cp $< $@",
)

[
    (
        sinew_pack(
            name = order,
            srcs = [
                "arm.bvh",
                "leg.gltf",
                "sinew.json",
            ],
            byte_order = order,
            project = ".",
        ),
        cc_test(
            name = "playing_%s_endian_test" % order,
            size = "small",
            args = ["$(rootpath %s)" % order],
            data = [order],
            deps = [":program"],
        ),
    )
    for order in [
        "little",
        "big",
    ]
]
