load("//toolchains:sinew.bzl", "sinew_library", "sinew_test")

sinew_library(
    name = "import_testing",
    testonly = True,
    srcs = ["import_testing.cc"],
    hdrs = ["import_testing.h"],
    host_only = True,
    visibility = ["//tests/packer:__subpackages__"],
    deps = [
        "//packer/import",
        "//tests/support:little_endian",
        "@googletest//:gtest",
    ],
)

sinew_test(
    name = "import_test",
    srcs = [
        "bvh_test.cc",
        "gltf_animation_test.cc",
        "gltf_file_test.cc",
        "gltf_mesh_test.cc",
        "real_files_test.cc",
    ],
    data = ["@sinew_test_data//:files"],
    host_only = True,
    deps = [
        ":import_testing",
        "//base/math:quaternion",
        "//packer/import",
        "//packer/support:text",
        "//tests/support:test_data",
    ],
)
