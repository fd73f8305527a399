"""Repository rules that bring in what bazelw installed, and the real test data."""

def _tool_folder(ctx, tool):
    return ctx.getenv("SINEW_TOOL_" + tool.upper())

def _library_impl(ctx):
    folder = _tool_folder(ctx, ctx.attr.tool)
    if folder:
        for name, installed in ctx.attr.installed.items():
            source = ctx.path(folder).get_child(installed)
            if name == ".":
                for entry in source.readdir():
                    ctx.symlink(entry, entry.basename)
            else:
                ctx.symlink(source, name)
    else:
        ctx.download_and_extract(
            ctx.attr.url,
            sha256 = ctx.attr.sha256,
            stripPrefix = ctx.attr.strip_prefix,
        )
    if ctx.attr.build_file:
        ctx.delete("BUILD")
        ctx.delete("BUILD.bazel")
        ctx.template("BUILD.bazel", ctx.attr.build_file, {"%{installed}": folder or ""}, False)

library = repository_rule(
    doc = "A library: the copy that bazelw installed if there is one, or else the upstream release.",
    implementation = _library_impl,
    attrs = {
        "build_file": attr.label(doc = "Serves both copies. `%{installed}` is the tool's folder."),
        "installed": attr.string_dict(doc = "Upstream's paths, mapped to those in the tool."),
        "sha256": attr.string(),
        "strip_prefix": attr.string(),
        "tool": attr.string(doc = "The tool in tools.sh that holds the library."),
        "url": attr.string(),
    },
)

def _tool_paths_impl(ctx):
    paths = {tool: _tool_folder(ctx, tool) for tool in ctx.attr.tools if _tool_folder(ctx, tool)}
    ctx.file("BUILD", "")
    ctx.file("paths.bzl", "TOOL_PATHS = %r\n" % paths)

tool_paths = repository_rule(
    doc = "Makes `paths.bzl`, whose TOOL_PATHS gives the folder of each tool that bazelw provides.",
    implementation = _tool_paths_impl,
    attrs = {"tools": attr.string_list()},
)

def _rules_python_stand_in_impl(ctx):
    ctx.file("BUILD", "")
    ctx.file("python/BUILD", "")
    macros = {
        name: "def %s(**kwargs):\n    native.%s(**kwargs)\n" % (name, name)
        for name in ["py_binary", "py_library", "py_runtime", "py_test"]
    }
    for name, text in macros.items():
        ctx.file("python/%s.bzl" % name, text)
    ctx.file("python/defs.bzl", "".join(macros.values()))

rules_python_stand_in = repository_rule(
    doc = "Bazel's own packages load rules_python. Sinew has no Python, so this saves a download.",
    implementation = _rules_python_stand_in_impl,
)

_TEST_DATA_BUILD = """\
filegroup(
    name = "files",
    srcs = glob(["data/**"], allow_empty = True),
    visibility = ["//visibility:public"],
)
"""

def _test_data_impl(ctx):
    folder = ctx.getenv("SINEW_TEST_DATA")
    if folder:
        path = ctx.workspace_root.get_child(folder)
        if not path.is_dir:
            fail("SINEW_TEST_DATA names '%s', which is not a folder. Correct it or unset it." % path)
        ctx.symlink(path, "data")
    ctx.file("BUILD", _TEST_DATA_BUILD)

test_data = repository_rule(
    doc = "`:files` holds the folder named by SINEW_TEST_DATA, or nothing if that is unset.",
    implementation = _test_data_impl,
)
