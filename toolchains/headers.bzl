"""Offers a package's headers as "sinew/PACKAGE/NAME.h", and under no other name.

cc_library's `include_prefix` also leaves each header visible under its own path, where our
"base/status.h" would win over an engine's.
"""

def _prefixed_headers_impl(ctx):
    paths = [
        header.short_path.split("/", 2)[2] if ctx.label.workspace_name else header.short_path
        for header in ctx.files.hdrs
    ]

    # Bazel leaves the link of a header that has moved away, and a compiler with no sandbox would
    # find it. So each list of headers has a folder of its own.
    root = "_%s/%x" % (ctx.label.name, hash(" ".join(paths)) & 0xffffffff)
    links = [ctx.actions.declare_file("%s/sinew/%s" % (root, path)) for path in paths]
    for link, header in zip(links, ctx.files.hdrs):
        ctx.actions.symlink(output = link, target_file = header)
    folder = [ctx.bin_dir.path, ctx.label.workspace_root, ctx.label.package, root]
    return CcInfo(compilation_context = cc_common.create_compilation_context(
        headers = depset(links),
        includes = depset(["/".join([part for part in folder if part])]),
    ))

prefixed_headers = rule(
    implementation = _prefixed_headers_impl,
    attrs = {"hdrs": attr.label_list(allow_files = True)},
)
