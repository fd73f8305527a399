"""Builds for WebAssembly from the default configuration, with no --config."""

load(":tools.bzl", "DEFAULT_BUILD_ONLY")

# The same as --config=wasm, down to the output folder, so that nothing is compiled for both.
_WASM = {
    "//command_line_option:platform_suffix": "wasm",
    "//command_line_option:platforms": ["//toolchains/cc:wasm"],
    "//toolchains:simd": "auto",
}

# A rule that uses this must also depend on @sinew_emscripten//:paths.sh, which installs the tools.
to_wasm = transition(implementation = lambda _settings, _attr: _WASM, inputs = [], outputs = list(_WASM))

# The stack comes first, so that overflowing it traps. With SIMD disabled, wasm-opt refuses any.
# The lowest kilobyte is the far end of the stack, so small offsets may fold into loads and stores.
# Large functions that it has inlined into their one caller compress worse.
_LINK = """\
set -e
source "$1"
exports=$2 simd=$3 output=$4
shift 4
"$SINEW_TOOL_LLVM/bin/wasm-ld" --no-entry --stack-first -z stack-size=1048576 --strip-debug \\
  $(sed s/^/--export=/ "$exports") "$@" -o "$output"
"$SINEW_TOOL_BINARYEN/bin/wasm-opt" -Os --strip-producers --strip-target-features "$simd" \\
  --low-memory-unused --one-caller-inline-max-function-size=20 "$output" -o "$output"
"""

def _wasm_module_impl(ctx):
    output = ctx.actions.declare_file(ctx.label.name)
    first = [file for file in ctx.files.replacements if file.extension == "a"]
    rest = [
        library.static_library
        for linker_input in ctx.attr.library[0][CcInfo].linking_context.linker_inputs.to_list()
        for library in linker_input.libraries
    ]
    arguments = ctx.actions.args().add_all([ctx.file._paths, ctx.file.exports])
    arguments.add("--enable-simd" if ctx.attr.simd else "--disable-simd").add(output)
    arguments.add("--whole-archive").add_all(first).add("--no-whole-archive").add_all(rest)
    ctx.actions.run_shell(
        command = _LINK,
        arguments = [arguments],
        inputs = first + rest + [ctx.file._paths, ctx.file.exports],
        outputs = [output],
        env = {"BINARYEN_CORES": "1", "PATH": "/usr/bin:/bin"},
        mnemonic = "WasmLink",
    )
    return DefaultInfo(files = depset([output]))

_wasm_module = rule(
    implementation = _wasm_module_impl,
    attrs = {
        "exports": attr.label(allow_single_file = True),
        "library": attr.label(cfg = to_wasm, providers = [CcInfo]),
        "replacements": attr.label_list(cfg = to_wasm, providers = [CcInfo]),
        "simd": attr.bool(default = True),
        "_paths": attr.label(default = "@sinew_emscripten//:paths.sh", allow_single_file = True),
    },
)

def wasm_module(name, **kwargs):
    """The file NAME: a module made from a freestanding library, with no JavaScript of Emscripten's.

    Args:
      name: The target and its file.
      **kwargs: `library`; `exports`, a file with a function's name on each line; `replacements`,
        libraries whose own objects stand in for those that define the same symbols; and
        `simd = False`, which fails if any SIMD instruction remains.
    """
    _wasm_module(name = name, target_compatible_with = DEFAULT_BUILD_ONLY, **kwargs)
