# The C API as an AAR that holds a Prefab package, with a shared and a static module.

load("@bazel_skylib//rules:write_file.bzl", "write_file")
load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_import")
load("//toolchains:package.bzl", "built_for", "merged_archive", "zip_file")

ABIS = {
    "arm64-v8a": "android",
    "x86_64": "android-x86_64",
}

MODULES = {
    "sinew": "libsinew.so",
    "sinew_static": "libsinew_static.a",
}

# What libsinew.so takes from the system. As with the NDK, it is linked against empty stand-ins.
SYSTEM_LIBRARIES = [
    "libandroid.so",
    "libc.so",
]

[
    cc_binary(
        name = library,
        srcs = [library.replace(".so", "_stand_in.c")],
        copts = ["-fno-builtin"],
        linkopts = ["-Wl,-soname," + library],
        linkshared = True,
        tags = ["manual"],
    )
    for library in SYSTEM_LIBRARIES
]

merged_archive(
    name = "sinew_static",
    library = "//platform/android:sinew_android",
    tags = ["manual"],
)

alias(
    name = "libsinew_static.a",
    actual = ":sinew_static",
    tags = ["manual"],
)

cc_import(
    name = "every_object",
    static_library = ":sinew_static",
    tags = ["manual"],
    alwayslink = True,
)

cc_binary(
    name = "libsinew.so",
    additional_linker_inputs = SYSTEM_LIBRARIES + ["exports.map"],
    linkopts = ["$(location %s)" % library for library in SYSTEM_LIBRARIES] + [
        "-Wl,--no-undefined",
        "-Wl,--version-script,$(location exports.map)",
        "-Wl,-soname,libsinew.so",
    ],
    linkshared = True,
    tags = ["manual"],
    deps = [":every_object"],
)

[
    (
        built_for(
            name = "%s/%s" % (module, abi),
            platform = "//toolchains/cc:" + machine,
            tags = ["manual"],
            target = library,
        ),
        write_file(
            name = "%s_%s_description" % (module, abi),
            out = "%s_%s.json" % (module, abi),
            content = [json.encode({
                "abi": abi,
                "api": 24,
                "ndk": 27,
                "static": library.endswith(".a"),
                "stl": "none",
            })],
            tags = ["manual"],
        ),
    )
    for module, library in MODULES.items()
    for abi, machine in ABIS.items()
]

zip_file(
    name = "sinew.aar",
    layout = {
        "AndroidManifest.xml": "AndroidManifest.xml",
        "META-INF/LICENSE": "//:LICENSE",
        "prefab/prefab.json": "prefab.json",
    } | {
        "prefab/modules/%s/%s" % (module, path): file
        for module, library in MODULES.items()
        for abi in ABIS
        for path, file in {
            "include/sinew.h": "//platform/c:sinew.h",
            "include/sinew_actors.h": "//platform/c:sinew_actors.h",
            "include/sinew_transformations.h": "//platform/c:sinew_transformations.h",
            "include/sinew_android.h": "//platform/android:sinew_android.h",
            "libs/android.%s/%s" % (abi, library): "%s/%s" % (module, abi),
            "libs/android.%s/abi.json" % abi: "%s_%s.json" % (module, abi),
            "module.json": "module.json",
        }.items()
    },
    target_compatible_with = ["//toolchains/cc:is_android"],
    visibility = ["//visibility:public"],
)
