# Each test builds a small app against a package, as its platform's tools would.

load("@sinew_tools//:paths.bzl", "TOOL_PATHS")

LLVM = TOOL_PATHS.get("llvm", "") + "/bin"

sh_test(
    name = "apple_test",
    size = "small",
    srcs = ["apple_test.sh"],
    args = [
        LLVM,
        "$(rootpath //platform/apple:Sinew)",
    ],
    data = ["//platform/apple:Sinew"],
)

sh_test(
    name = "android_test",
    size = "small",
    srcs = ["android_test.sh"],
    args = [
        LLVM,
        "$(rootpath //platform/android/package:sinew.aar)",
        TOOL_PATHS.get("bazel", "") + "/bin/zipper",
    ],
    data = [
        "//platform/android/package:sinew.aar",
    ],
)
