exports_files([
    "headers.md",
    "sinew.schema.json",
])

filegroup(
    name = "docs",
    srcs = glob(["*.md"]),
    visibility = ["//tests:__subpackages__"],
)
