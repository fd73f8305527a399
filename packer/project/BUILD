load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//toolchains:packer_and_above"])

sinew_library(
    name = "settings_change",
    hdrs = ["settings_change.h"],
    host_only = True,
    deps = ["//packer/modules:settings"],
)

sinew_library(
    name = "project",
    srcs = ["project.cc"],
    hdrs = ["project.h"],
    host_only = True,
    deps = [
        ":settings_change",
        "//packer/modules:settings",
        "//packer/support:diagnostics",
        "//packer/support:pattern",
    ],
)

sinew_library(
    name = "json_value",
    srcs = ["json_value.cc"],
    hdrs = ["json_value.h"],
    host_only = True,
    deps = [
        "//packer/support:diagnostics",
        "//packer/support:number",
        "//packer/support:text",
        "@nlohmann_json",
    ],
)

sinew_library(
    name = "project_file",
    srcs = ["project_file.cc"],
    hdrs = ["project_file.h"],
    host_only = True,
    deps = [
        ":json_value",
        ":project",
        ":settings_change",
        "//packer/support:diagnostics",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "open_project",
    srcs = ["open_project.cc"],
    hdrs = ["open_project.h"],
    host_only = True,
    deps = [
        ":project",
        ":project_file",
        ":settings_change",
        "//packer/import",
        "//packer/support:diagnostics",
        "//packer/support:files",
        "//packer/support:text",
    ],
)

sinew_library(
    name = "compile_project",
    srcs = ["compile_project.cc"],
    hdrs = ["compile_project.h"],
    host_only = True,
    deps = [
        ":project",
        "//packer/import",
        "//packer/link:compiled_asset",
        "//packer/modules:compile_source",
        "//packer/support:diagnostics",
        "//packer/support:pattern",
        "//packer/support:text",
    ],
)
