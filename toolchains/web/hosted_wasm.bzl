"""Builds host-only C++ for WebAssembly, in as little time as it can."""

load("//toolchains:sinew.bzl", "COPTS")
load(":tools.bzl", "DEFAULT_BUILD_ONLY")
load(":wasm.bzl", "to_wasm")

_HostedInfo = provider("What a library and its dependencies compile, outside the core.", fields = ["files"])

def _hosted_impl(_target, ctx):
    if "freestanding" in ctx.features:
        return [_HostedInfo(files = depset())]
    below = [dep[_HostedInfo].files for dep in getattr(ctx.rule.attr, "deps", [])]
    own = [file for file in getattr(ctx.rule.files, "srcs", []) if file.extension == "cc"]
    return [_HostedInfo(files = depset(own, transitive = below))]

_hosted = aspect(implementation = _hosted_impl, attr_aspects = ["deps"])

_ENTER = """\
set -e
source "$1"
shift
sysroot=$(echo "$SINEW_TOOL_EMSCRIPTEN"/lib/emscripten-*/cache/sysroot)
"""

_COMPILE = _ENTER + """\
PATH=$SINEW_TOOL_EMSCRIPTEN/bin:$PATH CONDA_PREFIX=$SINEW_TOOL_EMSCRIPTEN \\
  EM_BINARYEN_ROOT=$SINEW_TOOL_BINARYEN EM_FROZEN_CACHE=1 emcc -Wno-version-check "$@"
"""

# The stack comes first, so that overflowing it traps. Nothing is optimised further.
_LINK = _ENTER + """\
"$SINEW_TOOL_LLVM/bin/wasm-ld" --no-entry --stack-first -z stack-size=4194304 --strip-all \\
  --export=__wasm_call_ctors "$@" -L"$sysroot/lib/wasm32-emscripten" \\
  -lc++-noexcept -lc++abi-noexcept -lc -ldlmalloc -lcompiler_rt -lnoexit -lstubs
"""

def _compile(ctx, name, sources):
    """Compiles files as one, so that the templates that they share are compiled once."""
    unit = ctx.actions.declare_file("_%s/%s.cc" % (ctx.label.name, name))
    ctx.actions.write(unit, "".join(['#include "%s"\n' % file.path for file in sources]))
    output = ctx.actions.declare_file(name + ".o", sibling = unit)
    host = ctx.attr.library[CcInfo].compilation_context
    arguments = ctx.actions.args().add(ctx.file._paths).add_all(COPTS + ctx.attr.copts)
    arguments.add_all(["-DNDEBUG", "-iquote.", "-c", unit, "-o", output])
    arguments.add_all(ctx.attr.runtime[0][CcInfo].compilation_context.defines, format_each = "-D%s")
    arguments.add_all(host.includes, format_each = "-I%s")
    arguments.add_all(host.system_includes, format_each = "-isystem%s")
    ctx.actions.run_shell(
        command = _COMPILE,
        arguments = [arguments],
        inputs = depset([unit, ctx.file._paths] + sources, transitive = [host.headers]),
        outputs = [output],
        env = {"PATH": "/usr/bin:/bin"},
        mnemonic = "WasmCompile",
        progress_message = "Compiling %s for %%{label}" % name,
    )
    return output

def _hosted_wasm_module_impl(ctx):
    units = {}
    for file in ctx.attr.library[_HostedInfo].files.to_list() + ctx.files.srcs:
        if not any([file.path.startswith(start) for start in ctx.attr.leave_out]):
            units.setdefault("_".join(file.dirname.split("/")[:2]), []).append(file)
    objects = [_compile(ctx, name, sources) for name, sources in units.items()]
    archives = depset([
        library.static_library
        for target in ctx.attr.runtime
        for linker_input in target[CcInfo].linking_context.linker_inputs.to_list()
        for library in linker_input.libraries
    ]).to_list()
    output = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.run_shell(
        command = _LINK,
        arguments = [ctx.actions.args().add_all([ctx.file._paths, "-o", output] + objects + archives)],
        inputs = objects + archives + [ctx.file._paths],
        outputs = [output],
        mnemonic = "WasmLink",
    )
    return DefaultInfo(files = depset([output]))

_hosted_wasm_module = rule(
    implementation = _hosted_wasm_module_impl,
    attrs = {
        "copts": attr.string_list(default = ["-Os"]),
        "leave_out": attr.string_list(),
        "library": attr.label(aspects = [_hosted], providers = [CcInfo]),
        "runtime": attr.label_list(cfg = to_wasm, providers = [CcInfo]),
        "srcs": attr.label_list(allow_files = [".cc"]),
        "_paths": attr.label(default = "@sinew_emscripten//:paths.sh", allow_single_file = True),
    },
)

def hosted_wasm_module(name, **kwargs):
    """The file NAME: a module that uses the standard library, with no JavaScript of Emscripten's.

    The files under each folder such as packer/import are compiled as one, so their private names
    must differ. Nothing can catch an exception.

    Args:
      name: The target and its file.
      **kwargs: `library`, of which all but the freestanding core is compiled; `leave_out`, the starts
        of paths that are not; `srcs`, more files; and `runtime`, the freestanding libraries to link.
    """
    _hosted_wasm_module(name = name, target_compatible_with = DEFAULT_BUILD_ONLY, **kwargs)
