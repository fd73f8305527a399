"""The program that --run_under puts in front of a cross-compiled one."""

_SCRIPT = """\
#!/bin/sh
# Scripts, such as the freestanding checks, are the host's to run.
[ "$(head -c 2 "$1")" != '#!' ] || exec "$@"
{command}
"""

# Wine writes to its prefix, so each run gets one of its own, around the installed Windows folder.
# googletest would not find Bazel's XML_OUTPUT_FILE without a drive letter.
WINE = """\
export WINEPREFIX="$(mktemp -d)" WINEDEBUG=-all DISPLAY= LC_ALL=C.UTF-8
export TMPDIR="$WINEPREFIX" LD_LIBRARY_PATH={wine}/usr/lib/x86_64-linux-gnu
export WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe="
trap '{wine}/usr/lib/wine/wineserver --kill; rm -rf "$WINEPREFIX"' EXIT
cp {wine}/windows/*.reg "$WINEPREFIX"
ln -s {wine}/windows/drive_c "$WINEPREFIX"
mkdir "$WINEPREFIX/dosdevices"
ln -s ../drive_c "$WINEPREFIX/dosdevices/c:"
ln -s / "$WINEPREFIX/dosdevices/z:"
echo disable >"$WINEPREFIX/.update-timestamp"
[ -z "$XML_OUTPUT_FILE" ] || export XML_OUTPUT_FILE="Z:$XML_OUTPUT_FILE"
{wine}/usr/lib/wine/wine64 "$@"
"""

# Arm's MPS2 board with a Cortex-M4. The program prints and exits through semihosting.
QEMU_CORTEX_M = """\
export LD_LIBRARY_PATH={qemu_system}/usr/lib/x86_64-linux-gnu:{qemu_system}/lib/x86_64-linux-gnu
exec {qemu_system}/usr/bin/qemu-system-arm -machine mps2-an386 -display none -monitor none \\
  -serial none -nic none -semihosting -kernel "$1"
"""

def _emulator_impl(ctx):
    script = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.write(script, _SCRIPT.format(command = ctx.attr.command), is_executable = True)
    return DefaultInfo(executable = script)

emulator = rule(
    implementation = _emulator_impl,
    attrs = {"command": attr.string(doc = 'Shell code that runs the program "$@".')},
    executable = True,
)
