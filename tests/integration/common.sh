# shellcheck shell=bash
# Sourced by each way of getting Sinew into a game. They work in an empty folder outside the
# checkout, and compile with GCC, which is not what the release is built with.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=toolchains/tools.sh
source "$checkout/toolchains/tools.sh"
require_tool gcc
export CC CXX
CC=$(tool_path gcc)/bin/x86_64-conda-linux-gnu-gcc
CXX=$(tool_path gcc)/bin/x86_64-conda-linux-gnu-g++

game=$(mktemp -d)
trap 'rm -rf "$game"' EXIT
cd "$game"
export XDG_CACHE_HOME=$game/cache SINEW_CACHE
cp "$checkout"/examples/{c/play.c,playback/{arm.bvh,playback.cc}} .
checks=0

# Usage: check WHAT COMMAND...
check() {
  echo "- $1"
  "${@:2}"
  checks=$((checks + 1))
}

finish() {
  echo "$checks passed, 0 failed"
}

# Unpacks the release archive into ./sinew.
unpack_release() {
  local archive
  archive=$(cd "$checkout" && ./bazelw build //:release >&2 && ./bazelw cquery --output=files //:release)
  mkdir sinew
  tar --extract --strip-components=1 -f "$checkout/$archive" -C sinew
}

# Usage: plays PROGRAM FOLDER
# The arm is 30 cm and 25 cm long, from 1.5 m up. Its elbow bends, and then its shoulder.
plays() {
  "$1" "$2" arm/skeleton arm/clip hand | sed 's/-0\.000/0.000/g' | awk 'NR % 2' | diff - <(
    echo "0.00 s: 0.550 1.500 0.000"
    echo "0.50 s: 0.300 1.750 0.000"
    echo "1.00 s: -0.250 1.800 0.000"
  )
}

# Usage: plays_the_module PROGRAM FOLDER
plays_the_module() {
  [[ $("$1" "$2") == "0.08 m round 0.50 1.40" ]]
}
