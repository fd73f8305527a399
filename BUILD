exports_files([
    "LICENSE",
    "README.md",
])

alias(
    name = "demo",
    actual = "//web_demo",
)

alias(
    name = "release",
    actual = "//toolchains/release",
    tags = ["manual"],
)
