load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "io_test",
    srcs = [
        "archive_test.cc",
        "stream_test.cc",
        "test_streams.h",
    ],
    deps = [
        "//base/io:archive",
        "//base/io:byte_order",
        "//base/io:memory_stream",
        "//base/io:stream",
        "//base/io:sub_stream",
        "//base/memory:tracking_allocator",
        "//platform:default_allocator",
    ],
)
