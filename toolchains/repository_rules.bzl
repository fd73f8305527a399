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
    elif ctx.attr.url:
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
        "url": attr.string(doc = "Without one the library is optional, and may have no files."),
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

_EMPTY_MACRO = """\
def %s(name, **_):
    native.filegroup(name = name, applicable_licenses = [])
"""

def _stand_in_impl(ctx):
    for path, macros in ctx.attr.macros.items():
        ctx.file(path.rpartition("/")[0] + "/BUILD", "")
        ctx.file(path, "".join([_EMPTY_MACRO % macro for macro in macros]))

stand_in = repository_rule(
    doc = "Saves downloading rules that Bazel's own packages load, for targets that we never build.",
    implementation = _stand_in_impl,
    attrs = {"macros": attr.string_list_dict(doc = "For each .bzl file, the names in it.")},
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
