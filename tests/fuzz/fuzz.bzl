"""Declares the programs that run a library of fuzz targets."""

load("//toolchains:sinew.bzl", "sinew_binary", "sinew_test")

def fuzz_targets(name, library, targets, srcs = []):
    """A seeded test for any build, and under --config=fuzz a libFuzzer program for each target.

    Args:
      name: The test.
      library: It defines Targets(), and has the seeds' files as its data.
      targets: The names in Targets().
      srcs: More of the test.
    """
    sinew_test(
        name = name,
        srcs = srcs,
        data = native.glob(["findings/%s/*" % target for target in targets], allow_empty = True),
        host_only = True,
        deps = [":seeded_test", library],
    )
    for target in targets:
        sinew_binary(
            name = target,
            testonly = True,
            linkopts = ["-fsanitize=fuzzer"],
            target_compatible_with = ["//toolchains:fuzzing"],
            deps = [":fuzzer", library],
        )
