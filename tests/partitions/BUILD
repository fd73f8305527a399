load("//toolchains:sinew.bzl", "sinew_library", "sinew_test")

sinew_library(
    name = "test_assets",
    hdrs = [
        "test_assets.h",
        "test_partitions.h",
    ],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//base/hash:checksum",
        "//base/io:stream",
        "//packer/link:asset_writer",
        "//packer/link:compiled_asset",
        "//packer/link:partition_writer",
        "//partitions:asset_reader",
        "//partitions:asset_type",
        "//partitions:type_registry",
    ],
)

sinew_test(
    name = "partitions_test",
    srcs = [
        "asset_reader_test.cc",
        "index_test.cc",
        "loader_test.cc",
        "reload_test.cc",
    ],
    deps = [
        ":test_assets",
        "//base/memory:arena",
        "//packer/link:aligned_bytes",
        "//packer/link:asset_writer",
        "//packer/link:loaded_asset",
        "//partitions:asset_reader",
        "//partitions:index",
        "//partitions:loader",
        "//tests/base/memory:fail_each_call",
    ],
)
