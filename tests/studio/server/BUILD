load("//toolchains/web:typescript.bzl", "node_binary", "node_test", "ts_library")

package(default_testonly = True)

ts_library(
    name = "code",
    srcs = glob(["*.ts"]),
    types = ["node"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//studio/web:code",
        "//tests/web_demo:code",
    ],
)

node_test(
    name = "server_test",
    size = "medium",
    data = [
        "//examples/figure:project/giant.bvh",
        "//examples/figure:project/sinew.json",
        "//examples/figure:sources",
        "//examples/module:sinew_with_studio",
        "//packer:sinew",
        "//studio:sinew",
    ],
    main = "all_test.js",
    deps = [":code"],
)

node_binary(
    name = "benchmark",
    data = ["//studio:sinew"],
    main = "benchmark.js",
    deps = [":code"],
)
