load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:platform_and_above"])

# For 32-bit Arm with GCC and no hardware for doubles.
sinew_core_library(
    name = "exact_addition",
    srcs = ["exact_addition.cc"],
    linkopts = ["-Wl,--wrap=__aeabi_dadd,--wrap=__aeabi_dsub"],
    system_symbols = "__real___aeabi_dadd",
    target_compatible_with = ["//toolchains/cc:is_cortex-m"],
    alwayslink = True,
)
