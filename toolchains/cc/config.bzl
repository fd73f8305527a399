"""One C++ toolchain configuration for every compiler that takes GCC's flags."""

load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
load(
    "@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl",
    "artifact_name_pattern",
    "env_entry",
    "env_set",
    "feature",
    "flag_group",
    "flag_set",
    "tool_path",
)

_COMPILE_CXX = [ACTION_NAMES.cpp_compile, ACTION_NAMES.linkstamp_compile]
_COMPILE = _COMPILE_CXX + [ACTION_NAMES.c_compile, ACTION_NAMES.preprocess_assemble]
_LINK = [
    ACTION_NAMES.cpp_link_executable,
    ACTION_NAMES.cpp_link_dynamic_library,
    ACTION_NAMES.cpp_link_nodeps_dynamic_library,
]
_ALL = _COMPILE + _LINK + [ACTION_NAMES.cpp_link_static_library, ACTION_NAMES.strip]

_COMPILE_FLAGS = ["-ffp-contract=off", "-ffunction-sections", "-fdata-sections"]

# Jobs are filled in by designated initializers that leave the defaults out.
_WARNINGS = ["-Wall", "-Wextra", "-Werror", "-Wno-missing-field-initializers"]

# The vptr check needs RTTI, which the core's classes lack.
_SANITIZE = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-sanitize=vptr"]

def _feature(name, enabled = False, compile = [], compile_cxx = [], link = []):
    return feature(
        name = name,
        enabled = enabled,
        flag_sets = [
            flag_set(actions = actions, flag_groups = [flag_group(flags = flags)])
            for actions, flags in [(_COMPILE, compile), (_COMPILE_CXX, compile_cxx), (_LINK, link)]
            if flags
        ],
    )

def _impl(ctx):
    attr = ctx.attr
    entries = [env_entry(key = key, value = value) for key, value in attr.env.items()]
    features = [
        feature(
            name = "environment",
            enabled = True,
            env_sets = [env_set(actions = _ALL, env_entries = entries)] if entries else [],
        ),
        _feature(
            "defaults",
            enabled = True,
            compile = attr.flags + _COMPILE_FLAGS + attr.compile_flags,
            compile_cxx = ["-std=c++20"],
            link = attr.flags + ["-Wl,--gc-sections"] + attr.link_flags,
        ),
        _feature("warnings", enabled = True, compile = _WARNINGS + attr.warning_flags),
        _feature("opt", compile = ["-O2", "-DNDEBUG"]),
        _feature("dbg", compile = ["-g"]),
        _feature("freestanding", compile = attr.freestanding_flags),
        _feature(
            "asan",
            enabled = attr.sanitizer == "asan",
            compile = _SANITIZE + ["-O1", "-UNDEBUG", "-g1", "-fno-omit-frame-pointer"],
            link = _SANITIZE,
        ),
        _feature(
            "fuzz",
            enabled = attr.fuzzing,
            compile = ["-fsanitize=fuzzer-no-link", "-D_GLIBCXX_ASSERTIONS"],
        ),
        _feature(
            "tsan",
            enabled = attr.sanitizer == "tsan",
            compile = ["-fsanitize=thread", "-g1"],
            link = ["-fsanitize=thread"],
        ),
    ]
    return cc_common.create_cc_toolchain_config_info(
        ctx = ctx,
        toolchain_identifier = ctx.label.name,
        compiler = attr.compiler,
        target_cpu = attr.cpu,
        target_libc = "unknown",
        target_system_name = ctx.label.name,
        cxx_builtin_include_directories = attr.include_roots,
        features = features,
        artifact_name_patterns = [
            artifact_name_pattern(category_name = "executable", prefix = "", extension = ".exe"),
        ] if attr.os == "windows" else [],
        tool_paths = [tool_path(name = "gcc", path = attr.driver)] + [
            tool_path(name = name, path = attr.binutils + name)
            for name in ["ar", "cpp", "ld", "nm", "objcopy", "objdump", "strip"]
        ],
    )

cc_config = rule(
    implementation = _impl,
    attrs = {
        "binutils": attr.string(doc = "The path of ar, nm and the like, up to that name."),
        "compile_flags": attr.string_list(),
        "compiler": attr.string(doc = "The family: clang, gcc or emscripten."),
        "cpu": attr.string(),
        "driver": attr.string(doc = "The program that compiles and links."),
        "env": attr.string_dict(doc = "Environment variables for every tool."),
        "flags": attr.string_list(doc = "For both compiling and linking."),
        "freestanding_flags": attr.string_list(doc = "Hide all headers but the compiler's own."),
        "fuzzing": attr.bool(doc = "Instruments the code for libFuzzer."),
        "include_roots": attr.string_list(doc = "Folders that hold the toolchain's headers."),
        "link_flags": attr.string_list(),
        "os": attr.string(),
        "sanitizer": attr.string(values = ["", "asan", "tsan"]),
        "warning_flags": attr.string_list(),
    },
    provides = [CcToolchainConfigInfo],
)
