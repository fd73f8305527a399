"""The web tools. Each repository installs its own when a target first needs it."""

_INSTALL = """\
set -euo pipefail
source "$0"
for tool; do
  require_tool "$tool"
  echo "export SINEW_TOOL_${tool^^}=$(tool_path "$tool")" >>paths.sh
done
"""

def _installed_impl(ctx):
    ctx.watch(Label(":package-lock.json"))
    script = Label("//toolchains:tools.sh")
    ctx.watch(script)
    ctx.report_progress("Installing " + ", ".join(ctx.attr.tools))
    result = ctx.execute(["bash", "-c", _INSTALL, script] + ctx.attr.tools, timeout = 7200, quiet = False)
    if result.return_code != 0:
        fail("Could not install the web tools. Run this again to retry.")
    for line in ctx.read("paths.sh").splitlines():
        ctx.watch(line.partition("=")[2] + "/.installed")
    ctx.file("BUILD", 'exports_files(["paths.sh"])\n')

_installed = repository_rule(
    doc = "`:paths.sh` sets SINEW_TOOL_NAME to the folder of each tool.",
    implementation = _installed_impl,
    attrs = {"tools": attr.string_list(doc = "Names in tools.sh, in order.")},
)

# buildifier: disable=unnamed-macro
def sinew_web_tools():
    _installed(name = "sinew_node", tools = ["node", "npm_packages"])
    _installed(name = "sinew_emscripten", tools = ["llvm", "binaryen", "emscripten"])

def _only_if(condition, is_met):
    incompatible = [Label("@platforms//:incompatible")]
    return select({
        Label("//toolchains:" + condition): [] if is_met else incompatible,
        "//conditions:default": incompatible if is_met else [],
    })

# Web targets are the same in every configuration, so only the default one builds them.
DEFAULT_BUILD_ONLY = _only_if("pinned_toolchain", True) + _only_if("other_than_default", False)
