"""The libraries that Sinew is built from. Keep the versions in step with tools.sh."""

load("@bazel_tools//tools/build_defs/repo:utils.bzl", "maybe")
load(":repository_rules.bzl", "library", "stand_in", "test_data", "tool_paths")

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
        name = "stb",
        tool = "sources",
        installed = {"LICENSE": "usr/share/doc/libstb-dev/copyright", "stb_image.h": "usr/include/stb/stb_image.h"},
        url = "https://github.com/nothings/stb/archive/8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55.tar.gz",
        sha256 = "c47cf5abe21e1d620afccd159c23fe71dfa86eb270015a7646a4f79e9bfd5503",
        strip_prefix = "stb-8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55",
    )
    _library(
        name = "highway",
        tool = "libraries",
        installed = {"LICENSE": "licenses/libhwy", "hwy": "include/hwy"},
        url = "https://github.com/google/highway/archive/refs/tags/1.4.0.tar.gz",
        sha256 = "e72241ac9524bb653ae52ced768b508045d4438726a303f10181a38f764a453c",
        strip_prefix = "highway-1.4.0",
    )
    _library(
        name = "cli11",
        tool = "libraries",
        installed = {"LICENSE": "licenses/cli11", "include/CLI": "include/CLI"},
        url = "https://github.com/CLIUtils/CLI11/archive/v2.7.2.tar.gz",
        sha256 = "46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da",
        strip_prefix = "CLI11-2.7.2",
    )
    _library(
        name = "nlohmann_json",
        tool = "libraries",
        installed = {"LICENSE.MIT": "licenses/nlohmann_json", "include/nlohmann": "include/nlohmann"},
        url = "https://github.com/nlohmann/json/archive/v3.12.0.tar.gz",
        sha256 = "4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187",
        strip_prefix = "json-3.12.0",
    )
    _library(
        name = "xxhash",
        tool = "libraries",
        installed = {"LICENSE": "licenses/xxhash", "xxhash.h": "include/xxhash.h"},
        url = "https://github.com/Cyan4973/xxHash/archive/v0.8.3.tar.gz",
        sha256 = "aae608dfe8213dfd05d909a57718ef82f30722c392344583d3f39050c7f29a80",
        strip_prefix = "xxHash-0.8.3",
    )
    _library(
        name = "fast_float",
        tool = "libraries",
        installed = {"LICENSE-MIT": "licenses/fast_float", "include/fast_float": "include/fast_float"},
        url = "https://github.com/fastfloat/fast_float/archive/v8.1.0.tar.gz",
        sha256 = "4bfabb5979716995090ce68dce83f88f99629bc17ae280eae79311c5340143e1",
        strip_prefix = "fast_float-8.1.0",
    )
    _library(
        name = "cpp_httplib",
        tool = "httplib",
        installed = {"LICENSE": "share/licenses/httplib/LICENSE", "httplib.h": "include/httplib.h"},
        url = "https://github.com/yhirose/cpp-httplib/archive/refs/tags/v0.43.2.tar.gz",
        sha256 = "c2aba52598df7b2169a0510497fdd95c843421040b0997db82fefa22f9d50a5b",
        strip_prefix = "cpp-httplib-0.43.2",
    )
    _library(
        name = "sinew_draco",
        tool = "codecs",
        installed = {"LICENSE": "licenses/draco", "include/draco": "include/draco", "libdraco.a": "lib/libdraco.a"},
    )

# buildifier: disable=unnamed-macro
def stand_in_for_unused_rules():
    """Lets Bazel work with no network, in a workspace that has no Python."""
    stand_in(name = "rules_license", macros = {"rules/license.bzl": ["license"]})
    stand_in(
        name = "rules_python",
        macros = {"python/defs.bzl": ["py_binary", "py_library", "py_runtime_pair", "py_test"]},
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
        url = "https://github.com/google/benchmark/archive/v1.9.5.tar.gz",
        sha256 = "9631341c82bac4a288bef951f8b26b41f69021794184ece969f8473977eaa340",
        strip_prefix = "benchmark-1.9.5",
    )
    _library(
        name = "meshoptimizer",
        tool = "codecs",
        installed = {"include/meshoptimizer.h": "include/meshoptimizer.h"},
    )
    stand_in_for_unused_rules()
    test_data(name = "sinew_test_data")
    tool_paths(
        name = "sinew_tools",
        tools = [
            "arm64",
            "arm_eabi",
            "bazel",
            "binaryen",
            "emscripten",
            "gcc",
            "lint",
            "llvm",
            "mingw",
            "ppc64",
            "qemu",
            "qemu_system",
            "wine",
        ],
    )
