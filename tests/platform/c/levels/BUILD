load("@rules_cc//cc:defs.bzl", "cc_test")
load("//toolchains:pack.bzl", "sinew_pack")

BYTE_ORDERS = [
    "little",
    "big",
]

[
    sinew_pack(
        name = order,
        srcs = [
            "hint.txt",
            "sinew.json",
        ],
        byte_order = order,
        project = ".",
    )
    for order in BYTE_ORDERS
]

cc_test(
    name = "levels_test",
    size = "small",
    srcs = ["levels_test.c"],
    args = ["$(rootpath %s)" % order for order in BYTE_ORDERS],
    copts = [
        "-std=c99",
        "-pedantic-errors",
    ],
    data = BYTE_ORDERS,
    deps = ["//platform/c:sinew_hosted"],
)
