load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "feet_and_head_test",
    srcs = [
        "actors_test.cc",
        "jobs_test.cc",
        "puppet.h",
    ],
    data = [
        "//examples/figure:project/figure.glb",
        "//packer:sinew",
        "@sinew_test_data//:files",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        "//examples/figure",
    ],
)
