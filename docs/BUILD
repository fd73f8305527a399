exports_files([
    "headers.md",
    "sinew.schema.json",
    "web.md",
])

filegroup(
    name = "docs",
    srcs = glob(["*.md"]),
    visibility = ["//tests:__subpackages__"],
)
