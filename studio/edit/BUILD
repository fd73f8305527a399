load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = [
    "//studio:__subpackages__",
    "//tests:__subpackages__",
])

sinew_library(
    name = "editor",
    hdrs = ["editor.h"],
    host_only = True,
    deps = [
        "//packer/link:asset_graph",
        "//packer/modules:module",
        "//packer/project",
        "//packer/support:diagnostics",
    ],
)
