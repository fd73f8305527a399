"""The macros that declare Sinew's targets. Each takes the attributes of its cc_* rule.

Headers are included as "sinew/PACKAGE/NAME.h". `host_only = True` skips a target when
cross-compiling.
"""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")
load(":simd.bzl", "HIGHWAY_COPTS", "SIMD_TARGETS", "select_simd")

# These decide results, so they travel with the targets and hold under a game's own toolchain.
_COPTS = ["-std=c++20", "-ffp-contract=off", "-fno-math-errno"]

_CORE_COPTS = [
    "-ffreestanding",
    "-fno-exceptions",
    "-fno-rtti",
    "-fno-stack-protector",
]

_CROSS = Label("//toolchains:cross")

def _include_prefix():
    package = native.package_name()
    return {"include_prefix": "sinew/" + package, "strip_include_prefix": "/" + package}

def _declare(rule, name, srcs = [], deps = [], copts = [], host_only = False, **kwargs):
    # Only `hdrs` get the prefix, so private headers move to a library of their own.
    private = [s for s in srcs if s.endswith(".h")] if type(srcs) == "list" else []
    if private:
        cc_library(
            name = name + "_private_headers",
            hdrs = private,
            testonly = kwargs.get("testonly"),
            visibility = ["//visibility:private"],
            **_include_prefix()
        )
        srcs = [s for s in srcs if s not in private]
        deps = deps + [name + "_private_headers"]
    if host_only:
        kwargs["target_compatible_with"] = kwargs.get("target_compatible_with", []) + select({
            _CROSS: [Label("@platforms//:incompatible")],
            "//conditions:default": [],
        })
    rule(name = name, srcs = srcs, deps = deps, copts = _COPTS + copts, **kwargs)

def sinew_library(name, **kwargs):
    """A library that may use the C and C++ standard libraries."""
    _declare(cc_library, name, **(_include_prefix() | kwargs))

def _freestanding_library(name, copts = [], deps = [], features = [], **kwargs):
    sinew_library(
        name = name,
        copts = _CORE_COPTS + copts,
        deps = deps + [Label("//toolchains:simd_defines")],
        features = features + ["freestanding"],
        **kwargs
    )

def sinew_core_library(name, **kwargs):
    """A freestanding library."""
    _freestanding_library(name, **kwargs)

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
    _freestanding_library(name + "_headers", hdrs = hdrs, deps = deps, **part)
    for target, target_copts in SIMD_TARGETS.items():
        _freestanding_library(
            name = "%s_%s" % (name, target),
            srcs = srcs,
            copts = ["-O2", "-DSINEW_SIMD_TARGET=" + target] + HIGHWAY_COPTS + target_copts + copts,
            implementation_deps = [Label("//toolchains:libc_stubs")],
            deps = [name + "_headers"],
            **part
        )
    _freestanding_library(
        name = name,
        hdrs = hdrs,
        deps = [name + "_headers"] + select_simd(lambda all: ["%s_%s" % (name, t) for t in all]),
        **kwargs
    )

def sinew_binary(name, **kwargs):
    """A program."""
    _declare(cc_binary, name, **kwargs)

def sinew_test(name, deps = [], copts = [], size = "medium", **kwargs):
    """A googletest program. Its own code is optimised less, which compiles faster."""
    gtest = [Label("@googletest//:gtest"), Label("@googletest//:gtest_main")]
    _declare(
        cc_test,
        name,
        size = size,
        deps = [d for d in deps if native.package_relative_label(d) not in gtest] + gtest,
        copts = select({Label("//toolchains:optimized"): ["-O1"], "//conditions:default": []}) + copts,
        **kwargs
    )

def sinew_genrule(name, tools, srcs = [], **kwargs):
    """A genrule that builds `tools` a second time, for the host, only when cross-compiling."""
    native.genrule(
        name = name,
        srcs = srcs + select({_CROSS: [], "//conditions:default": tools}),
        tools = select({_CROSS: tools, "//conditions:default": []}),
        **kwargs
    )
