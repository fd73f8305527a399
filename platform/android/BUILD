load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:platform_and_above"])

exports_files(["sinew_android.h"])

sinew_core_library(
    name = "asset_stream",
    srcs = [
        "asset_stream.cc",
        "internal/ndk.h",
    ],
    hdrs = ["asset_stream.h"],
    system_symbols = "AAsset_.*",
    deps = [
        "//base:status",
        "//base/io:stream",
    ],
)

sinew_core_library(
    name = "sinew_android",
    srcs = ["sinew_android.cc"],
    hdrs = ["sinew_android.h"],
    system_symbols = "AAsset_.*",
    deps = [
        ":asset_stream",
        "//platform/c:sinew",
    ],
)
