"""The libraries that Sinew is built from. Keep the versions in step with tools.sh."""

load("@bazel_tools//tools/build_defs/repo:utils.bzl", "maybe")
load(":repository_rules.bzl", "library", "rules_python_stand_in", "test_data", "tool_paths")

def _library(name, has_build_file = False, **kwargs):
    build_file = None if has_build_file else Label("//toolchains/third_party:%s.BUILD" % name)
    maybe(library, name = name, build_file = build_file, **kwargs)

# buildifier: disable=unnamed-macro
def sinew_dependencies():
    """Declares what the runtime and the packer need, unless the workspace already has it."""
    _library(
        name = "rules_cc",
        has_build_file = True,
        tool = "sources",
        installed = {".": "usr/share/bazel/rules/cc"},
        url = "https://github.com/bazelbuild/rules_cc/releases/download/0.0.4/rules_cc-0.0.4.tar.gz",
        sha256 = "af6cc82d87db94585bceeda2561cb8a9d55ad435318ccb4ddfee18a43580fb5d",
        strip_prefix = "rules_cc-0.0.4",
    )
    _library(
        name = "bazel_skylib",
        has_build_file = True,
        tool = "sources",
        installed = {".": "usr/share/bazel/tools/skylib"},
        url = "https://github.com/bazelbuild/bazel-skylib/releases/download/1.0.3/bazel-skylib-1.0.3.tar.gz",
        sha256 = "1c531376ac7e5a180e0237938a2536de0c54d93f5c278634818e0efc952dd56c",
    )
    _library(
        name = "highway",
        tool = "libraries",
        installed = {"hwy": "include/hwy"},
    )
    _library(
        name = "cli11",
        tool = "libraries",
        installed = {"include/CLI": "include/CLI"},
    )
    _library(
        name = "nlohmann_json",
        tool = "libraries",
        installed = {"include/nlohmann": "include/nlohmann"},
    )
    _library(
        name = "xxhash",
        tool = "libraries",
        installed = {"xxhash.h": "include/xxhash.h"},
    )
    _library(
        name = "fast_float",
        tool = "libraries",
        installed = {"include/fast_float": "include/fast_float"},
    )

# buildifier: disable=unnamed-macro
def sinew_development_dependencies():
    """Declares what only Sinew's own tests and toolchains need."""
    _library(
        name = "googletest",
        tool = "sources",
        installed = {"googletest": "usr/src/googletest/googletest"},
        url = "https://github.com/google/googletest/archive/refs/tags/release-1.12.1.tar.gz",
        sha256 = "81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2",
        strip_prefix = "googletest-release-1.12.1",
    )
    _library(
        name = "benchmark",
        tool = "libraries",
        installed = {"include/benchmark": "include/benchmark"},
    )
    rules_python_stand_in(name = "rules_python")
    test_data(name = "sinew_test_data")
    tool_paths(name = "sinew_tools", tools = ["llvm"])
