load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "ticks_test",
    srcs = ["ticks_test.cc"],
    deps = ["//base:ticks"],
)
