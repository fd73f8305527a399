"""Gathers the files that some C and C++ targets compile, for a test to read."""

_SourcesInfo = provider("What one target compiles.", fields = ["files"])

def _sources_aspect_impl(target, ctx):
    headers = target[CcInfo].compilation_context.headers.to_list()
    ours = [header for header in headers if not header.owner.workspace_name]
    return [_SourcesInfo(files = depset(ctx.rule.files.srcs + ours))]

_sources_aspect = aspect(implementation = _sources_aspect_impl)

def _compiled_sources_impl(ctx):
    files = depset(transitive = [target[_SourcesInfo].files for target in ctx.attr.targets])
    listing = ctx.actions.declare_file(ctx.label.name + ".txt")
    ctx.actions.write(listing, "".join([file.short_path + "\n" for file in files.to_list()]))
    return [DefaultInfo(
        files = depset([listing]),
        runfiles = ctx.runfiles([listing], transitive_files = files),
    )]

compiled_sources = rule(
    doc = "Lists in NAME.txt the targets' own sources, and every header of ours within their reach.",
    implementation = _compiled_sources_impl,
    attrs = {"targets": attr.label_list(aspects = [_sources_aspect], providers = [CcInfo])},
)
