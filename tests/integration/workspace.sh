#!/usr/bin/env bash
# Another Bazel workspace, with its own toolchain, that takes Sinew from a git URL.
# shellcheck source=tests/integration/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# A repository of the files as they are now, committed or not.
git init --quiet --initial-branch=main --bare sinew.git
snapshot=(git --git-dir="$game/sinew.git" --work-tree="$checkout" -C "$checkout")
"${snapshot[@]}" add --all
"${snapshot[@]}" -c user.name=test -c user.email= commit --quiet --message=snapshot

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
mkdir binutils
for program in ar as ld nm objcopy objdump strip; do ln -s "${CC%gcc}$program" "binutils/$program"; done
bazel=$(tool_path bazel)
PATH=$game/binutils:$PATH JAVA_HOME=$bazel/lib/jvm "$bazel/bin/bazel-real" --batch --ignore_all_rc_files \
  --output_user_root="$bazel/share/bazel" --output_base="$game/output" \
  build --noenable_bzlmod --show_progress_rate_limit=30 \
  --host_copt=-O0 --host_copt=-U_FORTIFY_SOURCE //:all
chmod -R u+w output

check "from C++" plays bazel-bin/playback bazel-bin/arm
check "from C" plays bazel-bin/play bazel-bin/arm
finish
