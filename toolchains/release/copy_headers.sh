#!/usr/bin/env bash
# Usage: copy_headers.sh PAGE FOLDER
# Copies the headers that the page's tables list, and all that they include.
set -euo pipefail
page=$1 folder=$2

copy() {
  [[ ! -f $folder/$1 ]] || return 0
  mkdir -p "$folder/${1%/*}"
  cp "$1" "$folder/$1"
  sed -n 's,^#include "sinew/\(.*\)".*,\1,p' "$1" | while read -r header; do copy "$header"; done
}

awk -F'`' '/^\| `/ { for (i = 4; i < NF; i += 2) if ($i ~ /\.h$/) print $2 "/" $i }' "$page" |
  while read -r header; do copy "$header"; done
