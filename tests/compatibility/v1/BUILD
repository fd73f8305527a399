# The first release's files and programs. Only this file may change: see docs/compatibility.md.

load("@rules_cc//cc:defs.bzl", "cc_library", "cc_test")
load("//toolchains:pack.bzl", "sinew_pack")
load("//toolchains:sinew.bzl", "sinew_library", "sinew_test")
load("//toolchains/web:typescript.bzl", "node_test", "ts_library")

package(default_testonly = True)

HOST_ONLY = select({
    "//toolchains:cross": ["@platforms//:incompatible"],
    "//conditions:default": [],
})

filegroup(
    name = "stored_files",
    srcs = glob(
        ["stored/**"],
        exclude = ["stored/trash/**"],
    ),
)

filegroup(
    name = "trash",
    srcs = glob(["stored/trash/**"]),
    visibility = ["//tests/compatibility:__pkg__"],
)

cc_library(
    name = "asset_ids",
    hdrs = ["stored/little/sinew_assets.h"],
    includes = ["stored/little"],
)

sinew_library(
    name = "signatures",
    hdrs = ["signatures.h"],
    host_only = True,
)

# These two name the target of each public header, as those names are promised too.
sinew_test(
    name = "runtime_test",
    srcs = [
        "runtime_defaults.h",
        "runtime_interface.h",
        "runtime_test.cc",
    ],
    data = [":stored_files"],
    host_only = True,
    linkstatic = True,  # So Android's stream is only declared.
    deps = [
        ":asset_ids",
        ":signatures",
        "//animation:channel_type",
        "//animation:event",
        "//animation:ground",
        "//animation:mesh_binding",
        "//animation:playhead",
        "//animation:pose",
        "//animation:posed_skeleton",
        "//animation:root_motion",
        "//animation:vertices",
        "//animation:wrap",
        "//animation/actors:actor",
        "//animation/actors:blueprint",
        "//animation/actors:crowd_job",
        "//animation/actors:stage",
        "//animation/assets:animation",
        "//animation/assets:channels",
        "//animation/assets:character",
        "//animation/assets:controller",
        "//animation/assets:data",
        "//animation/assets:group",
        "//animation/assets:mask",
        "//animation/assets:mesh",
        "//animation/assets:retargeter",
        "//animation/assets:skeleton",
        "//animation/assets:texture",
        "//animation/assets:transformation",
        "//animation/jobs:aim_job",
        "//animation/jobs:attitude_job",
        "//animation/jobs:blend_job",
        "//animation/jobs:blend_weights_job",
        "//animation/jobs:foot_planting_job",
        "//animation/jobs:full_body_ik_job",
        "//animation/jobs:head_tracking_job",
        "//animation/jobs:inertialize_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:morph_job",
        "//animation/jobs:palette_job",
        "//animation/jobs:play_job",
        "//animation/jobs:ragdoll_job",
        "//animation/jobs:retarget_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:skinning_job",
        "//animation/jobs:spring_job",
        "//animation/jobs:sync_job",
        "//animation/jobs:two_bone_ik_job",
        "//animation/jobs:user_channel_job",
        "//animation/jobs:warp_job",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//base:status",
        "//base:ticks",
        "//base/containers:intrusive_list",
        "//base/containers:span",
        "//base/containers:strided_span",
        "//base/containers:string",
        "//base/containers:vector",
        "//base/hash:checksum",
        "//base/hash:name",
        "//base/io:archive",
        "//base/io:byte_order",
        "//base/io:memory_stream",
        "//base/io:stream",
        "//base/io:sub_stream",
        "//base/math:box",
        "//base/math:matrix",
        "//base/math:quaternion",
        "//base/math:scalar",
        "//base/math:transform",
        "//base/math:trigonometry",
        "//base/math:vector",
        "//base/memory:allocator",
        "//base/memory:arena",
        "//base/memory:heap",
        "//base/memory:tracking_allocator",
        "//base/simd:target",
        "//partitions:asset_id",
        "//partitions:asset_reader",
        "//partitions:asset_type",
        "//partitions:index",
        "//partitions:loader",
        "//partitions:partition_info",
        "//partitions:type_registry",
        "//platform:default_allocator",
        "//platform:file_stream",
        "//platform:options",
        "//platform:std_allocator",
        "//platform/android:asset_stream",
        "//platform/conformance",
    ],
)

sinew_test(
    name = "packer_test",
    srcs = [
        "packer_interface.h",
        "packer_test.cc",
    ],
    data = [":stored_files"],
    host_only = True,
    deps = [
        ":signatures",
        "//animation/assets:animation",
        "//animation/assets:skeleton",
        "//animation/modules:core_types",
        "//animation/modules:standard_types",
        "//packer:built_in_modules",
        "//packer:compile_partition",
        "//packer/cli:command_line",
        "//packer/import",
        "//packer/import:source_file",
        "//packer/link:asset_writer",
        "//packer/link:notes",
        "//packer/modules:clip_keys",
        "//packer/modules:field",
        "//packer/modules:module",
        "//packer/modules:settings",
        "//packer/raw:channel_set",
        "//packer/raw:limits",
        "//packer/raw:raw_animation",
        "//packer/raw:raw_mesh",
        "//packer/raw:raw_skeleton",
        "//packer/raw:raw_source",
        "//packer/support:diagnostics",
        "//packer/support:json_value",
        "//partitions:index",
        "//partitions:loader",
        "//platform:default_allocator",
        "//platform:file_stream",
        "//studio:command_line",
    ],
)

cc_test(
    name = "c_test",
    size = "small",
    srcs = [
        "c_interface.c",
        "c_test.c",
    ],
    copts = [
        "-std=c99",
        "-pedantic-errors",
    ],
    data = [":stored_files"],
    linkstatic = True,
    target_compatible_with = HOST_ONLY,
    deps = [
        ":asset_ids",
        "//platform/android:sinew_android",
        "//platform/c:sinew",
        "//platform/c:sinew_hosted",
    ],
)

sinew_pack(
    name = "packed",
    srcs = glob(["stored/project/**"]),
    baseline = glob(["stored/big/*"]),
    byte_order = "big",
    header = "generated/sinew_assets.h",
    project = "stored/project",
    rigs = [
        "stored/project/leg.gltf",
        "stored/project/man.bvh",
    ],
    side_files = ["stored/project/props/hint.txt"],
    tags = ["manual"],
    tool = "//packer:sinew",
)

sinew_pack(
    name = "packed_files",
    srcs = ["stored/project/rigs/arm.bvh"],
    args = [
        "--scale",
        "0.02",
    ],
    tags = ["manual"],
)

ts_library(
    name = "code",
    srcs = glob(["*.ts"]),
    types = ["node"],
    visibility = ["//tests/compatibility:__pkg__"],
    deps = ["//platform/web"],
)

node_test(
    name = "web_and_command_line_test",
    data = [
        "generated/sinew_assets.h",
        ":packed",
        ":packed_files",
        ":stored_files",
        "//studio:sinew",
    ],
    main = "all_test.js",
    deps = [":code"],
)
