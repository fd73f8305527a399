"""Takes a build's own tools from the default configuration, whatever --config is given.

Bazel's usual way, the exec configuration, would compile the packer a second time.
"""

# What the configs of .bazelrc change. None of it adds a hash to the output folder's name.
_DEFAULT = {
    "//command_line_option:platform_suffix": None,
    "//command_line_option:platforms": ["@bazel_tools//tools:host_platform"],
}

to_default_build = transition(implementation = lambda _settings, _attr: _DEFAULT, inputs = [], outputs = list(_DEFAULT))

def _from_default_build_impl(ctx):
    return DefaultInfo(files = ctx.attr.actual[0][DefaultInfo].files)

from_default_build = rule(
    doc = "The files of `actual`, as the default configuration makes them.",
    implementation = _from_default_build_impl,
    attrs = {"actual": attr.label(cfg = to_default_build)},
)
