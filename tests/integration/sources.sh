#!/usr/bin/env bash
# An engine that adds the plain sources to its own build, which uses -ffast-math.
# shellcheck source=tests/integration/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
unpack_release
sinew/bin/sinew pack arm.bvh -o packed
sources=sinew/src/sinew
engine=("$CXX" -O2 -ffast-math -I "$sources")

mkdir objects
for group in core sse4 avx2 avx512 hosted conformance; do
  read -ra flags < <(sed -n "s/^$group //p" "$sources/flags.txt")
  sed -n "s/^$group //p" "$sources/sources.txt" | while read -r file; do
    echo "-c $sources/$file -o objects/${file//\//_}.o"
  done | xargs -L 1 -P "$(nproc)" "${engine[@]}" "${flags[@]}"
done

"${engine[@]}" -std=c++20 playback.cc objects/*.o -o playback
"${engine[@]}" -std=c++20 "$sources/sinew/tests/conformance/main.cc" objects/*.o -o conformance
check "it plays" plays ./playback packed
check "it gives the expected bits" ./conformance
check "it times the engine's own partition" grep -E '^sample .* ns$' <(./conformance packed)
finish
