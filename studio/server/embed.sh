#!/usr/bin/env bash
# Prints the C++ of EmbeddedPage(), with the files of the folder $1.
set -euo pipefail
export LC_ALL=C
cd "$1"

cat <<'END'
#include "sinew/studio/server/page.h"

std::span<const sinew::studio::server::PageFile> sinew::studio::server::EmbeddedPage() {
  using std::operator""sv;
  static constexpr PageFile kFiles[] = {
END
find -L . -type f | sort | while read -r file; do
  echo "{\"${file#.}\", \"\""
  od -An -v -tx1 -w4096 "$file" | sed 's/ /\\x/g; s/.*/"&"/'
  echo '""sv},'
done
cat <<'END'
  };
  return kFiles;
}
END
