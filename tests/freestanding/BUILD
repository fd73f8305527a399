# Every core library has a NAME_freestanding_test beside it: see //toolchains/freestanding.

load("@rules_cc//cc:defs.bzl", "cc_library")
load("//toolchains:sinew.bzl", "sinew_test")

cc_library(
    name = "engine",
    hdrs = glob(["engine/base/*.h"]),
    includes = ["engine"],
)

sinew_test(
    name = "consumer_test",
    srcs = ["consumer_test.cc"],
    deps = [
        ":engine",
        "//base:status",
        "//base/containers:span",
    ],
)
