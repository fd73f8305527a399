load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:base_and_above"])

sinew_core_library(
    name = "utility",
    hdrs = ["utility.h"],
)
