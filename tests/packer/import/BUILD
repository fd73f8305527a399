load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "import_test",
    srcs = [
        "bvh_test.cc",
        "gltf_animation_test.cc",
        "gltf_file_test.cc",
        "gltf_mesh_test.cc",
        "import_testing.cc",
        "import_testing.h",
        "real_files_test.cc",
    ],
    data = ["@sinew_test_data//:files"],
    host_only = True,
    deps = [
        "//base/math:quaternion",
        "//packer/import",
        "//packer/support:text",
        "//tests/support:test_data",
    ],
)
