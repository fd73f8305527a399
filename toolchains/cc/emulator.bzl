"""The program that --run_under puts in front of a cross-compiled one."""

_SCRIPT = """\
#!/bin/sh
# Scripts, such as the freestanding checks, are the host's to run.
[ "$(head -c 2 "$1")" != '#!' ] || exec "$@"
exec {command} "$@"
"""

def _emulator_impl(ctx):
    script = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.write(script, _SCRIPT.format(command = ctx.attr.command), is_executable = True)
    return DefaultInfo(executable = script)

emulator = rule(
    implementation = _emulator_impl,
    attrs = {"command": attr.string()},
    executable = True,
)
