# The packer as WebAssembly, for the demo.

load("//toolchains:sinew.bzl", "sinew_library")
load("//toolchains/web:hosted_wasm.bzl", "hosted_wasm_module")

# The gallery shows it.
exports_files(["pack_source.cc"])

sinew_library(
    name = "pack_source",
    srcs = ["pack_source.cc"],
    hdrs = ["pack_source.h"],
    host_only = True,
    deps = [
        "//animation/assets:animation",
        "//animation/assets:channels",
        "//animation/assets:character",
        "//animation/assets:mesh",
        "//animation/assets:skeleton",
        "//animation/assets:texture",
        "//packer/assets:source_recipes",
        "//packer/compress",
        "//packer/import",
        "//packer/import:source_file",
        "//packer/link",
        "//packer/link:packed_file",
        "//packer/modules:compile_source",
        "//packer/modules:settings",
        "//packer/support:diagnostics",
        "//packer/support:digest",
        "//packer/support:json_writer",
        "//packer/support:text",
        "//packer/tidy:size_check",
    ],
)

hosted_wasm_module(
    name = "packer.wasm",
    srcs = ["module.cc"],
    leave_out = [
        "packer/import/fbx/",
        "packer/support/json_value.cc",
    ],
    library = ":pack_source",
    runtime = [
        "//packer/compress:kernels",
        "//platform/c:sinew",
    ],
    visibility = ["//web_demo:__pkg__"],
)

# Of the C library that the module holds.
genrule(
    name = "emscripten_license",
    srcs = ["@sinew_emscripten//:paths.sh"],
    outs = ["emscripten.txt"],
    cmd = 'source $<; cat "$$SINEW_TOOL_EMSCRIPTEN"/lib/emscripten-*/{LICENSE,system/lib/libc/musl/COPYRIGHT} >$@',
    tags = ["manual"],
    visibility = ["//web_demo:__pkg__"],
)
