load("//toolchains:sinew.bzl", "sinew_binary", "sinew_test")

sinew_test(
    name = "edit_test",
    srcs = [
        "edited_project.cc",
        "edited_project.h",
        "editor_test.cc",
        "properties_test.cc",
    ],
    host_only = True,
    deps = [
        "//animation/assets:group",
        "//packer:built_in_modules",
        "//packer/link:placement",
        "//packer/modules:field_parts",
        "//packer/pipeline:compiled_project",
        "//packer/support:edited_json",
        "//packer/support:files",
        "//packer/support:records",
        "//studio/edit:disk",
        "//studio/edit:editor",
        "//studio/edit:spread_file",
        "//studio/edit:value_text",
        "//tests/support:contains",
        "//tests/support:scratch_folder",
    ],
)

sinew_binary(
    name = "edit_benchmark",
    srcs = ["edit_benchmark.cc"],
    host_only = True,
    deps = [
        "//animation/assets:animation",
        "//animation/assets:channels",
        "//animation/assets:skeleton",
        "//packer:built_in_modules",
        "//packer/support:files",
        "//studio/edit:editor",
    ],
)
