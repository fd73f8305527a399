workspace(name = "sinew")

load("//toolchains:dependencies.bzl", "sinew_dependencies", "sinew_development_dependencies")

sinew_dependencies()

sinew_development_dependencies()

register_toolchains("//toolchains/cc:all")
