"""The test that a library is freestanding. sinew.bzl gives one to every library of the core."""

load("@rules_cc//cc:find_cc_toolchain.bzl", "find_cc_toolchain")

def _probe_source_impl(ctx):
    source = ctx.actions.declare_file(ctx.label.name + ".cc")
    includes = [
        '#include "sinew/%s"' % header.short_path
        for header in ctx.files.hdrs
        if not header.basename.endswith("-inl.h")  # Only a SIMD unit can compile these.
    ]
    ctx.actions.expand_template(
        template = ctx.file._template,
        output = source,
        substitutions = {"%{includes}": "\n".join(includes)},
    )
    return DefaultInfo(files = depset([source]))

_probe_source = rule(
    implementation = _probe_source_impl,
    attrs = {
        "hdrs": attr.label_list(allow_files = True),
        "_template": attr.label(default = ":probe.cc.in", allow_single_file = True),
    },
)

_EXPECT_FAULT = """\
if faults=$({check}); then echo "Found no fault."; exit 1; fi
echo "$faults"
echo "$faults" | grep -qF '{fault}'
"""

def _archives_test_impl(ctx):
    toolchain = find_cc_toolchain(ctx)
    archives = [
        library.static_library or library.pic_static_library
        for linker_input in ctx.attr.probe[CcInfo].linking_context.linker_inputs.to_list()
        for library in linker_input.libraries
    ]
    check = " ".join(
        [ctx.file._check.short_path, toolchain.nm_executable] + [a.short_path for a in archives],
    )
    if ctx.attr.expected_fault:
        check = _EXPECT_FAULT.format(check = check, fault = ctx.attr.expected_fault)
    script = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.write(script, "#!/bin/sh\n" + check, is_executable = True)
    return DefaultInfo(executable = script, runfiles = ctx.runfiles(archives + [ctx.file._check]))

_archives_test = rule(
    implementation = _archives_test_impl,
    attrs = {
        "expected_fault": attr.string(),
        "probe": attr.label(providers = [CcInfo]),
        "_check": attr.label(default = ":check_archives.sh", allow_single_file = True),
    },
    test = True,
    toolchains = ["@bazel_tools//tools/cpp:toolchain_type"],
)

def freestanding_test(name, library, declare, hdrs = [], expected_fault = "", **kwargs):
    """Checks a library and all that it depends on. See check_archives.sh and probe.cc.in.

    Args:
      name: The test.
      library: What to check.
      declare: The macro that declared the library, to compile the probe in the same way.
      hdrs: The library's headers, which must compile with nothing included before them.
      expected_fault: Makes the test pass only if the check fails, with this in its message.
      **kwargs: The library's attributes that affect how it is compiled.
    """
    _probe_source(name = name + "_probe_source", hdrs = hdrs, tags = ["manual"], testonly = True)
    declare(
        name = name + "_probe",
        srcs = [name + "_probe_source"],
        deps = [library],
        tags = ["manual"],
        testonly = True,
        visibility = ["//visibility:private"],
        **kwargs
    )
    _archives_test(
        name = name,
        size = "small",
        expected_fault = expected_fault,
        probe = name + "_probe",
        tags = ["freestanding"],
        # Sanitizers add symbols, and only our own toolchains hide the standard headers.
        target_compatible_with = select({
            Label("//toolchains:sanitized"): [Label("@platforms//:incompatible")],
            "//conditions:default": [],
        }) + select({
            Label("//toolchains:pinned_toolchain"): [],
            "//conditions:default": [Label("@platforms//:incompatible")],
        }),
    )
