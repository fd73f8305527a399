load("@rules_cc//cc:defs.bzl", "cc_library", "cc_test")
load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains:sinew.bzl", "sinew_library")

sinew_library(
    name = "testing",
    testonly = True,
    hdrs = ["testing.h"],
    deps = ["//platform/c:sinew"],
)

cc_library(
    name = "program",
    testonly = True,
    srcs = glob(["*.c"]),
    copts = [
        "-std=c99",
        "-pedantic-errors",
        "-Wstrict-prototypes",
    ],
    deps = [
        ":testing",
        "//platform/c:sinew_hosted",
    ],
    alwayslink = True,
)

BYTE_ORDERS = [
    "little",
    "big",
]

[
    sinew_pack(
        name = "leg_" + order,
        srcs = ["leg.gltf"],
        byte_order = order,
    )
    for order in BYTE_ORDERS
]

[
    cc_test(
        name = "c_api_%s_endian_test" % order,
        size = "small",
        args = ["$(rootpath leg_%s)" % order],
        data = ["leg_" + order],
        deps = [":program"],
    )
    for order in BYTE_ORDERS
]

exports_files(["leg.gltf"])
