load("//toolchains:sinew.bzl", "sinew_binary")

sinew_binary(
    name = "demo",
    srcs = [
        "canvas.cc",
        "canvas.h",
        "demo.cc",
        "figure.cc",
        "figure.h",
        "terminal.cc",
        "terminal.h",
    ],
    host_only = True,
    visibility = [
        "//:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = [
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//animation/modules:core_types",
        "//base/math:quaternion",
        "//base/math:trigonometry",
        "//base/math:vector",
        "//base/simd:target",
        "//examples/figure:directions",
        "//packer:compile_partition",
        "//packer/raw:raw_source",
        "//partitions:loader",
        "//platform:default_allocator",
    ],
)
