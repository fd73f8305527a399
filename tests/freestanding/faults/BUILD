# Each library breaks one rule of the core, to show that the check for that rule can fail.

load("//toolchains:sinew.bzl", "sinew_core_library", "sinew_library", "sinew_simd_library")
load("//toolchains/freestanding:check.bzl", "freestanding_test")

package(default_testonly = True)

[
    (
        sinew_core_library(
            name = name,
            srcs = [name + ".cc"],
        ),
        freestanding_test(
            name = "refuses_" + name,
            declare = sinew_core_library,
            expected_fault = fault,
            library = name,
        ),
    )
    for name, fault in {
        "calls_libm": "needs sinf",
        "calls_new": "needs (_Znw|[?][?]2@)",
        "static_constructor": "has a static constructor",
    }.items()
]

sinew_library(name = "hosted")

freestanding_test(
    name = "refuses_standard_headers",
    declare = sinew_library,
    expected_fault = "can reach standard headers",
    library = "hosted",
)

sinew_simd_library(
    name = "shared_inline",
    srcs = ["shared_inline.cc"],
    target_compatible_with = select({
        "//toolchains:simd_auto_x86_64": ["@platforms//os:linux"],  # nm marks them only in ELF.
        "//conditions:default": ["@platforms//:incompatible"],
    }),
)

freestanding_test(
    name = "refuses_shared_inline",
    declare = sinew_core_library,
    expected_fault = "shares _Z5Twicef",
    library = "shared_inline",
)
