load("@rules_cc//cc:defs.bzl", "cc_binary")

cc_binary(
    name = "play",
    srcs = ["play.c"],
    copts = [
        "-std=c99",
        "-pedantic-errors",
    ],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//platform/c:sinew",
        "//platform/c:sinew_hosted",
    ],
)
