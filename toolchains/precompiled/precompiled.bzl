"""Precompiled headers, which halve the time that the pinned clang takes for most files.

Other compilers go without, so a missing #include still shows.
"""

load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
load("@bazel_tools//tools/cpp:toolchain_utils.bzl", "find_cpp_toolchain", "use_cpp_toolchain")

def _precompiled_header_impl(ctx):
    toolchain = find_cpp_toolchain(ctx)
    features = cc_common.configure_features(
        ctx = ctx,
        cc_toolchain = toolchain,
        requested_features = ctx.features,
    )
    context = cc_common.merge_compilation_contexts(
        compilation_contexts = [dep[CcInfo].compilation_context for dep in ctx.attr.deps],
    )
    own = [ctx.file.src] + ctx.files.hdrs
    output = ctx.actions.declare_file(ctx.label.name + ".pch")
    options = ctx.fragments.cpp.copts + ctx.fragments.cpp.cxxopts + ctx.attr.copts
    action = {"feature_configuration": features, "action_name": ACTION_NAMES.cpp_compile}
    variables = cc_common.create_compile_variables(
        cc_toolchain = toolchain,
        feature_configuration = features,
        source_file = ctx.file.src.path,
        output_file = output.path,
        user_compile_flags = options + [
            "-xc++-header",
            "-fpch-instantiate-templates",
            "-Xclang",
            "-fno-pch-timestamp",
        ],
        include_directories = context.includes,
        quote_include_directories = depset(["."], transitive = [context.quote_includes]),
        system_include_directories = context.system_includes,
    )
    ctx.actions.run(
        executable = cc_common.get_tool_for_action(**action),
        arguments = cc_common.get_memory_inefficient_command_line(variables = variables, **action),
        # Clang stores absolute paths, and this one is right in every sandbox.
        env = cc_common.get_environment_variables(variables = variables, **action) |
              {"PWD": "/proc/self/cwd"},
        inputs = depset(own, transitive = [context.headers]),
        outputs = [output],
        mnemonic = "CppPrecompile",
        progress_message = "Precompiling %{label}",
    )
    headers = depset([output] + own, transitive = [context.headers])
    return [
        DefaultInfo(files = depset([output])),
        CcInfo(compilation_context = cc_common.create_compilation_context(headers = headers)),
    ]

precompiled_header = rule(
    implementation = _precompiled_header_impl,
    attrs = {
        "copts": attr.string_list(doc = "Those of the files that use it."),
        "deps": attr.label_list(providers = [CcInfo]),
        "hdrs": attr.label_list(allow_files = [".h"], doc = "Those that `src` includes."),
        "src": attr.label(allow_single_file = [".h"]),
    },
    fragments = ["cpp"],
    toolchains = use_cpp_toolchain(),
)

def use_precompiled(name):
    """Lets a target start from a precompiled header.

    Args:
      name: The header's target in this package.

    Returns:
      What to add to the target's deps, and to its copts.
    """
    header = Label("//toolchains/precompiled:" + name)
    if header.workspace_name:
        return [], []  # A game's own toolchain.
    used = Label("//toolchains/precompiled:used")

    # The last flag tells Bazel that the result depends on the header.
    copts = ["-include-pch", "$(execpath %s)" % header, "-Xclang", "-module-file-deps"]
    return (
        select({used: [header], "//conditions:default": []}),
        select({used: copts, "//conditions:default": []}),
    )
