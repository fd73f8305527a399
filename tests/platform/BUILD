load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "allocators_test",
    srcs = ["allocators_test.cc"],
    deps = [
        "//base/memory:arena",
        "//base/memory:heap",
        "//base/memory:tracking_allocator",
        "//platform:default_allocator",
        "//platform:std_allocator",
        "//tests/base/memory:fail_each_call",
    ],
)

sinew_test(
    name = "file_and_options_test",
    srcs = [
        "file_stream_test.cc",
        "options_test.cc",
    ],
    deps = [
        "//platform:file_stream",
        "//platform:options",
    ],
)
