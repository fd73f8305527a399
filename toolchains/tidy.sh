#!/usr/bin/env bash
# Usage: toolchains/tidy.sh PATTERN...
# Runs clang-tidy on the files that some Bazel targets compile, with the same flags.
#
# Most of its time goes to headers, so a package's files are first checked as one. If that fails,
# from a finding or because two private names clash, each is checked alone and has the last word.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=toolchains/tools.sh
source "$root/toolchains/tools.sh"
require_tool lint
lint=$(tool_path lint) llvm=$(tool_path llvm)

# The flags in which files that are checked together may differ.
include_flag='^-(I|iquote|isystem)'

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Usage: tidy SOURCE COMMAND...
# A command is a file from tidy.bzl: a source, and then its flags.
tidy() {
  local flags
  mapfile -t flags < <(awk -v include_flag="$include_flag" \
    'FNR > 1 && ($0 ~ include_flag ? !seen[$0]++ : NR == FNR)' "${@:2}")
  "$lint/bin/clang-tidy" --quiet --config-file="$root/.clang-tidy" "$1" -- \
    -resource-dir="$lint/lib/clang/22" --gcc-toolchain="$llvm" "${flags[@]}" 2>&1
}

# A test is all private, so it can keep its names in a namespace of its own.
join_sources() {
  awk 'FNR == 1 { ++file }
    FILENAME ~ /_test\.cc$/ && $0 == "namespace {" { $0 = "namespace test" file " {" }
    FILENAME ~ /_test\.cc$/ && $0 == "}  // namespace" { $0 = "}" }
    1' "$@"
}

# Usage: tidy_group LIST
tidy_group() {
  local commands sources command findings status=0
  mapfile -t commands <"$1"
  if ((${#commands[@]} > 1)); then
    mapfile -t sources < <(head -qn 1 "${commands[@]}")
    join_sources "${sources[@]}" >"$1.cc"
    findings=$(tidy "$1.cc" "${commands[@]}") && return
    echo "Checking the files beside ${sources[0]} one by one, because of:"
    grep -m 5 ': error: ' <<<"$findings" || true
  fi
  for command in "${commands[@]}"; do
    findings=$(tidy "$(head -n 1 "$command")" "$command") && continue
    # Name headers by their place in the checkout.
    sed -E 's,[^ ]*_headers/[0-9a-f]+/sinew/,,; s,^[^ ]*/execroot/sinew/,,' <<<"$findings"
    status=1
  done
  return "$status"
}

cd "$root"
./bazelw build --config=tidy --build_event_json_file="$work/events" -- "$@"
cd "$(./bazelw info execution_root)"

# Files go together if their package and their flags agree, but for include paths. A program's
# main file goes alone, and so do C and the core, whose headers are light.
mkdir "$work/groups"
grep -oE '"file://[^"]*\.command"' "$work/events" | sed -E 's,^"file://(.*)"$,\1,' | sort -u |
  while IFS= read -r command; do
    source=$(head -n 1 "$command")
    group=$({
      echo "${command%/_tidy/*}"
      awk -v include_flag="$include_flag" 'NR > 1 && $0 !~ include_flag' "$command"
      if [[ $source == *.c ]] || grep -qE '^(int main\(|-ffreestanding$)' "$source" "$command"; then
        echo "$source"
      fi
    } | cksum)
    echo "$command" >>"$work/groups/${group%% *}"
  done

export root lint llvm include_flag
export -f tidy join_sources tidy_group
# The largest first, so that the cores finish together.
# shellcheck disable=SC2016
find "$work/groups" -type f -printf '%s %p\n' | sort -rn | cut -d ' ' -f 2- |
  xargs -r -d '\n' -n 1 -P "$(nproc)" bash -c 'tidy_group "$1"' -
