load("//toolchains:sinew.bzl", "sinew_core_library")

package(default_visibility = ["//toolchains:base_and_above"])

sinew_core_library(
    name = "scalar",
    hdrs = [
        "internal/square_root.h",
        "scalar.h",
    ],
)

sinew_core_library(
    name = "trigonometry",
    srcs = ["trigonometry.cc"],
    hdrs = ["trigonometry.h"],
    deps = [
        ":scalar",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "vector",
    hdrs = ["vector.h"],
    deps = [":scalar"],
)

sinew_core_library(
    name = "quaternion",
    hdrs = ["quaternion.h"],
    deps = [
        ":scalar",
        ":trigonometry",
        ":vector",
    ],
)

sinew_core_library(
    name = "transform",
    hdrs = ["transform.h"],
    deps = [
        ":quaternion",
        ":vector",
    ],
)

sinew_core_library(
    name = "matrix",
    srcs = ["matrix.cc"],
    hdrs = ["matrix.h"],
    deps = [
        ":quaternion",
        ":scalar",
        ":transform",
        ":vector",
        "//base/simd:target",
    ],
)

sinew_core_library(
    name = "box",
    hdrs = ["box.h"],
    deps = [
        ":matrix",
        ":vector",
    ],
)
