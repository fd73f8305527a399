#!/usr/bin/env bash
# Runs the commands of docs/guide.md as they are written, and expects the output that it shows.
# shellcheck source=tests/integration/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Usage: blocks LANGUAGE
blocks() {
  sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$checkout/docs/guide.md"
}

# The guide's folder is to go with ours, and its compiler is to be the pinned one.
cat - <(blocks sh) >guide.sh <<'END'
mktemp() { command mktemp -p "$OLDPWD" "$@"; }
c++() { "$CXX" "$@"; }
END
blocks text >expected.txt

follow_the_guide() {
  bash -euc 'cd "$1" && source "$OLDPWD/guide.sh"' - "$checkout" >output.txt
}
check "its commands succeed" follow_the_guide
check "the game prints what it shows" diff expected.txt <(tail -n "$(wc -l <expected.txt)" output.txt)
finish
