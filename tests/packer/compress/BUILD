load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "compress_test",
    srcs = [
        "compress_test.cc",
        "promise.cc",
        "promise.h",
    ],
    host_only = True,
    deps = [
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:sample_job",
        "//packer/compress",
        "//tests/support:exact_source",
        "//tests/support:random_clips",
        "//tests/support:random_skeletons",
        "//tests/support:simd_targets",
        "//tests/support:worst",
    ],
)
