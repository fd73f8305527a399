"""The machines that Sinew is built for: a platform, a C++ toolchain and an emulator for each.

To add one, write its entry here, its tools in tools.sh and its --config in .bazelrc.
"""

load("@rules_cc//cc:defs.bzl", "cc_toolchain")
load("@sinew_tools//:paths.bzl", "TOOL_PATHS")
load(":config.bzl", "cc_config")
load(":emulator.bzl", "QEMU_CORTEX_M", "WINE", "emulator")

_CLANG = {
    "compiler": "clang",
    "driver": "{llvm}/bin/clang",
    "freestanding_flags": ["-nostdlibinc"],
    "warning_flags": ["-Wimplicit-fallthrough"],
}
_CLANG_LINK = ["--driver-mode=g++", "-fuse-ld=lld"]

# The std::stable_sort of libstdc++ 12 calls a function that it has itself deprecated.
_CLANG_WITH_LIBSTDCXX_12 = _CLANG | {
    "warning_flags": _CLANG["warning_flags"] + ["-Wno-deprecated-declarations"],
}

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

def _without_sdk(os, cpu, triple, flags = [], link_flags = []):
    """A machine whose SDK isn't free to install. Clang alone is enough to compile the core."""
    return _CLANG | {
        "os": os,
        "cpu": cpu,
        "libc": False,
        "flags": ["--no-default-config", "--target=" + triple] + flags,
        "compile_flags": ["-nostdlibinc"],
        "link_flags": ["-fuse-ld=lld", "-nostdlib"] + link_flags,
    }

def _android(cpu):
    pages = "-Wl,-z,max-page-size=16384"
    return _without_sdk("android", cpu, cpu + "-linux-android24", ["-fPIC"], [pages])

_MINGW_GCC = "{mingw}/usr/lib/gcc/x86_64-w64-mingw32/12-posix"

# `os` and `cpu` are names in @platforms, `libc` says whether there is a standard library, `simd`
# pins a SIMD target, and `emulator` is the shell code that runs the program "$@". The other fields
# are cc_config's. `{NAME}` is the folder of a tool in tools.sh.
_TARGETS = {
    # An old glibc and a static libstdc++, so that the tool runs on any Linux.
    "linux-x86_64": _CLANG_WITH_LIBSTDCXX_12 | {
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
    "linux-arm64": _CLANG_WITH_LIBSTDCXX_12 | {
        "os": "linux",
        "cpu": "aarch64",
        "flags": ["--no-default-config", "--target=aarch64-linux-gnu", "--sysroot={arm64}"],
        "link_flags": _CLANG_LINK + ["-static"],
        "emulator": 'exec {qemu}/usr/bin/qemu-aarch64-static "$@"',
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
        "emulator": 'exec {qemu}/usr/bin/qemu-ppc64-static "$@"',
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
        # Browsers download the runtime, so all but its kernels are optimised for size.
        "freestanding_flags": ["-nostdinc", "-isystem{emscripten}/lib/clang/21/include", "-Os"],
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
        "emulator": 'exec {emscripten}/bin/node "$@"',
    },
    # Clang, because MinGW's GCC spills AVX registers to a stack that it can't align.
    "windows": _CLANG_WITH_LIBSTDCXX_12 | {
        "os": "windows",
        "cpu": "x86_64",
        "flags": ["--no-default-config", "--target=x86_64-w64-mingw32", "--sysroot={mingw}/usr"],
        "compile_flags": [
            "-femulated-tls",  # As libstdc++ was built.
            "-Wno-unused-command-line-argument",
            "-stdlib++-isystem%s/include/c++" % _MINGW_GCC,
            "-stdlib++-isystem%s/include/c++/x86_64-w64-mingw32" % _MINGW_GCC,
        ],
        "freestanding_flags": ["-nostdlibinc", "-nostdinc++"],
        "link_flags": _CLANG_LINK + ["-L" + _MINGW_GCC, "-static", "-pthread"],
        "emulator": WINE,
    },
    "cortex-m": _gcc(
        driver = "{arm_eabi}/usr/bin/arm-none-eabi-gcc",
        own_headers = "{arm_eabi}/usr/lib/gcc/arm-none-eabi/12.2.1",
    ) | {
        "os": "none",
        "cpu": "armv7e-mf",
        "libc": False,
        "env": {"LD_LIBRARY_PATH": "{arm_eabi}/usr/lib/x86_64-linux-gnu"},
        "flags": ["-mcpu=cortex-m4", "-mthumb", "-mfloat-abi=hard", "-mfpu=fpv4-sp-d16"],
        "link_flags": ["-nostdlib", "-lgcc"],
        "emulator": QEMU_CORTEX_M,
    },
    "ios": _without_sdk("ios", "aarch64", "arm64-apple-ios14"),
    "ios-simulator": _without_sdk("ios", "aarch64", "arm64-apple-ios14-simulator"),
    "ios-simulator-x86_64": _without_sdk("ios", "x86_64", "x86_64-apple-ios14-simulator"),
    "macos": _without_sdk("osx", "aarch64", "arm64-apple-macos11"),
    "macos-x86_64": _without_sdk("osx", "x86_64", "x86_64-apple-macos11"),
    "android": _android("aarch64"),
    "android-x86_64": _android("x86_64"),
    "windows-msvc": _without_sdk("windows", "x86_64", "x86_64-pc-windows-msvc"),
    "ps4": _without_sdk("none", "x86_64", "x86_64-scei-ps4", ["-march=btver2"]) | {"simd": "sse4"},
    "ps5": _without_sdk("none", "x86_64", "x86_64-sie-ps5", ["-march=znver2"]) | {"simd": "avx2"},
    "xbox": _without_sdk("windows", "x86_64", "x86_64-pc-windows-msvc", ["-march=znver2"]) |
            {"simd": "avx2"},
    "switch": _without_sdk("none", "aarch64", "aarch64-none-elf", ["-mcpu=cortex-a57", "-fPIC"]),
}

# Platforms that differ from one above only in having a single SIMD target. A flag would do the
# same, but would also reach the host's tools and have them built again.
_PINNED = {
    "sse4": ("linux-x86_64", "sse4"),
    "avx2": ("linux-x86_64", "avx2"),
    "avx512": ("linux-x86_64", "avx512"),
    "no-simd": ("linux-x86_64", "emulated"),
    "wasm-no-simd": ("wasm", "emulated"),
}

_SANITIZERS = {"asan": "sanitized", "tsan": "thread_sanitized"}

_NATIVE = ["linux-x86_64", "gcc"]

def _with_tool_paths(value):
    if type(value) == "bool":
        return value
    if type(value) == "list":
        return [text.format(**TOOL_PATHS) for text in value]
    if type(value) == "dict":
        return {key: text.format(**TOOL_PATHS) for key, text in value.items()}
    return value.format(**TOOL_PATHS)

def _declare_target(name, os, cpu, libc = True, simd = None, include_roots = [], **config):
    constraints = ["@platforms//os:" + os, "@platforms//cpu:" + cpu, "is_" + name]
    native.constraint_value(name = "is_" + name, constraint_setting = "target")
    native.platform(
        name = name,
        constraint_values = constraints +
                            ([] if name in _NATIVE else ["//toolchains:cross"]) +
                            ([] if libc else ["//toolchains:no_libc"]) +
                            (["//toolchains:only_" + simd] if simd else []),
    )
    cc_config(
        name = name + "_config",
        binutils = TOOL_PATHS["llvm"] + "/bin/llvm-",  # These read every target's objects.
        cpu = cpu,
        fuzzing = select({"//toolchains:fuzzing": True, "//conditions:default": False}),
        os = os,
        sanitizer = select({"//toolchains:" + value: config for config, value in _SANITIZERS.items()} |
                           {"//conditions:default": ""}),
        # Bazel ignores changes of headers under these, and its own folder holds our outputs. Only
        # the parts of a precompiled header are named by way of /proc.
        include_roots = [path for tool, path in TOOL_PATHS.items() if tool != "bazel"] +
                        ["/proc/self/cwd"] + include_roots,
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
        commands["is_" + target] = fields.pop("emulator", 'exec "$@"')
        _declare_target(target, **fields)
    for platform, (parent, simd) in _PINNED.items():
        native.platform(
            name = platform,
            constraint_values = ["//toolchains:cross", "//toolchains:only_" + simd],
            parents = [parent],
        )
    for platform, value in _SANITIZERS.items():
        native.platform(name = platform, constraint_values = ["//toolchains:" + value], parents = ["linux-x86_64"])

    # A CPU runs only one set of kernels, and they are slow to build so.
    native.platform(
        name = "fuzz",
        constraint_values = ["//toolchains:fuzzing", "//toolchains:only_avx2"],
        parents = ["asan"],
    )
    emulator(name = name, command = select(commands))
    emulator(
        name = "cpu_without_avx",
        command = _with_tool_paths('exec {qemu}/usr/bin/qemu-x86_64-static -cpu Westmere "$@"'),
    )
