load("//toolchains/web:typescript.bzl", "node_binary", "node_test", "ts_library")

package(default_testonly = True)

ts_library(
    name = "code",
    srcs = glob(["*.ts"]),
    types = ["node"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//web_demo:gallery",
        "//web_demo:game",
        "//web_demo:server",
    ],
)

node_test(
    name = "demo_test",
    size = "medium",
    env_inherit = [
        "PATH",
        "SINEW_CHROMIUM",
    ],
    main = "all_test.js",
    deps = [
        ":code",
        "//web_demo:site",
    ],
)

node_test(
    name = "gallery_test",
    size = "medium",
    env_inherit = [
        "PATH",
        "SINEW_CHROMIUM",
    ],
    main = "gallery_test.js",
    deps = [
        ":code",
        "//web_demo:site",
    ],
)

node_binary(
    name = "take_pictures",
    main = "take_pictures.js",
    deps = [
        ":code",
        "//web_demo:site",
    ],
)
