load("//toolchains/web:typescript.bzl", "node_test", "ts_library")

package(default_testonly = True)

ts_library(
    name = "code",
    srcs = ["trash_test.ts"],
    types = ["node"],
    deps = ["//tests/compatibility/v1:code"],
)

node_test(
    name = "trash_test",
    data = [
        "//studio:sinew",
        "//tests/compatibility/v1:trash",
    ],
    main = "trash_test.js",
    deps = [":code"],
)
