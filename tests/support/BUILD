load("//toolchains:sinew.bzl", "sinew_library")

package(default_visibility = ["//tests:__subpackages__"])

sinew_library(
    name = "test_data",
    srcs = ["test_data.cc"],
    hdrs = ["test_data.h"],
)
