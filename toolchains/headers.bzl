"""Offers a package's headers as "sinew/PACKAGE/NAME.h", and under no other name.

cc_library's `include_prefix` also leaves each header visible under its own path, where our
"base/status.h" would win over an engine's.
"""

def _prefixed_headers_impl(ctx):
    links = []
    for header in ctx.files.hdrs:
        path = header.short_path.split("/", 2)[2] if ctx.label.workspace_name else header.short_path
        links.append(ctx.actions.declare_file("_%s/sinew/%s" % (ctx.label.name, path)))
        ctx.actions.symlink(output = links[-1], target_file = header)
    folder = [ctx.bin_dir.path, ctx.label.workspace_root, ctx.label.package, "_" + ctx.label.name]
    return CcInfo(compilation_context = cc_common.create_compilation_context(
        headers = depset(links),
        includes = depset(["/".join([part for part in folder if part])]),
    ))

prefixed_headers = rule(
    implementation = _prefixed_headers_impl,
    attrs = {"hdrs": attr.label_list(allow_files = True)},
)
