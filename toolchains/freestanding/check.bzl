"""The test that a library is freestanding. sinew.bzl gives one to every library of the core."""

load("//toolchains:archives_test.bzl", "archives_test")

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

def freestanding_test(
        name,
        library,
        declare,
        system_symbols = "",
        hdrs = [],
        expected_fault = "",
        **kwargs):
    """Checks a library and all that it depends on. See check_archives.sh and probe.cc.in.

    Args:
      name: The test.
      library: What to check.
      declare: The macro that declared the library, to compile the probe in the same way.
      system_symbols: A regular expression for more symbols that it may need.
      hdrs: The library's headers, which must compile with nothing included before them.
      expected_fault: Makes the test pass only if the check fails, with a message that matches this.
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
    archives_test(
        name = name,
        checked = name + "_probe",
        expected_fault = expected_fault,
        script = Label(":check_archives.sh"),
        script_args = [system_symbols],
        tags = ["freestanding"],
    )
