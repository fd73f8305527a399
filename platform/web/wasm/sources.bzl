"""Picks files out of a library, to compile them again with other flags."""

_CompiledInfo = provider("What a library and its dependencies compile.", fields = ["files"])

def _compiled_impl(_target, ctx):
    below = [dep[_CompiledInfo].files for dep in getattr(ctx.rule.attr, "deps", [])]
    return [_CompiledInfo(files = depset(getattr(ctx.rule.files, "srcs", []), transitive = below))]

_compiled = aspect(implementation = _compiled_impl, attr_aspects = ["deps"])

def _sources_of_impl(ctx):
    files = ctx.attr.library[_CompiledInfo].files.to_list()
    return DefaultInfo(files = depset([file for file in files if file.path.endswith(ctx.attr.ending)]))

sources_of = rule(
    doc = "The files of `library` and of its dependencies whose paths have that `ending`.",
    implementation = _sources_of_impl,
    attrs = {
        "ending": attr.string(mandatory = True),
        "library": attr.label(aspects = [_compiled]),
    },
)
