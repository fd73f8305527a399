"""Rules that gather libraries, built for several machines, into a package."""

load("@rules_cc//cc:find_cc_toolchain.bzl", "find_cc_toolchain")
load("@sinew_tools//:paths.bzl", "TOOL_PATHS")

def _archives_of(target):
    return [
        library.pic_static_library or library.static_library
        for linker_input in target[CcInfo].linking_context.linker_inputs.to_list()
        for library in linker_input.libraries
    ]

def _merged_archive_impl(ctx):
    left_out = _archives_of(ctx.attr.without) if ctx.attr.without else []
    archives = [archive for archive in _archives_of(ctx.attr.library) if archive not in left_out]
    output = ctx.actions.declare_file("lib%s.a" % ctx.label.name)
    ctx.actions.run(
        executable = find_cc_toolchain(ctx).ar_executable,
        arguments = [ctx.actions.args().add("qcsDL").add(output).add_all(archives)],
        inputs = archives,
        outputs = [output],
        mnemonic = "MergeArchives",
    )
    return DefaultInfo(files = depset([output]))

merged_archive = rule(
    doc = "libNAME.a, with the objects of a library and of all that it depends on. Needs llvm-ar.",
    implementation = _merged_archive_impl,
    attrs = {
        "library": attr.label(providers = [CcInfo]),
        "without": attr.label(providers = [CcInfo], doc = "A library that is shipped beside it."),
    },
    toolchains = ["@bazel_tools//tools/cpp:toolchain_type"],
)

_PLATFORMS = "//command_line_option:platforms"

_to_platform = transition(
    implementation = lambda _, attr: {_PLATFORMS: [attr.platform]},
    inputs = [],
    outputs = [_PLATFORMS],
)

built_for = rule(
    doc = "The files of `target`, built for another platform.",
    implementation = lambda ctx: DefaultInfo(files = depset(ctx.files.target)),
    attrs = {
        "platform": attr.label(),
        "target": attr.label(cfg = _to_platform),
    },
)

def _placed_files(ctx):
    files = {source.label: source.files.to_list()[0] for source in ctx.attr.srcs}
    return {path: files[ctx.label.relative(label)] for path, label in ctx.attr.layout.items()}

def copy_into_folder(ctx, files):
    """Makes the rule's folder.

    Args:
      ctx: The rule's context.
      files: The file or folder to put at each path.

    Returns:
      The rule's DefaultInfo.
    """
    folder = ctx.actions.declare_directory(ctx.label.name)
    arguments = ctx.actions.args()
    for path, file in files.items():
        arguments.add(file.path).add(folder.path + "/" + path)
    ctx.actions.run_shell(
        command = 'while [ $# != 0 ]; do mkdir -p "${2%/*}" && cp -RL "$1" "$2" || exit; shift 2; done',
        arguments = [arguments],
        inputs = files.values(),
        outputs = [folder],
        mnemonic = "Folder",
    )
    return DefaultInfo(files = depset([folder]))

def _folder_impl(ctx):
    return copy_into_folder(ctx, _placed_files(ctx))

def _zip_impl(ctx):
    output = ctx.actions.declare_file(ctx.label.name)
    entries = ["%s=%s" % (path, file.path) for path, file in _placed_files(ctx).items()]
    ctx.actions.run(
        executable = TOOL_PATHS["bazel"] + "/bin/zipper",
        arguments = ["cC", output.path] + entries,
        inputs = ctx.files.srcs,
        outputs = [output],
        mnemonic = "Zip",
    )
    return DefaultInfo(files = depset([output]))

_LAYOUT = {
    "layout": attr.string_dict(),
    "srcs": attr.label_list(allow_files = True),
}

_folder = rule(implementation = _folder_impl, attrs = _LAYOUT)

_zip = rule(implementation = _zip_impl, attrs = _LAYOUT)

def folder(name, layout, **kwargs):
    """The folder NAME. `layout` gives the label of the file at each path."""
    _folder(name = name, layout = layout, srcs = depset(layout.values()).to_list(), **kwargs)

def zip_file(name, layout, **kwargs):
    """The zip file NAME. `layout` gives the label of the file at each path."""
    _zip(name = name, layout = layout, srcs = depset(layout.values()).to_list(), **kwargs)
