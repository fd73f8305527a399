load("//toolchains/web:typescript.bzl", "node_test", "ts_library")

package(default_testonly = True)

ts_library(
    name = "code",
    srcs = glob(["*.ts"]),
    types = ["node"],
    deps = [
        "//tests/web_demo:code",
        "//web_demo:packer",
        "//web_demo:server",
    ],
)

node_test(
    name = "files_test",
    size = "medium",
    data = [
        "//packer:sinew",
        "@sinew_test_data//:files",
    ],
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
