load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//studio:__subpackages__"])

sinew_library(
    name = "http",
    srcs = ["http.cc"],
    hdrs = ["http.h"],
    # Not -O0: the linker would take its slow copies of std::string's functions for the whole tool.
    copts = ["-O1"],
    host_only = True,
    deps = [
        "//packer/support:json_writer",
        "@cpp_httplib",
    ],
)

sinew_library(
    name = "page",
    srcs = ["page.cc"],
    hdrs = ["page.h"],
    host_only = True,
    deps = [
        ":http",
    ],
)

genrule(
    name = "embed",
    srcs = [
        "embed.sh",
        "//studio/web:site",
    ],
    outs = ["embedded_page.cc"],
    cmd = "bash $(location embed.sh) $(location //studio/web:site) >$@",
)

sinew_library(
    name = "embedded_page",
    srcs = ["embedded_page.cc"],
    host_only = True,
    tags = ["no-tidy"],
    deps = [":page"],
)

sinew_library(
    name = "server",
    srcs = [
        "api.cc",
        "guard.cc",
        "serve.cc",
        "state_folder.cc",
        "upload.cc",
    ],
    hdrs = [
        "api.h",
        "guard.h",
        "serve.h",
        "state_folder.h",
        "upload.h",
    ],
    host_only = True,
    deps = [
        ":http",
        ":page",
        "//packer/cli:commands",
        "//packer/import:source_file",
        "//packer/support:diagnostics",
        "//packer/support:digest",
        "//packer/support:files",
        "//packer/support:json_writer",
        "//packer/support:text",
        "//studio/catalog",
        "//studio/catalog:answers",
        "//studio/catalog:background",
        "//studio/catalog:packager",
        "//studio/catalog:workspace",
        "//studio/edit:editor",
        "//studio/edit:paths",
    ],
)
