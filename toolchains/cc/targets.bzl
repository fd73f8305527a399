"""The machines that Sinew is built for: a platform, a C++ toolchain and an emulator for each.

To add one, write its entry here, its tools in tools.sh and its --config in .bazelrc.
"""

load("@rules_cc//cc:defs.bzl", "cc_toolchain")
load("@sinew_tools//:paths.bzl", "TOOL_PATHS")
load(":config.bzl", "cc_config")
load(":emulator.bzl", "emulator")

_CLANG = {
    "compiler": "clang",
    "driver": "{llvm}/bin/clang",
    "freestanding_flags": ["-nostdlibinc"],
    "warning_flags": ["-Wimplicit-fallthrough"],
}
_CLANG_LINK = ["--driver-mode=g++", "-fuse-ld=lld"]

def _gcc(driver, own_headers):
    return {
        "compiler": "gcc",
        "driver": driver,
        # The macro stops GCC's <limits.h> from looking for the C library's.
        "freestanding_flags": ["-nostdinc", "-D_LIBC_LIMITS_H_"] + [
            "-isystem%s/%s" % (own_headers, folder)
            for folder in ["include", "include-fixed"]
        ],
        "warning_flags": ["-Wno-psabi"],
    }

# `os` and `cpu` are names in @platforms, and `emulator` is the command that runs a program. The
# other fields are cc_config's. `{NAME}` is the folder of a tool in tools.sh.
_TARGETS = {
    # An old glibc and a static libstdc++, so that the tool runs on any Linux.
    "linux-x86_64": _CLANG | {
        "os": "linux",
        "cpu": "x86_64",
        "flags": [
            "--no-default-config",
            "--target=x86_64-conda-linux-gnu",
            "--sysroot={llvm}/x86_64-conda-linux-gnu/sysroot",
        ],
        "compile_flags": ["-fPIC"],
        "link_flags": _CLANG_LINK + ["-static-libstdc++", "-static-libgcc", "-pthread"],
    },
    "gcc": _gcc(
        driver = "{gcc}/bin/x86_64-conda-linux-gnu-gcc",
        own_headers = "{gcc}/lib/gcc/x86_64-conda-linux-gnu/12.4.0",
    ) | {
        "os": "linux",
        "cpu": "x86_64",
        "link_flags": ["-l:libstdc++.a", "-lm", "-static-libgcc", "-pthread"],
    },
    "linux-arm64": _CLANG | {
        "os": "linux",
        "cpu": "aarch64",
        "flags": ["--no-default-config", "--target=aarch64-linux-gnu", "--sysroot={arm64}"],
        "link_flags": _CLANG_LINK + ["-static"],
        "emulator": "{qemu}/usr/bin/qemu-aarch64-static",
    },
    "ppc64": _gcc(
        driver = "{ppc64}/usr/bin/powerpc64-linux-gnu-gcc-12",
        own_headers = "{ppc64}/usr/lib/gcc-cross/powerpc64-linux-gnu/12",
    ) | {
        "os": "linux",
        "cpu": "ppc",
        "env": {"LD_LIBRARY_PATH": "{ppc64}/usr/lib/x86_64-linux-gnu"},
        "flags": ["--sysroot={ppc64}"],
        "link_flags": ["-lstdc++", "-lm", "-static"],
        "emulator": "{qemu}/usr/bin/qemu-ppc64-static",
    },
    "wasm": _CLANG | {
        "os": "emscripten",
        "cpu": "wasm32",
        "compiler": "emscripten",
        "driver": "{emscripten}/bin/emcc",
        "env": {
            "CONDA_PREFIX": "{emscripten}",
            "EM_BINARYEN_ROOT": "{binaryen}",
            "EM_FROZEN_CACHE": "1",
            "PATH": "{emscripten}/bin:/usr/bin:/bin",
        },
        "flags": ["-Wno-version-check"],
        "freestanding_flags": ["-nostdinc", "-isystem{emscripten}/lib/clang/21/include"],
        "link_flags": [
            "-O1",
            "--oformat=js",
            "-sALLOW_MEMORY_GROWTH",
            "-sDEFAULT_TO_CXX",
            "-sEXIT_RUNTIME",
            "-sNODERAWFS",
            "-sSINGLE_FILE",
            "-sSTACK_SIZE=8MB",
        ],
        "emulator": "{emscripten}/bin/node",
    },
}

def _with_tool_paths(value):
    if type(value) == "list":
        return [text.format(**TOOL_PATHS) for text in value]
    if type(value) == "dict":
        return {key: text.format(**TOOL_PATHS) for key, text in value.items()}
    return value.format(**TOOL_PATHS)

def _declare_target(name, os, cpu, emulator = None, **config):
    constraints = ["@platforms//os:" + os, "@platforms//cpu:" + cpu, "is_" + name]
    native.constraint_value(name = "is_" + name, constraint_setting = "target")
    native.platform(
        name = name,
        constraint_values = constraints + (["//toolchains:cross"] if emulator else []),
    )
    cc_config(
        name = name + "_config",
        binutils = TOOL_PATHS["llvm"] + "/bin/llvm-",  # These read every target's objects.
        cpu = cpu,
        include_roots = TOOL_PATHS.values(),
        **config
    )

    # No files: the tools lie outside the sandbox, in folders named after their versions.
    cc_toolchain(
        name = name + "_cc",
        toolchain_config = name + "_config",
        **{
            kind + "_files": "no_files"
            for kind in ["all", "compiler", "dwp", "linker", "objcopy", "strip"]
        }
    )
    native.toolchain(
        name = name + "_toolchain",
        exec_compatible_with = ["@platforms//os:linux", "@platforms//cpu:x86_64"],
        target_compatible_with = constraints,
        toolchain = name + "_cc",
        toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
    )

def declare_targets(name):
    """Declares every target's platform and toolchain, if bazelw provides their tools.

    Args:
      name: The program, for --run_under, that runs another on the target being built for.
    """
    if not TOOL_PATHS:
        return
    native.filegroup(name = "no_files")
    native.constraint_setting(name = "target", default_constraint_value = "is_linux-x86_64")
    commands = {}
    for target, fields in _TARGETS.items():
        fields = {key: _with_tool_paths(value) for key, value in fields.items()}
        _declare_target(target, **fields)
        commands["is_" + target] = fields.get("emulator", "")
    emulator(name = name, command = select(commands))
