workspace(name = "sinew")

load("//toolchains:dependencies.bzl", "sinew_dependencies", "sinew_development_dependencies")
load("//toolchains/web:tools.bzl", "sinew_web_tools")

sinew_dependencies()

sinew_development_dependencies()

sinew_web_tools()

register_toolchains("//toolchains/cc:all")
