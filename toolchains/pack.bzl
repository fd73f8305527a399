"""sinew_pack: packs sources as part of a build, with an action for each and one to link.

So Bazel's caches and remote execution share the work, and one changed source compiles alone.
"""

load(":default_build.bzl", "to_default_build")

_TOOL = Label("//packer:sinew")
_SOURCE_EXTENSIONS = ["bvh", "fbx", "glb", "gltf"]
_PROJECT_FILE = "sinew.json"

def _name_in_project(ctx, file):
    if not ctx.attr.project:
        return file.basename
    parts = [part for part in [ctx.label.package, ctx.attr.project] if part not in ["", "."]]
    root = "".join([part + "/" for part in parts])
    path = file.short_path.split("/", 2)[2] if file.short_path.startswith("../") else file.short_path
    if not path.startswith(root):
        fail("%s is not in the project's folder, %s. Move it to side_files." % (path, root))
    return path.removeprefix(root)

def _is_hidden_or_backup(name):
    parts = name.lower().split("/")
    return any([part.startswith((".", "~")) or part.endswith(("~", ".bak")) for part in parts])

def _listing(ctx, name, rows):
    file = ctx.actions.declare_file("_%s/%s.list" % (ctx.label.name, name))
    ctx.actions.write(file, "".join(["\t".join(row) + "\n" for row in rows]))
    return file

def _stem(file):
    return file.path.removesuffix(file.extension)

def _side_files_by_source(sources, others, everywhere):
    """For glTF and FBX: its own .bin, and what is in or under its folder and is no other's .bin."""
    readers = {_stem(file): file for file in sources if file.extension.lower() != "bvh"}
    own = {source: [source] for source in sources}
    under = {file.dirname: [] for file in readers.values()}
    for file in others:
        if file.extension == "bin" and _stem(file) in readers:
            own[readers[_stem(file)]].append(file)
            continue
        parts = file.path.split("/")
        for depth in range(len(parts)):
            under.get("/".join(parts[:depth]) or ".", []).append(file)
    shared = {folder: depset(files, transitive = [everywhere]) for folder, files in under.items()}
    return {
        source: depset(files, transitive = [shared[source.dirname]] if _stem(source) in readers else [])
        for source, files in own.items()
    }

def _pack_impl(ctx):
    tool = ctx.executable.tool
    flags = ["--endian", ctx.attr.byte_order] + ctx.attr.args
    names = {file: _name_in_project(ctx, file) for file in ctx.files.srcs + ctx.files.rigs}
    listed = [file for file, name in names.items() if not _is_hidden_or_backup(name)]
    sources = [file for file in listed if file.extension.lower() in _SOURCE_EXTENSIONS]
    settings = [file for file in listed if file.basename == _PROJECT_FILE]
    known = {file: None for file in sources + settings}
    others = [file for file in names if file not in known]
    inputs_of = _side_files_by_source(sources, others, depset(ctx.files.side_files))
    rigs = depset(transitive = [inputs_of[rig] for rig in ctx.files.rigs])

    def compile(file, rows, inputs, mnemonic):
        name = names[file]
        listing = _listing(ctx, name, rows)
        output = ctx.actions.declare_file("_%s/%s.object" % (ctx.label.name, name))
        ctx.actions.run(
            executable = tool,
            arguments = ["compile", listing.path, "--source=" + name, "-o", output.path] + flags,
            inputs = depset([listing], transitive = inputs),
            outputs = [output],
            mnemonic = mnemonic,
            progress_message = "Compiling " + file.short_path,
        )
        return output

    # Sources see only the part of each sinew.json that bears on them, so most edits compile none.
    root = [file for file in settings if names[file] == _PROJECT_FILE]
    stripped = {}
    for file in settings:
        files = depset(root + [file])
        rows = [[names[each], each.path] for each in files.to_list()]
        stripped[names[file]] = compile(file, rows, [files], "SinewSettings")
    shared = depset(stripped.values(), transitive = [rigs])
    shared_rows = [[name, file.path] for name, file in stripped.items()]

    objects = {}
    for source in sources:
        rows = [[names[file], file.path] for file in depset(ctx.files.rigs + [source]).to_list()]
        objects[source] = compile(source, shared_rows + rows, [shared, inputs_of[source]], "SinewCompile")

    rows = [[names[file], file.path] for file in settings]
    rows += [[names[source], source.path, objects[source].path] for source in sources]
    listing = _listing(ctx, "link", rows)
    folder = ctx.actions.declare_directory(ctx.label.name)
    if ctx.files.baseline:
        first = ctx.files.baseline[0]
        flags = flags + ["--baseline", first.path if first.is_directory else first.dirname]
    header = ctx.outputs.header
    ctx.actions.run_shell(
        # Warnings and errors go to the other stream.
        command = 'header=$1 folder=$2; shift 2; "$@" -o "$folder" >/dev/null && ' +
                  '{ [ -z "$header" ] || cp "$folder/sinew_assets.h" "$header"; }',
        arguments = [header.path if header else "", folder.path, tool.path, "link", listing.path] + flags,
        # Definitions such as slices and masks are made from sources.
        inputs = depset([listing] + objects.values() + names.keys() + ctx.files.side_files + ctx.files.baseline),
        outputs = [folder] + ([header] if header else []),
        tools = [tool],
        mnemonic = "SinewLink",
        progress_message = "Linking %{label}",
    )
    return DefaultInfo(files = depset([folder]), runfiles = ctx.runfiles([folder]))

_pack = rule(
    implementation = _pack_impl,
    attrs = {
        "args": attr.string_list(),
        "baseline": attr.label_list(allow_files = True),
        "byte_order": attr.string(values = ["little", "big"]),
        "header": attr.output(),
        "project": attr.string(),
        "rigs": attr.label_list(allow_files = True),
        "side_files": attr.label_list(allow_files = True),
        "srcs": attr.label_list(allow_files = True, allow_empty = False),
        "tool": attr.label(
            executable = True,
            allow_files = True,
            # A game's workspace has configurations of its own.
            cfg = "exec" if _TOOL.workspace_name else to_default_build,
        ),
    },
)

def sinew_pack(name, srcs, project = "", byte_order = "little", tool = _TOOL, **kwargs):
    """Packs with the host's tool, into the folder NAME: index.sinew and the partitions.

    Args:
      name: The target, and its folder.
      srcs: Source files, which go into one partition. With `project`, all of the project's files.
      project: A project's folder, relative to this package: "." for the package itself.
      byte_order: "little" or "big". Either loads anywhere; the machine's own loads in place.
      tool: Your own build of the `sinew` tool, or the one from the release archive.
      **kwargs: The attributes that all rules have, and these:
        `rigs`, the sources whose channels others are bound to or extend;
        `side_files`, buffers and images that are not among `srcs` in or under their source's folder;
        `header`, a name for the header of constants, as a file of its own;
        `baseline`, the files of a shipped build whose placement to keep;
        `args`, more flags, such as --precision.
    """
    _pack(name = name, srcs = srcs, project = project, byte_order = byte_order, tool = tool, **kwargs)
