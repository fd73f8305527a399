load("//toolchains:sinew.bzl", "sinew_test")
load(":sources.bzl", "compiled_sources")

# The targets that the docs quote. Each must be visible here, and part of `//...` on the host.
compiled_sources(
    name = "quoted",
    testonly = True,
    targets = [
        "//examples/c:play",
        "//examples/features:blending",
        "//examples/features:foot_ik",
        "//examples/features:retargeting",
        "//examples/guide:game",
        "//examples/module:game",
        "//examples/module:sinew",
        "//examples/playback",
        "//tests/packer/pipeline:manual_test",
        "//examples/porting",
        "//tests/packer:library_test",
        "//tests/platform/c/playing:program",
    ],
)

sinew_test(
    name = "docs_test",
    srcs = ["docs_test.cc"],
    data = [
        ":quoted",
        "//:README.md",
        "//docs",
        "//examples/guide:art/sinew.json",
        "//examples/guide:game",
        "//examples/guide:packed",
    ],
    host_only = True,
    # Links lead to files all over the checkout, which Bazel cannot list, so no result is kept.
    tags = ["external"],
    deps = ["//tests/support:scratch_folder"],
)
