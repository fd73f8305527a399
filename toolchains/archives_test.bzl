"""A test that runs a script over the object code of a library and all that it depends on."""

load("@rules_cc//cc:find_cc_toolchain.bzl", "find_cc_toolchain")

_EXPECT_FAULT = """\
if faults=$({check}); then echo "Found no fault."; exit 1; fi
echo "$faults"
echo "$faults" | grep -qE '{fault}'
"""

def _archives_test_impl(ctx):
    archives = [
        library.static_library or library.pic_static_library
        for linker_input in ctx.attr.checked[CcInfo].linking_context.linker_inputs.to_list()
        for library in linker_input.libraries
    ]
    binutils = find_cc_toolchain(ctx).nm_executable.removesuffix("nm")
    words = [ctx.file.script.short_path, binutils] + ctx.attr.script_args
    check = " ".join(["'%s'" % word for word in words + [a.short_path for a in archives]])
    if ctx.attr.expected_fault:
        check = _EXPECT_FAULT.format(check = check, fault = ctx.attr.expected_fault)
    test = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.write(test, "#!/bin/sh\n" + check, is_executable = True)
    return DefaultInfo(executable = test, runfiles = ctx.runfiles(archives + [ctx.file.script]))

_archives_test = rule(
    implementation = _archives_test_impl,
    attrs = {
        "checked": attr.label(providers = [CcInfo]),
        "expected_fault": attr.string(),
        "script": attr.label(allow_single_file = True),
        "script_args": attr.string_list(),
    },
    test = True,
    toolchains = ["@bazel_tools//tools/cpp:toolchain_type"],
)

def archives_test(name, target_compatible_with = [], **kwargs):
    """Runs `script BINUTILS SCRIPT_ARGS... ARCHIVE...`, where BINUTILS + "nm" is a program.

    Args:
      name: The test.
      target_compatible_with: As for any rule.
      **kwargs: `checked`, the library; `script` and `script_args`; and `expected_fault`, which
        makes the test pass only if the script fails, with a message that matches it.
    """
    _archives_test(
        name = name,
        size = "small",
        # Sanitizers add symbols, and only our own toolchains hide the standard headers.
        target_compatible_with = target_compatible_with + select({
            Label("//toolchains:sanitized"): [Label("@platforms//:incompatible")],
            Label("//toolchains:thread_sanitized"): [Label("@platforms//:incompatible")],
            "//conditions:default": [],
        }) + select({
            Label("//toolchains:pinned_toolchain"): [],
            "//conditions:default": [Label("@platforms//:incompatible")],
        }),
        **kwargs
    )
