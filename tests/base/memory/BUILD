load("//toolchains:sinew.bzl", "sinew_library", "sinew_test")

sinew_library(
    name = "fail_each_call",
    testonly = True,
    hdrs = ["fail_each_call.h"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//base/memory:tracking_allocator",
        "//platform:default_allocator",
        "@googletest//:gtest",
    ],
)

sinew_test(
    name = "memory_test",
    srcs = glob(["*_test.cc"]),
    deps = [
        ":fail_each_call",
        "//base/internal:utility",
        "//base/memory:allocator",
        "//base/memory:arena",
        "//base/memory:heap",
        "//base/memory:tracking_allocator",
        "//platform:default_allocator",
    ],
)
