load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "asset_stream_test",
    srcs = ["asset_stream_test.cc"],
    deps = [
        "//platform/android:asset_stream",
        "//platform/android:sinew_android",
    ],
)
