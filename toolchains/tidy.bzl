"""Runs clang-tidy on each file that a target compiles, with the same flags: --config=tidy."""

load("@sinew_tools//:paths.bzl", "TOOL_PATHS")

_COMMAND = """\
tidy=$1 config=$2 source=$3 stamp=$4
shift 4
if ! "$tidy" --quiet --config-file="$config" "$source" -- "$@" >"$stamp" 2>&1; then
  # Name headers by their place in the checkout.
  sed -E 's,[^ ]*_headers/sinew/,,; s,^[^ ]*/execroot/sinew/,,' "$stamp"
  exit 1
fi
"""

def _compile_flags(argv):
    """Returns a compile command without the compiler, its source, its outputs and any precompiled header."""
    paired = ["-c", "-o", "-MF", "-include-pch"]
    return [
        argument
        for previous, argument in zip(argv, argv[1:])
        if previous not in paired and argument not in paired + ["-MD"]
    ]

def _tidy_impl(target, ctx):
    attr = ctx.rule.attr
    if hasattr(attr, "checked"):  # A freestanding test, whose probe covers header-only libraries.
        return [OutputGroupInfo(tidy = attr.checked[OutputGroupInfo].tidy)]
    if CcInfo not in target or target.label.workspace_name:
        return [OutputGroupInfo(tidy = depset())]
    private_deps = getattr(attr, "implementation_deps", [])
    headers = [dep[CcInfo].compilation_context.headers for dep in [target] + private_deps]
    stamps = []
    for action in target.actions:
        if action.mnemonic != "CppCompile" or "no-tidy" in attr.tags:
            continue
        path = action.argv[action.argv.index("-c") + 1]
        stamp = ctx.actions.declare_file("_tidy/%s/%s.txt" % (target.label.name, path))
        ctx.actions.run_shell(
            inputs = depset(ctx.rule.files.srcs + [ctx.file._config], transitive = headers),
            outputs = [stamp],
            command = _COMMAND,
            arguments = [
                TOOL_PATHS["lint"] + "/bin/clang-tidy",
                ctx.file._config.path,
                path,
                stamp.path,
                "-resource-dir=%s/lib/clang/22" % TOOL_PATHS["lint"],
                "--gcc-toolchain=" + TOOL_PATHS["llvm"],
            ] + _compile_flags(action.argv),
            mnemonic = "ClangTidy",
            progress_message = "Running clang-tidy on " + path,
        )
        stamps.append(stamp)

    # Wildcards skip the parts that a macro declares, so a target answers for those of its package.
    parts = [dep for dep in getattr(attr, "deps", []) if dep.label.package == target.label.package]
    below = [dep[OutputGroupInfo].tidy for dep in parts if OutputGroupInfo in dep]
    return [OutputGroupInfo(tidy = depset(stamps, transitive = below))]

tidy = aspect(
    implementation = _tidy_impl,
    attr_aspects = ["deps", "checked"],
    attrs = {"_config": attr.label(default = "//:.clang-tidy", allow_single_file = True)},
)
