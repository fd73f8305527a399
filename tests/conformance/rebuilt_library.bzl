"""Builds a library, and all that it depends on, with other flags than the test that links it."""

_COPT = "//command_line_option:copt"
_PER_FILE_COPT = "//command_line_option:per_file_copt"
_PRECOMPILED = "//toolchains/precompiled"
_SIMD = "//toolchains:simd"

def _flags_impl(settings, attr):
    return {
        _COPT: settings[_COPT] + attr.copts,
        _PER_FILE_COPT: attr.per_file_copts,
        _PRECOMPILED: not attr.per_file_copts,
        _SIMD: attr.simd or settings[_SIMD],
    }

_flags = transition(
    implementation = _flags_impl,
    inputs = [_COPT, _SIMD],
    outputs = [_COPT, _PER_FILE_COPT, _PRECOMPILED, _SIMD],
)

def _rebuilt_library_impl(ctx):
    return [cc_common.merge_cc_infos(cc_infos = [dep[CcInfo] for dep in ctx.attr.library])]

rebuilt_library = rule(
    implementation = _rebuilt_library_impl,
    attrs = {
        "copts": attr.string_list(doc = "As a game's --copt, which comes before our own flags."),
        "library": attr.label(cfg = _flags, providers = [CcInfo]),
        "per_file_copts": attr.string_list(doc = "As --per_file_copt, which comes after them."),
        "simd": attr.string(doc = "Pins a SIMD target."),
    },
)
