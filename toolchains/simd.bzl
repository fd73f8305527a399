"""The SIMD targets: their compiler flags, and which of them a build compiles."""

load("@bazel_skylib//lib:selects.bzl", "selects")

_SSE4 = ["-msse4.2"]
_AVX2 = _SSE4 + ["-mavx2", "-mbmi", "-mbmi2", "-mf16c", "-mfma"]
_AVX512 = _AVX2 + ["-mavx512f", "-mavx512bw", "-mavx512cd", "-mavx512dq", "-mavx512vl"]

# Each name is also the namespace of that target's kernels.
SIMD_TARGETS = {
    "sse4": _SSE4 + ["-DHWY_BASELINE_TARGETS=HWY_SSE4"],
    "avx2": _AVX2 + ["-DHWY_BASELINE_TARGETS=HWY_AVX2"],
    "avx512": _AVX512 + ["-DHWY_BASELINE_TARGETS=HWY_AVX3"],
    "neon": ["-DHWY_BASELINE_TARGETS=HWY_NEON_WITHOUT_AES"],
    "wasm": ["-msimd128", "-DHWY_BASELINE_TARGETS=HWY_WASM"],
    "emulated": ["-DHWY_BASELINE_TARGETS=HWY_EMU128"],
}

HIGHWAY_COPTS = [
    "-DHWY_NO_LIBCXX",
    "-DHWY_COMPILE_ONLY_STATIC",
    "-DHWY_IS_DEBUG_BUILD=0",  # Its assertions call into a library that is not linked.
    "-DHWY_BROKEN_EMU128=0",
    "-DHWY_DISABLE_PCLMUL_AES",  # Or SSE4 would leave out CPUs that lack them.
    "-D_MM_MALLOC_H_INCLUDED",  # GCC's <mm_malloc.h> needs a C library.
]

# What --//toolchains:simd=auto means, unless the platform has //toolchains:only_NAME. Any other
# CPU gets emulated vectors.
_AUTOMATIC = {
    "x86_64": ["sse4", "avx2", "avx512"],
    "aarch64": ["neon"],
    "wasm32": ["wasm"],
}

# buildifier: disable=unnamed-macro
def simd_settings(flag):
    """Declares the conditions that select_simd() uses.

    Args:
      flag: The flag that pins a target.
    """
    native.constraint_setting(name = "kernels", default_constraint_value = "kernels_of_cpu")
    native.constraint_value(name = "kernels_of_cpu", constraint_setting = "kernels")
    for target in SIMD_TARGETS:
        native.constraint_value(name = "only_" + target, constraint_setting = "kernels")
        native.config_setting(name = "simd_flag_" + target, flag_values = {flag: target})
        native.config_setting(
            name = "simd_platform_" + target,
            constraint_values = ["only_" + target],
            flag_values = {flag: "auto"},
        )
        selects.config_setting_group(
            name = "simd_" + target,
            match_any = ["simd_flag_" + target, "simd_platform_" + target],
        )
    for cpu in _AUTOMATIC:
        native.config_setting(
            name = "simd_auto_" + cpu,
            constraint_values = ["@platforms//cpu:" + cpu, "kernels_of_cpu"],
            flag_values = {flag: "auto"},
        )

def select_simd(value_for):
    """Returns a select() of `value_for(targets)`, given the list of SIMD targets being built."""
    choices = {"simd_" + target: [target] for target in SIMD_TARGETS}
    choices |= {"simd_auto_" + cpu: targets for cpu, targets in _AUTOMATIC.items()}
    return select(
        {Label("//toolchains:" + name): value_for(targets) for name, targets in choices.items()} |
        {"//conditions:default": value_for(["emulated"])},
    )

def _defines(targets):
    return ["SINEW_SIMD_DISPATCH=1" if len(targets) > 1 else "SINEW_SIMD_ONLY=" + targets[0]]

SIMD_DEFINES = select_simd(_defines)
