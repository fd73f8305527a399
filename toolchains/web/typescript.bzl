"""Rules for strict TypeScript, npm packages, web sites and programs under Node.

Files import each other by their relative paths in the checkout, with `.js`. They import by name
the packages that package-lock.json pins, and any npm_package among their deps.
"""

load(":tools.bzl", "DEFAULT_BUILD_ONLY")

WebInfo = provider(
    "What code needs in order to import a target.",
    fields = {
        "files": "JavaScript, declarations and sites, which go at their own paths.",
        "packages": "Folders, which go in node_modules.",
    },
)

_TOOLS = {
    "_enter": attr.label(default = ":enter.sh", allow_single_file = True),
    "_paths": attr.label(default = "@sinew_node//:paths.sh", allow_single_file = True),
}

def _merged(deps, files = []):
    return WebInfo(
        files = depset(files, transitive = [dep[WebInfo].files for dep in deps]),
        packages = depset(transitive = [dep[WebInfo].packages for dep in deps]),
    )

def _places(info):
    return ({file.short_path: file for file in info.files.to_list()} |
            {"node_modules/" + folder.basename: folder for folder in info.packages.to_list()})

def _quoted(words):
    return " ".join(["'%s'" % word.replace("'", "'\\''") for word in words])

def _entering(ctx, places, path_of):
    """Shell code that leaves `$start` at the folder it began in."""
    pairs = [word for place, file in places.items() for word in [path_of(file), place]]
    scripts = ["source %s\n" % path_of(file) for file in [ctx.file._paths, ctx.file._enter]]
    return "".join(scripts) + "start=$PWD\nenter %s\n" % _quoted(pairs)

def _run(ctx, places, command, **kwargs):
    ctx.actions.run_shell(
        command = _entering(ctx, places, lambda file: file.path) + command,
        inputs = places.values() + [ctx.file._paths, ctx.file._enter],
        env = {"PATH": "/usr/bin:/bin"},
        **kwargs
    )

# Comments stay in the declarations, where editors show them, and are not downloaded.
_COMPILE = """\
tsc=../node_modules/typescript/bin/tsc
node $tsc --emitDeclarationOnly
node $tsc --noCheck --declaration false --removeComments
cp --parents %s "$start/%s"
"""

def _ts_library_impl(ctx):
    config = ctx.actions.declare_file(ctx.label.name + ".tsconfig.json")
    ctx.actions.write(config, json.encode({
        "extends": "./" + ctx.file._tsconfig.short_path,
        "compilerOptions": {"types": ctx.attr.types},
        "files": [src.short_path for src in ctx.files.srcs],
    }))
    outputs = [
        ctx.actions.declare_file(src.basename.removesuffix(src.extension) + extension, sibling = src)
        for src in ctx.files.srcs
        for extension in ["js", "d.ts"]
    ]
    places = _places(_merged(ctx.attr.deps, ctx.files.srcs + [ctx.file._tsconfig]))
    _run(
        ctx,
        places | {"tsconfig.json": config},
        _COMPILE % (_quoted([output.short_path for output in outputs]), ctx.bin_dir.path),
        outputs = outputs,
        mnemonic = "TypeScript",
        progress_message = "Compiling %{label}",
    )
    return [DefaultInfo(files = depset(outputs)), _merged(ctx.attr.deps, outputs)]

_ts_library = rule(
    implementation = _ts_library_impl,
    attrs = _TOOLS | {
        "deps": attr.label_list(providers = [WebInfo]),
        "srcs": attr.label_list(allow_files = [".ts", ".tsx"], allow_empty = False),
        "types": attr.string_list(),
        "_tsconfig": attr.label(default = ":tsconfig.json", allow_single_file = True),
    },
)

def ts_library(name, **kwargs):
    """Checks and compiles `srcs`. `types = ["node"]` gives them Node's globals and modules."""
    _ts_library(name = name, target_compatible_with = DEFAULT_BUILD_ONLY, **kwargs)

# Replaces modules and all that they import by small files with source maps: one for each, and one
# in src/ for what they share.
_MERGE = """\
../node_modules/.bin/esbuild {0} --outbase=src --outdir=src --allow-overwrite --bundle --splitting \\
  --format=esm --minify --sourcemap --target=es2022 --log-level=warning --metafile=../merged.json
node -p 'Object.keys(require("../merged.json").inputs).join("\\n")' | grep -vxF "$(printf '%s\\n' {0})" | xargs -r rm
"""

def _npm_package_impl(ctx):
    # Not beside the target, where a package of sources could have the same name.
    folder = ctx.actions.declare_directory("%s_files/%s" % (ctx.label.name, ctx.attr.package_name))
    own = {file.short_path.removeprefix(ctx.label.package + "/"): file for file in ctx.files.srcs}
    extras = {path: target.files.to_list()[0] for target, path in ctx.attr.extras.items()}
    _run(
        ctx,
        own | extras,
        (_MERGE.format(_quoted(ctx.attr.bundles)) if ctx.attr.bundles else "") +
        'cp -R . "$start/%s"\nnpm pack --silent >/dev/null\nmv ./*.tgz "$start/%s"' %
        (folder.path, ctx.outputs.tarball.path),
        outputs = [folder, ctx.outputs.tarball],
        mnemonic = "NpmPack",
    )
    return [
        DefaultInfo(files = depset([ctx.outputs.tarball])),
        WebInfo(files = depset(), packages = depset([folder])),
    ]

_npm_package = rule(
    implementation = _npm_package_impl,
    attrs = _TOOLS | {
        "bundles": attr.string_list(),
        "extras": attr.label_keyed_string_dict(allow_files = True),
        "package_name": attr.string(mandatory = True),
        "srcs": attr.label_list(allow_files = True),
        "tarball": attr.output(mandatory = True),
    },
)

def npm_package(name, **kwargs):
    """Makes `tarball`. In `deps`, it can be imported as `package_name`.

    Args:
      name: The target.
      **kwargs: Those two, and `srcs`, which keep their paths in this folder and include a
        package.json; `extras`, which gives the paths of other files; and `bundles`, the paths of
        modules in src/ that are minified together with what they import.
    """
    _npm_package(name = name, target_compatible_with = DEFAULT_BUILD_ONLY, **kwargs)

_BUNDLE = """\
../node_modules/.bin/esbuild %s --outdir=.site --bundle --splitting --format=esm --minify \\
  --target=es2022 --log-level=warning --metafile=.bundled.json
take() {
  local from=node_modules/$1
  [[ -e $from ]] || from=../$from
  install -D -m 644 "$from" ".site/$2"
}
%s
cp -R .site/. "$start/%s"
"""

# A package with no licence file fails the build. React's covers its compiler's runtime.
_TAKE_LICENSES = """\
for name in $(grep -oE 'node_modules/(@[^/]+/)?[^/"]+' .bundled.json | cut -d/ -f2- | sort -u); do
  flat=${name#@}
  [[ $name == react-compiler-runtime ]] && name=react
  [[ -e ../node_modules/$name/LICENSE.md ]] && file=LICENSE.md || file=LICENSE
  take "$name/$file" "licenses/${flat/\\//-}.txt"
done"""

def _web_site_impl(ctx):
    folder = ctx.actions.declare_directory(ctx.label.name)
    own = {file.short_path.removeprefix(ctx.label.package + "/"): file for file in ctx.files.srcs}
    extras = {path: target.files.to_list()[0] for target, path in ctx.attr.extras.items()}
    extras |= {"source/%s.txt" % file.short_path: file for file in ctx.files.texts}
    scripts = ["%s=%s/%s" % (name, ctx.label.package, main) for name, main in ctx.attr.scripts.items()]
    takes = ["take " + _quoted(pair) for pair in ctx.attr.package_files.items()]
    if ctx.attr.bundled_licenses:
        takes.append(_TAKE_LICENSES)
    styles = {file.short_path: file for file in ctx.files.styles}
    if styles:
        imports = ctx.actions.declare_file(ctx.label.name + ".css")
        ctx.actions.write(imports, "".join(['@import "./%s";\n' % path for path in styles]))
        styles["style.css"] = imports
        scripts.append("style=style.css")
    _run(
        ctx,
        _places(_merged(ctx.attr.deps)) | styles | {".site/" + path: file for path, file in (own | extras).items()},
        _BUNDLE % (_quoted(scripts), "\n".join(takes), folder.path),
        outputs = [folder],
        mnemonic = "WebSite",
    )
    return [DefaultInfo(files = depset([folder])), _merged([], [folder])]

_web_site = rule(
    implementation = _web_site_impl,
    attrs = _TOOLS | {
        "bundled_licenses": attr.bool(),
        "deps": attr.label_list(providers = [WebInfo]),
        "extras": attr.label_keyed_string_dict(allow_files = True),
        "package_files": attr.string_dict(),
        "scripts": attr.string_dict(allow_empty = False),
        "srcs": attr.label_list(allow_files = True),
        "styles": attr.label_list(allow_files = [".css"]),
        "texts": attr.label_list(allow_files = True),
    },
)

def web_site(name, **kwargs):
    """Makes the folder NAME, for a static host. In `deps`, it is at its path beside the code.

    Args:
      name: The target and its folder.
      **kwargs: `scripts`, which bundles NAME.js from each NAME's .js file of `deps` in this package;
        `styles`, which are bundled in order as style.css; `srcs` and `extras`, as for npm_package;
        `package_files`, which gives the paths of files that are copied from npm packages;
        `bundled_licenses`, which copies the licence of each package in the bundles to licenses/; and
        `texts`, files to be read, which go to source/PATH.txt.
    """
    _web_site(name = name, target_compatible_with = DEFAULT_BUILD_ONLY, **kwargs)

# CI counts the cases in the JUnit report.
_TEST_FLAGS = ("--test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit " +
               '--test-reporter-destination="${XML_OUTPUT_FILE:-/dev/null}"')

# Node stays a child so that the shell can remove its folder, and must not outlive the shell.
_RUN_NODE = """\
main=$PWD/{main}
cd "$start"
node {flags} "$main" "$@" <&0 &
trap 'kill $!' HUP TERM
wait $!
"""

def _program(ctx, flags):
    info = _merged(ctx.attr.deps)
    tools = [ctx.file._paths, ctx.file._enter]
    script = ctx.actions.declare_file(ctx.label.name + ".sh")
    ctx.actions.write(
        script,
        "#!/usr/bin/env bash\n" + _entering(ctx, _places(info), lambda file: file.short_path) +
        _RUN_NODE.format(main = ctx.label.package + "/" + ctx.attr.main, flags = flags),
        is_executable = True,
    )
    runfiles = ctx.runfiles(tools + ctx.files.data, transitive_files = depset(transitive = [info.files, info.packages]))
    return DefaultInfo(
        executable = script,
        runfiles = runfiles.merge_all([target[DefaultInfo].default_runfiles for target in ctx.attr.data]),
    )

_PROGRAM = _TOOLS | {
    "data": attr.label_list(allow_files = True),
    "deps": attr.label_list(providers = [WebInfo]),
    "main": attr.string(mandatory = True),
}

_node_binary = rule(implementation = lambda ctx: _program(ctx, ""), attrs = _PROGRAM, executable = True)

def _node_test_impl(ctx):
    return [_program(ctx, _TEST_FLAGS), RunEnvironmentInfo(inherited_environment = ctx.attr.env_inherit)]

_node_test = rule(
    implementation = _node_test_impl,
    attrs = _PROGRAM | {"env_inherit": attr.string_list()},
    test = True,
)

def node_binary(name, **kwargs):
    """Runs `main`, a .js file of `deps` in this package. `data` is at its paths in the checkout."""
    _node_binary(name = name, target_compatible_with = DEFAULT_BUILD_ONLY, **kwargs)

def node_test(name, size = "small", **kwargs):
    """As node_binary, for a `main` that uses node:test. It sees the variables in `env_inherit`."""
    _node_test(name = name, size = size, target_compatible_with = DEFAULT_BUILD_ONLY, **kwargs)
