load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains:sinew.bzl", "sinew_library")
load(":fuzz.bzl", "fuzz_targets")

package(default_testonly = True)

sinew_library(
    name = "target",
    srcs = [
        "mutate.cc",
        "target.cc",
    ],
    hdrs = ["target.h"],
    host_only = True,
    deps = [
        "//platform/conformance:dice",
        "//tests/support:scratch_folder",
    ],
)

sinew_library(
    name = "fuzzer",
    srcs = ["fuzzer.cc"],
    host_only = True,
    deps = [":target"],
    alwayslink = True,
)

sinew_library(
    name = "seeded_test",
    srcs = ["seeded_test.cc"],
    host_only = True,
    deps = [
        ":target",
        "@googletest//:gtest",
    ],
    alwayslink = True,
)

[
    sinew_pack(
        name = name,
        srcs = [
            "leg/notes.txt",
            "leg/sinew.json",
            "//tests/platform/c:leg.gltf",
        ],
        byte_order = byte_order,
    )
    for name, byte_order in {
        "big_endian_leg": "big",
        "packed_leg": "little",
    }.items()
]

sinew_library(
    name = "game",
    srcs = [
        "builds.cc",
        "game.cc",
    ],
    hdrs = [
        "builds.h",
        "game.h",
    ],
    data = [
        ":big_endian_leg",
        ":packed_leg",
        "//tests/animation/actors:packed_zoo",
    ],
    host_only = True,
    deps = [
        ":target",
        "//base/hash:checksum",
        "//partitions:file_format",
        "//partitions:index",
        "//platform/conformance",
        "//tests/conformance:character",
    ],
)

sinew_library(
    name = "runtime_targets",
    srcs = ["runtime_targets.cc"],
    host_only = True,
    deps = [
        ":game",
        "//base/io:memory_stream",
    ],
)

fuzz_targets(
    name = "runtime_test",
    srcs = ["every_byte_test.cc"],
    library = ":runtime_targets",
    targets = [
        "archive",
        "asset",
        "index",
        "partition",
        "snapshot",
    ],
)

sinew_library(
    name = "sources",
    srcs = ["sources.cc"],
    hdrs = ["sources.h"],
    data = [
        "//examples/playback:arm.bvh",
        "//tests/animation/actors:zoo/walk.bvh",
        "//tests/platform/c:leg.gltf",
    ],
    host_only = True,
    deps = [
        ":target",
        "//packer/import",
        "//tests/packer/import/fbx:fbx_testing",
        "@meshoptimizer",
        "@sinew_draco",
    ],
)

sinew_library(
    name = "import_targets",
    srcs = ["import_targets.cc"],
    host_only = True,
    deps = [
        ":sources",
        "//packer/import/fbx",
        "//packer/import/gltf:meshopt_decoder",
    ],
)

fuzz_targets(
    name = "import_test",
    library = ":import_targets",
    targets = [
        "bvh",
        "fbx",
        "gltf",
        "inflate",
        "meshopt",
    ],
)

sinew_library(
    name = "packer_targets",
    srcs = [
        "editing.cc",
        "editing.h",
        "packer_targets.cc",
        "saving.cc",
        "saving.h",
    ],
    data = ["leg/sinew.json"] + glob(["projects/*"]),
    host_only = True,
    deps = [
        ":game",
        ":sources",
        "//packer:built_in_modules",
        "//packer:compile_partition",
        "//packer/cli:commands",
        "//packer/link:names",
        "//packer/pipeline:compiled_project",
        "//packer/project:listing",
        "//studio/edit:disk",
        "//studio/edit:document",
        "//studio/edit:editor",
        "//studio/edit:spread_file",
        "//tests/conformance:make_character",
    ],
)

fuzz_targets(
    name = "packer_test",
    library = ":packer_targets",
    targets = [
        "definitions",
        "editing",
        "inputs",
        "listing",
        "names",
        "object",
        "project",
        "saving",
        "source",
    ],
)
