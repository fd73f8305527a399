"""sinew_pack: packs source files as part of a build."""

_TOOL = Label("//packer:sinew")

def _pack_impl(ctx):
    folder = ctx.actions.declare_directory(ctx.label.name)
    arguments = ctx.actions.args()
    arguments.add("pack")
    if ctx.attr.project:
        root = "/".join([part for part in [ctx.label.workspace_root, ctx.label.package] if part])
        arguments.add("./%s/%s" % (root, ctx.attr.project))
    else:
        arguments.add_all(ctx.files.srcs, format_each = "./%s")
    arguments.add_all(["-o", folder.path, "--endian", ctx.attr.byte_order])
    arguments.add_all(ctx.attr.args)
    ctx.actions.run_shell(
        command = '"$@" >/dev/null',  # Warnings and errors go to the other stream.
        arguments = [(ctx.executable.exec_tool or ctx.executable.tool).path, arguments],
        inputs = ctx.files.srcs + ctx.files.side_files,
        outputs = [folder],
        tools = [ctx.executable.exec_tool or ctx.executable.tool],
        mnemonic = "SinewPack",
        progress_message = "Packing %{label}",
    )
    return DefaultInfo(files = depset([folder]), runfiles = ctx.runfiles([folder]))

_pack = rule(
    implementation = _pack_impl,
    attrs = {
        "args": attr.string_list(),
        "byte_order": attr.string(values = ["little", "big"]),
        "exec_tool": attr.label(executable = True, allow_files = True, cfg = "exec"),
        "project": attr.string(),
        "side_files": attr.label_list(allow_files = True),
        "srcs": attr.label_list(allow_files = True, allow_empty = False),
        "tool": attr.label(executable = True, cfg = "target"),
    },
)

def sinew_pack(name, srcs, project = "", byte_order = "little", tool = None, **kwargs):
    """Packs with the host's tool, into the folder NAME: index.sinew and the partitions.

    Args:
      name: The target, and its folder.
      srcs: Source files, which go into one partition. With `project`, all of the project's files.
      project: A project's folder, relative to this package: "." for the package itself.
      byte_order: "little" or "big". Either loads anywhere; the machine's own loads in place.
      tool: Your own build of the `sinew` tool, or the one from the release archive.
      **kwargs: `side_files`, the buffers and images that `srcs` refer to; `args`, more flags for
        `sinew pack`; and the attributes that all rules have.
    """
    tools = {"exec_tool": tool or _TOOL}
    if not tool and not _TOOL.workspace_name:
        # Our own toolchains say when the target can run here, which saves building the tool twice.
        cross = Label("//toolchains:cross")
        tools = {
            "exec_tool": select({cross: _TOOL, "//conditions:default": None}),
            "tool": select({cross: None, "//conditions:default": _TOOL}),
        }
    _pack(name = name, srcs = srcs, project = project, byte_order = byte_order, **(tools | kwargs))
