"""The macros that declare Sinew's targets. Each takes the attributes of its cc_* rule.

Headers are included as "sinew/PACKAGE/NAME.h". `host_only = True` skips a target when
cross-compiling, except that the packer is also built for Windows. A target that may use the
standard library is skipped where there is none.
"""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")
load("//toolchains/freestanding:check.bzl", "freestanding_test")
load("//toolchains/precompiled:precompiled.bzl", "use_precompiled")
load(":default_build.bzl", "from_default_build")
load(":headers.bzl", "prefixed_headers")
load(":simd.bzl", "HIGHWAY_COPTS", "SIMD_TARGETS", "select_simd")

# These decide results, so they travel with the targets and hold under a game's own toolchain.
COPTS = ["-std=c++20", "-ffp-contract=off", "-fno-math-errno"]

CORE_COPTS = [
    "-ffreestanding",
    "-fno-exceptions",
    "-fno-rtti",
    "-fno-stack-protector",
]

# Undoes a game's --copt=-ffast-math. It resets flags in COPTS, so it comes first.
EXACT_COPTS = ["-fno-fast-math"] + COPTS

FREESTANDING_COPTS = EXACT_COPTS + CORE_COPTS

# A test's own code is optimised less, which compiles faster.
TEST_COPTS = select({Label("//toolchains:optimized"): ["-O1"], "//conditions:default": []})

_CORE_LAYERS = ["base", "partitions", "animation"]

_GTEST = Label("@googletest//:gtest")

_CROSS = Label("//toolchains:cross")

def _in_core():
    return native.package_name().split("/")[0] in _CORE_LAYERS

def _skipped_on(condition, but = {}):
    return select({condition: [Label("@platforms//:incompatible")], "//conditions:default": []} | but)

def _constraints(host_only, freestanding):
    constraints = [] if freestanding else _skipped_on(Label("//toolchains:no_libc"))
    if not host_only:
        return constraints
    in_packer = native.package_name().split("/")[0] == "packer"
    windows = {Label("//toolchains:cross_to_windows"): []} if in_packer else {}
    return constraints + _skipped_on(_CROSS, but = windows)

def kernel_copts(target):
    """The flags of a SIMD unit.

    It is always optimised: at -O0, each unit would define every inline function that it calls, and
    the linker could give the AVX copy to an SSE4 CPU. The freestanding test looks for any that remain.
    """
    return ["-O2", "-DSINEW_SIMD_TARGET=" + target] + HIGHWAY_COPTS + SIMD_TARGETS[target]

def _usual_header(srcs, copts, deps, kwargs):
    """The precompiled header for hosted C++ with no flags or features of its own."""
    if copts or kwargs.get("features") or type(srcs) != "list" or any([src.endswith(".c") for src in srcs]):
        return None
    uses_gtest = type(deps) == "list" and _GTEST in [native.package_relative_label(d) for d in deps]
    return "test" if uses_gtest else "standard"

def _declare(rule, name, srcs = [], hdrs = [], deps = [], copts = [], host_only = False, header = None, **kwargs):
    if type(srcs) == "list":
        hdrs = hdrs + [src for src in srcs if src.endswith(".h")]
        srcs = [src for src in srcs if not src.endswith(".h")]
    hdrs = hdrs + kwargs.pop("textual_hdrs", [])
    if hdrs:
        prefixed_headers(
            name = name + "_headers",
            hdrs = hdrs,
            testonly = kwargs.get("testonly"),
            visibility = ["//visibility:private"],
        )
        deps = deps + [name + "_headers"]
    freestanding = "freestanding" in kwargs.get("features", [])
    constraints = _constraints(host_only, freestanding)
    kwargs["target_compatible_with"] = kwargs.get("target_compatible_with", []) + constraints
    if header and srcs:
        header_deps, header_copts = use_precompiled(header)
        copts = copts + header_copts
        if rule == cc_library:
            kwargs["implementation_deps"] = kwargs.get("implementation_deps", []) + header_deps
        else:
            deps = deps + header_deps
    copts = (EXACT_COPTS if freestanding else COPTS) + copts
    rule(name = name, srcs = srcs, deps = deps, copts = copts, **kwargs)

def sinew_library(name, srcs = [], copts = [], deps = [], **kwargs):
    """A library that may use the C and C++ standard libraries."""
    if _in_core():
        fail("This package is part of the freestanding core. Use sinew_core_library for " + name)
    _declare(cc_library, name, srcs, deps = deps, copts = copts, header = _usual_header(srcs, copts, deps, kwargs), **kwargs)

def _freestanding_library(name, copts = [], deps = [], features = [], **kwargs):
    _declare(
        cc_library,
        name = name,
        copts = CORE_COPTS + copts,
        deps = deps + [Label("//toolchains:simd_defines")],
        features = features + ["freestanding"],
        **kwargs
    )

def _prove_freestanding(name, system_symbols = "", **kwargs):
    if _in_core() or native.package_name().startswith("platform"):
        test = name + "_freestanding_test"
        freestanding_test(test, name, _freestanding_library, system_symbols, **kwargs)

def sinew_core_library(name, hdrs = [], copts = [], features = [], system_symbols = "", **kwargs):
    """A freestanding library. In the core and platform/, NAME_freestanding_test proves that it is.

    Args:
      name: The library.
      hdrs: As for cc_library.
      copts: As for cc_library.
      features: As for cc_library.
      system_symbols: A regular expression for what a platform's binding may take from its system.
      **kwargs: As for cc_library.
    """
    if system_symbols and _in_core():
        fail("The core may take nothing from the system. Move %s to platform/." % name)
    _freestanding_library(name, hdrs = hdrs, copts = copts, features = features, **kwargs)
    _prove_freestanding(name, system_symbols, hdrs = hdrs, copts = copts, features = features)

def sinew_simd_library(name, srcs = [], hdrs = [], deps = [], copts = [], **kwargs):
    """A freestanding library on Highway, whose `srcs` are compiled once for each SIMD target.

    Args:
      name: The library, which links every target being built.
      srcs: Compiled with SINEW_SIMD_TARGET set to the target's name.
      hdrs: As for cc_library.
      deps: As for cc_library. Highway is added.
      copts: As for cc_library.
      **kwargs: As for cc_library.
    """
    highway = Label("@highway")
    deps = [d for d in deps if native.package_relative_label(d) != highway] + [highway]
    part = kwargs | {"tags": ["manual"], "visibility": ["//visibility:private"]}
    _freestanding_library(name + "_interface", hdrs = hdrs, deps = deps, **part)
    for target in SIMD_TARGETS:
        _freestanding_library(
            name = "%s_%s" % (name, target),
            srcs = srcs,
            copts = kernel_copts(target) + copts,
            header = None if copts else "highway_" + target,
            implementation_deps = [Label("//toolchains:libc_stubs")],
            deps = [name + "_interface"],
            **(part | {"tags": ["manual"] + ([] if target == "sse4" else ["no-tidy"])})
        )
    _freestanding_library(
        name = name,
        deps = [name + "_interface"] + select_simd(lambda all: ["%s_%s" % (name, t) for t in all]),
        **kwargs
    )
    _prove_freestanding(name, copts = copts, features = kwargs.get("features", []))

def sinew_binary(name, srcs = [], copts = [], **kwargs):
    """A program."""
    _declare(cc_binary, name, srcs, copts = copts, header = _usual_header(srcs, copts, [], kwargs), **kwargs)

def sinew_test(name, srcs = [], deps = [], copts = [], size = "small", **kwargs):
    """A googletest program."""
    gtest = [_GTEST, Label("@googletest//:gtest_main")]
    _declare(
        cc_test,
        name,
        srcs,
        size = size,
        header = _usual_header(srcs, copts, gtest, kwargs),
        deps = [d for d in deps if native.package_relative_label(d) not in gtest] + gtest,
        copts = TEST_COPTS + copts,
        **kwargs
    )

def sinew_genrule(name, tools, cmd, srcs = [], **kwargs):
    """A genrule whose `tools` come from the default build under any --config.

    Args:
      name: The target.
      tools: Programs, which `cmd` names as $(execpath LABEL).
      cmd: As for genrule.
      srcs: As for genrule.
      **kwargs: As for genrule.
    """
    shared = []
    for index, tool in enumerate(tools):
        shared.append(":%s_tool%d" % (name, index))
        from_default_build(name = shared[-1][1:], actual = tool, tags = ["manual"], testonly = kwargs.get("testonly"))
        cmd = cmd.replace("$(execpath %s)" % tool, "$(execpath %s)" % shared[-1])
    native.genrule(name = name, srcs = srcs + shared, cmd = cmd, **kwargs)
