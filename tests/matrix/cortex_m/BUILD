# Programs for a Cortex-M4 with no OS and no C library.

load("@rules_cc//cc:defs.bzl", "cc_test")
load("//toolchains:sinew.bzl", "sinew_core_library")

ON_THE_BOARD = ["//toolchains/cc:is_cortex-m"]

sinew_core_library(
    name = "board",
    srcs = [
        "board.cc",
        "memory_functions.cc",
    ],
    hdrs = ["board.h"],
    # Or GCC would turn memcpy's loop into a call to memcpy.
    copts = ["-fno-tree-loop-distribute-patterns"],
    target_compatible_with = ON_THE_BOARD,
    deps = [
        "//base/io:stream",
        "//platform/arm:exact_addition",
    ],
    alwayslink = True,
)

PROGRAMS = {
    "addition": [],
    "conformance": ["//platform/conformance"],
    "player": [
        "//animation:mesh_binding",
        "//animation/assets:character",
        "//animation/jobs:blend_job",
        "//animation/jobs:local_to_model_job",
        "//animation/jobs:palette_job",
        "//animation/jobs:sample_job",
        "//animation/jobs:skinning_job",
        "//partitions:loader",
    ],
}

[
    (
        sinew_core_library(
            name = name,
            srcs = [name + ".cc"],
            deps = deps + [
                ":board",
                "//base/memory:heap",
                "//tests/conformance:character",
            ],
            alwayslink = True,
        ),
        cc_test(
            name = name + "_test",
            size = "medium",
            additional_linker_inputs = ["board.ld"],
            linkopts = ["-T$(location board.ld)"],
            linkstatic = True,
            deps = [name],
        ),
    )
    for name, deps in PROGRAMS.items()
]
