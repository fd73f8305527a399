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
    name = "page_test",
    size = "medium",
    timeout = "long",
    data = [
        "//examples/figure:packed",
        "//examples/figure:project/giant.bvh",
        "//examples/figure:project/sinew.json",
        "//examples/figure:sources",
        "//examples/game:project/hero.glb",
        "//examples/module:sinew_with_studio",
        "//studio:sinew",
    ],
    env_inherit = [
        "PATH",
        "SINEW_CHROMIUM",
    ],
    main = "all_test.js",
    deps = [":code"],
)

node_binary(
    name = "take_pictures",
    data = ["//studio:sinew"],
    main = "take_pictures.js",
    deps = [":code"],
)
