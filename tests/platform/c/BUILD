load("@rules_cc//cc:defs.bzl", "cc_library", "cc_test")
load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains:sinew.bzl", "sinew_library")
load(":c99.bzl", "C99")

sinew_library(
    name = "testing_header",
    testonly = True,
    hdrs = ["testing.h"],
    deps = ["//platform/c:sinew_hosted"],
)

cc_library(
    name = "testing",
    testonly = True,
    srcs = ["testing.c"],
    copts = C99,
    visibility = [":__subpackages__"],
    deps = [":testing_header"],
)

cc_library(
    name = "program",
    testonly = True,
    srcs = ["main.c"] + glob(["*_test.c"]),
    copts = C99,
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
