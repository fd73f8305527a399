# Reads the runtime's object code, on every target. Its undefined symbols are the business of the
# freestanding tests.

load("@rules_cc//cc:defs.bzl", "cc_library")
load("@sinew_tools//:paths.bzl", "TOOL_PATHS")
load("//toolchains:sinew.bzl", "sinew_core_library", "sinew_simd_library")
load(":object_code_test.bzl", "object_code_test")

package(default_testonly = True)

object_code_test(
    name = "runtime_test",
    checked = "//platform/c:sinew",
)

# The rest shows that each check can fail.

sinew_simd_library(
    name = "scalar",
    srcs = ["scalar.cc"],
)

object_code_test(
    name = "refuses_scalar_kernels",
    checked = ":scalar",
    expected_fault = "has no vector arithmetic",
    target_compatible_with = select({
        "//toolchains:simd_emulated": ["@platforms//:incompatible"],
        "@platforms//cpu:armv7e-mf": ["@platforms//:incompatible"],
        "@platforms//cpu:ppc": ["@platforms//:incompatible"],
        "//conditions:default": [],
    }),
)

sinew_core_library(
    name = "fused",
    srcs = ["fused.cc"],
    copts = ["-O2"] + select({
        "@platforms//cpu:wasm32": ["-mrelaxed-simd"],
        "@platforms//cpu:x86_64": ["-mfma"],
        "//conditions:default": [],
    }),
)

object_code_test(
    name = "refuses_fused_multiply_add",
    checked = ":fused",
    expected_fault = "has a fused multiply-add",
)

object_code_test(
    name = "refuses_missing_kernels",
    checked = ":fused",
    expected_fault = "there are no [a-z0-9]+ kernels",
)

genrule(
    name = "riscv_object",
    srcs = ["scalar.cc"],
    outs = ["riscv.o"],
    cmd = TOOL_PATHS.get("llvm", "") + "/bin/clang --target=riscv32 -c $< -o $@",
    tags = ["manual"],
)

cc_library(
    name = "foreign",
    srcs = ["riscv.o"],
    tags = ["manual"],
)

object_code_test(
    name = "refuses_another_architecture",
    checked = ":foreign",
    expected_fault = "is for another machine",
)
