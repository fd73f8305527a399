load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "physics_test",
    srcs = [
        "jobs_test.cc",
        "ragdoll_test.cc",
        "springs_test.cc",
    ],
    host_only = True,
    tags = ["starts_programs"],
    deps = [
        "//tests/animation/actors:world",
    ],
)
