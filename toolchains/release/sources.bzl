"""Gathers the files that libraries compile, for builds other than Bazel."""

load("//toolchains:package.bzl", "copy_into_folder")
load("//toolchains:simd.bzl", "HIGHWAY_COPTS", "SIMD_TARGETS")
load("//toolchains:sinew.bzl", "EXACT_COPTS", "FREESTANDING_COPTS")

_FilesInfo = provider("What a library and its dependencies hold.", fields = ["plain", "kernels", "headers"])

def _files_impl(target, ctx):
    below = [dep[_FilesInfo] for dep in getattr(ctx.rule.attr, "deps", [])]
    srcs = getattr(ctx.rule.files, "srcs", [])
    is_kernel = "-DSINEW_SIMD_TARGET=" in " ".join(getattr(ctx.rule.attr, "copts", []))
    is_ours = not target.label.workspace_name
    headers = getattr(ctx.rule.files, "hdrs", []) if is_ours else []
    return [_FilesInfo(
        plain = depset([] if is_kernel else srcs, transitive = [info.plain for info in below]),
        kernels = depset(srcs if is_kernel else [], transitive = [info.kernels for info in below]),
        headers = depset(headers, transitive = [info.headers for info in below]),
    )]

_files = aspect(implementation = _files_impl, attr_aspects = ["deps"])

def _kernel_file(ctx, kernel, target):
    """Most builds can't compile one file three times, so each SIMD target gets its own."""
    flags = ["-DSINEW_SIMD_TARGET=" + target] + HIGHWAY_COPTS + SIMD_TARGETS[target]
    lines = ["#define " + flag[2:].replace("=", " ") for flag in flags if flag.startswith("-D")]
    file = ctx.actions.declare_file("_kernels/%s_%s.cc" % (kernel.basename[:-len(".cc")], target))
    ctx.actions.write(file, "\n".join(lines + ['#include "sinew/%s"\n' % kernel.short_path]))
    return file

def _listing(ctx, name, lines):
    file = ctx.actions.declare_file("_lists/" + name)
    ctx.actions.write(file, "".join([line + "\n" for line in lines]))
    return {name: file}

def _plain_sources_impl(ctx):
    files = {file.short_path.split("/", 2)[2]: file for file in ctx.files.highway}
    sources, flags = [], []
    for library, group in ctx.attr.groups.items():
        info = library[_FilesInfo]
        new = [file for file in info.plain.to_list() if "sinew/" + file.short_path not in files]
        sources += sorted(["%s sinew/%s" % (group, file.short_path) for file in new])
        flags.append(" ".join([group] + (EXACT_COPTS if group == "hosted" else FREESTANDING_COPTS)))
        every = depset(transitive = [info.plain, info.kernels, info.headers])
        files |= {"sinew/" + file.short_path: file for file in every.to_list()}

    kernels = depset(transitive = [library[_FilesInfo].kernels for library in ctx.attr.groups])
    for target, copts in SIMD_TARGETS.items():
        machine = [flag for flag in copts if not flag.startswith("-D")]
        flags.append(" ".join([target] + FREESTANDING_COPTS + ["-O2"] + machine))
        for kernel in kernels.to_list():
            file = _kernel_file(ctx, kernel, target)
            files["kernels/" + file.basename] = file
            sources.append("%s kernels/%s" % (target, file.basename))

    files |= _listing(ctx, "sources.txt", sources) | _listing(ctx, "flags.txt", flags)
    files |= {path: target.files.to_list()[0] for target, path in ctx.attr.extras.items()}
    return copy_into_folder(ctx, files)

plain_sources = rule(
    doc = "A folder of sources, with lines of `GROUP FILE` in sources.txt and `GROUP FLAGS` in flags.txt.",
    implementation = _plain_sources_impl,
    attrs = {
        "extras": attr.label_keyed_string_dict(allow_files = True, doc = "More files, and their paths."),
        "groups": attr.label_keyed_string_dict(
            aspects = [_files],
            doc = "Libraries, and the group for those of their files that no earlier one has.",
        ),
        "highway": attr.label(),
    },
)

def _public_headers_impl(ctx):
    folder = ctx.actions.declare_directory(ctx.label.name)
    ctx.actions.run(
        executable = ctx.file._script,
        arguments = [ctx.file.tables.path, folder.path],
        inputs = depset([ctx.file.tables], transitive = [ctx.attr.library[_FilesInfo].headers]),
        outputs = [folder],
        mnemonic = "PublicHeaders",
    )
    return DefaultInfo(files = depset([folder]))

public_headers = rule(
    doc = "A folder of the headers that a page's tables list, and of those that they include.",
    implementation = _public_headers_impl,
    attrs = {
        "library": attr.label(aspects = [_files]),
        "tables": attr.label(allow_single_file = True),
        "_script": attr.label(default = "copy_headers.sh", allow_single_file = True),
    },
)
