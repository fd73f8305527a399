"""Tells tidy.sh how each file of a target is compiled, and builds the headers that it may include."""

def _compile_flags(argv):
    """Returns a compile command without the compiler, its source, its outputs and any precompiled header.

    Each flag is one word, so that the flags of several files can be merged. The checkout's root is left
    off the include path, where it would offer headers that the target cannot see.
    """
    dropped = ["-c", "-o", "-MF", "-include-pch", "-Xclang"]
    joined = ["-iquote", "-isystem"]
    return [
        previous + argument if previous in joined else argument
        for previous, argument in zip(argv, argv[1:])
        if previous not in dropped and argument not in dropped + joined + ["-MD", "."] and
           not argument.startswith("-frandom-seed=")
    ]

def _tidy_impl(target, ctx):
    attr = ctx.rule.attr
    if hasattr(attr, "checked"):  # A freestanding test, whose probe covers header-only libraries.
        return [OutputGroupInfo(tidy = attr.checked[OutputGroupInfo].tidy)]
    if CcInfo not in target or target.label.workspace_name:
        return [OutputGroupInfo(tidy = depset())]
    commands = []
    for action in target.actions:
        if action.mnemonic != "CppCompile" or "no-tidy" in attr.tags:
            continue
        path = action.argv[action.argv.index("-c") + 1]
        commands.append(ctx.actions.declare_file("_tidy/%s/%s.command" % (target.label.name, path)))
        ctx.actions.write(commands[-1], "\n".join([path] + _compile_flags(action.argv)) + "\n")
    private_deps = getattr(attr, "implementation_deps", [])
    headers = [dep[CcInfo].compilation_context.headers for dep in [target] + private_deps]

    # Wildcards skip the parts that a macro declares, so a target answers for those of its package.
    parts = [dep for dep in getattr(attr, "deps", []) if dep.label.package == target.label.package]
    below = [dep[OutputGroupInfo].tidy for dep in parts if OutputGroupInfo in dep]
    own = commands + getattr(ctx.rule.files, "srcs", [])
    return [OutputGroupInfo(tidy = depset(own, transitive = headers + below))]

tidy = aspect(implementation = _tidy_impl, attr_aspects = ["deps", "checked"])
