load(":targets.bzl", "declare_targets")

package(default_visibility = ["//visibility:public"])

declare_targets(name = "emulator")
