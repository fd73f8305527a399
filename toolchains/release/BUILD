# The release archive, and the plain sources that are part of it.

load("//toolchains:package.bzl", "folder", "merged_archive")
load("//toolchains:sinew.bzl", "sinew_library")
load("//toolchains:version.bzl", "VERSION")
load(":sources.bzl", "plain_sources", "public_headers")

sinew_library(
    name = "core",
    deps = [
        "//base/containers:intrusive_list",
        "//base/containers:string",
        "//base/io:archive",
        "//base/io:memory_stream",
        "//base/io:sub_stream",
        "//base/math:box",
        "//base/math:trigonometry",
        "//base/memory:arena",
        "//base/memory:tracking_allocator",
        "//platform/c:sinew",
    ],
)

sinew_library(
    name = "hosted",
    deps = [
        ":core",
        "//platform:options",
        "//platform:std_allocator",
        "//platform/c:sinew_hosted",
    ],
)

sinew_library(
    name = "conformance",
    deps = [
        "//platform/conformance",
        "//tests/conformance:character",
    ],
)

sinew_library(
    name = "runtime",
    deps = [
        ":hosted",
        "//platform/android:sinew_android",
        "//platform/conformance",
    ],
)

sinew_library(
    name = "packer",
    host_only = True,
    deps = [
        ":runtime",
        "//packer:compile_partition",
        "//packer/cli:command_line",
        "//packer/import",
    ],
)

sinew_library(
    name = "studio",
    host_only = True,
    deps = [
        ":packer",
        "//studio:command_line",
    ],
)

# buildifier: disable=unsorted-dict-items
plain_sources(
    name = "sinew_sources",
    extras = {
        "//:LICENSE": "sinew/LICENSE",
        "//tests/conformance:main.cc": "sinew/tests/conformance/main.cc",
        "@highway//:license": "hwy/LICENSE",
    },
    groups = {
        ":core": "core",
        ":hosted": "hosted",
        "//platform/android:sinew_android": "android",
        ":conformance": "conformance",
    },
    highway = "@highway//:headers",
    tags = ["manual"],
)

public_headers(
    name = "headers",
    library = ":studio",
    tables = "//docs:headers.md",
    tags = ["manual"],
)

merged_archive(
    name = "sinew",
    library = ":runtime",
    tags = ["manual"],
)

merged_archive(
    name = "sinew_packer",
    library = ":packer",
    tags = ["manual"],
    without = ":runtime",
)

merged_archive(
    name = "sinew_studio",
    library = ":studio",
    tags = ["manual"],
    without = ":packer",
)

[
    genrule(
        name = file + "_with_version",
        srcs = [file + ".in"],
        outs = [file],
        cmd = "sed s/@VERSION@/%s/ $< >$@" % VERSION,
    )
    for file in [
        "SinewConfigVersion.cmake",
        "sinew-packer.pc",
        "sinew.pc",
    ]
]

FOLDER = "sinew-" + VERSION

folder(
    name = FOLDER,
    layout = {
        "bin/sinew": "//studio:sinew",
        "include/sinew": ":headers",
        "lib/cmake/Sinew/SinewConfig.cmake": "SinewConfig.cmake",
        "lib/cmake/Sinew/SinewConfigVersion.cmake": "SinewConfigVersion.cmake",
        "lib/libsinew.a": ":sinew",
        "lib/libsinew_packer.a": ":sinew_packer",
        "lib/libsinew_studio.a": ":sinew_studio",
        "lib/pkgconfig/sinew-packer.pc": "sinew-packer.pc",
        "lib/pkgconfig/sinew.pc": "sinew.pc",
        "share/sinew/sinew.schema.json": "//docs:sinew.schema.json",
        "share/licenses/sinew/LICENSE": "//:LICENSE",
        "share/licenses/sinew/draco": "@sinew_draco//:license",
        "src/sinew": ":sinew_sources",
    } | {
        "share/licenses/sinew/" + library: "@%s//:license" % library
        for library in [
            "cli11",
            "cpp_httplib",
            "fast_float",
            "highway",
            "nlohmann_json",
            "stb",
            "xxhash",
        ]
    },
    tags = ["manual"],
)

genrule(
    name = "release",
    srcs = [FOLDER],
    outs = [FOLDER + "-linux-x86_64.tar.gz"],
    cmd = """set -o pipefail
        tar --create --dereference --hard-dereference --sort=name --mtime=@0 --owner=0 --group=0 \\
          --numeric-owner --mode=u+w,a-x,a+X --exclude=bin/sinew -f $@.tar -C $(RULEDIR) {0}
        tar --append --dereference --mtime=@0 --owner=0 --group=0 --numeric-owner --mode=755 \\
          -f $@.tar -C $(RULEDIR) {0}/bin/sinew
        gzip --no-name <$@.tar >$@""".format(FOLDER),
    tags = ["manual"],
    target_compatible_with = ["//toolchains/cc:is_linux-x86_64"],
    visibility = ["//visibility:public"],
)
