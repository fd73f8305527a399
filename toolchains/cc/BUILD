load("@rules_cc//cc:defs.bzl", "cc_toolchain")
load("@sinew_tools//:paths.bzl", "TOOL_PATHS")
load(":config.bzl", "cc_config")

L = TOOL_PATHS["llvm"]

cc_config(
    name = "linux-x86_64_config",
    binutils = L + "/bin/llvm-",
    compile_flags = ["-fPIC"],
    compiler = "clang",
    cpu = "x86_64",
    driver = L + "/bin/clang",
    flags = [
        "--no-default-config",
        "--target=x86_64-conda-linux-gnu",
        "--sysroot=" + L + "/x86_64-conda-linux-gnu/sysroot",
    ],
    freestanding_flags = ["-nostdlibinc"],
    include_roots = [L],
    link_flags = [
        "--driver-mode=g++",
        "-fuse-ld=lld",
        "-static-libstdc++",
        "-static-libgcc",
        "-pthread",
    ],
    warning_flags = ["-Wimplicit-fallthrough"],
)

filegroup(name = "none")

cc_toolchain(
    name = "cc",
    all_files = ":none",
    compiler_files = ":none",
    dwp_files = ":none",
    linker_files = ":none",
    objcopy_files = ":none",
    strip_files = ":none",
    toolchain_config = ":linux-x86_64_config",
)

toolchain(
    name = "t",
    target_compatible_with = ["@platforms//cpu:x86_64"],
    toolchain = ":cc",
    toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
)
