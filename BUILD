exports_files([
    ".clang-tidy",
    "LICENSE",
    "README.md",
])

alias(
    name = "demo",
    actual = "//examples/demo",
)

alias(
    name = "release",
    actual = "//toolchains/release",
    tags = ["manual"],
)
