# The C API as a Swift package around an XCFramework. Info.plist lists the same slices.

load("@sinew_tools//:paths.bzl", "TOOL_PATHS")
load("//toolchains:package.bzl", "built_for", "folder", "merged_archive")

SLICES = {
    "ios-arm64": ["ios"],
    "ios-arm64_x86_64-simulator": [
        "ios-simulator",
        "ios-simulator-x86_64",
    ],
    "macos-arm64_x86_64": [
        "macos",
        "macos-x86_64",
    ],
}

merged_archive(
    name = "runtime",
    library = "//platform/c:sinew",
    tags = ["manual"],
)

[
    built_for(
        name = machine,
        platform = "//toolchains/cc:" + machine,
        tags = ["manual"],
        target = ":runtime",
    )
    for machines in SLICES.values()
    for machine in machines
]

[
    genrule(
        name = slice,
        srcs = machines,
        outs = [slice + ".a"],
        cmd = TOOL_PATHS.get("llvm", "") + "/bin/llvm-lipo -create $(SRCS) -output $@",
        tags = ["manual"],
    )
    for slice, machines in SLICES.items()
]

folder(
    name = "Sinew",
    layout = {
        "LICENSE": "//:LICENSE",
        "Package.swift": "Package.swift",
        "Sinew.xcframework/Info.plist": "Info.plist",
    } | {
        "Sinew.xcframework/%s/%s" % (slice, path): file
        for slice in SLICES
        # Xcode copies every library's headers to one place, so ours have a folder of their own.
        for path, file in {
            "Headers/Sinew/module.modulemap": "module.modulemap",
            "Headers/Sinew/sinew.h": "//platform/c:sinew.h",
            "Headers/Sinew/sinew_actors.h": "//platform/c:sinew_actors.h",
            "Headers/Sinew/sinew_transformations.h": "//platform/c:sinew_transformations.h",
            "libsinew.a": slice,
        }.items()
    },
    target_compatible_with = ["//toolchains/cc:is_ios"],
    visibility = ["//visibility:public"],
)
