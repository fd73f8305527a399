#!/usr/bin/env bash
# Another Bazel workspace, with its own toolchain, that takes Sinew from a git URL.
# shellcheck source=tests/integration/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# A repository of the files as they are now, committed or not.
git init --quiet --initial-branch=main --bare sinew.git
snapshot=(git --git-dir="$game/sinew.git" --work-tree="$checkout" -C "$checkout")
"${snapshot[@]}" add --all
"${snapshot[@]}" -c user.name=test -c user.email= commit --quiet --message=snapshot

mkdir first
cd first
cp ../{arm.bvh,play.c,playback.cc} .
cp -r "$checkout/examples/module" .
sed 's/^90$/45/' module/project/punch.bvh >module/project/jab.bvh
for name in left right; do
  # The other tests' leg, with its buffer in a file of its own.
  grep -o 'octet-stream;base64,[^"]*' "$checkout/tests/platform/c/leg.gltf" | cut -d, -f2 |
    base64 --decode >"module/project/$name.bin"
  sed "s,data:application/octet-stream[^\"]*,$name.bin," "$checkout/tests/platform/c/leg.gltf" >"module/project/$name.gltf"
done
sed "s,SINEW_URL,file://$game/sinew.git," "$checkout/tests/integration/workspace/WORKSPACE.in" >WORKSPACE
cp "$checkout/tests/integration/workspace/BUILD.in" BUILD

# With no network, the libraries come from the cache, and Bazel can't fetch its own rules.
for tool in bazel libraries; do require_tool "$tool"; done
export_tool libraries
if is_debian_12; then require_tool sources && export_tool sources; fi
cat >>WORKSPACE <<'END'
load("@sinew//toolchains:dependencies.bzl", "stand_in_for_unused_rules")
stand_in_for_unused_rules()
END

# Bazel looks for the compiler's companions by their plain names.
mkdir ../binutils
for program in ar as ld nm objcopy objdump strip; do ln -s "${CC%gcc}$program" "../binutils/$program"; done
cp -r ../first ../second
trap 'chmod -R u+w "$game"; rm -rf "$game"' EXIT

# Builds the checkout that it is run in. All checkouts share one cache.
# The mount is for tools under /tmp, which the sandbox hides.
build() {
  local bazel
  bazel=$(tool_path bazel)
  PATH=$game/binutils:$PATH JAVA_HOME=$bazel/lib/jvm "$bazel/bin/bazel-real" --batch \
    --ignore_all_rc_files --output_user_root="$bazel/share/bazel" --output_base="$PWD.output" \
    build --noenable_bzlmod --show_progress_rate_limit=30 --disk_cache="$game/shared_cache" \
    --execution_log_json_file="$PWD.log" --host_copt=-O0 --host_copt=-U_FORTIFY_SOURCE \
    --sandbox_add_mount_pair="$SINEW_CACHE" //:all //module:game //module:packed
}

# Prints how many of the last build's SinewCompile actions ran, and how many came from the cache.
compiles() {
  awk '/^  "mnemonic"/ { ours = /SinewCompile/ } ours && /^  "cacheHit"/ { ++n[/true/] }
       END { print n[0] + 0, n[1] + 0 }' "$PWD.log"
}

build
check "from C++" plays bazel-bin/playback bazel-bin/arm
check "from C" plays bazel-bin/play bazel-bin/arm
check "with a module" plays_the_module bazel-bin/module/game bazel-bin/module/packed
check "each source is an action" test "$(compiles)" = "5 0"

cd ../second
build
check "a second checkout compiles nothing" test "$(compiles)" = "0 5"
check "and gives the same bytes" diff -r {.,../first}/bazel-bin/module/packed

sed -i 's/^45$/30/' module/project/jab.bvh
printf '\0\0\0\0' >>module/project/left.bin
sed -i 's/0.08/0.09/' module/project/sinew.json
build
check "a source, a buffer and a definition change, and two compile" test "$(compiles)" = "2 0"
finish
