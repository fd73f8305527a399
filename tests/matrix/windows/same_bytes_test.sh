#!/usr/bin/env bash
# Usage: same_bytes_test.sh WINE SINEW_EXE EXPECTED SOURCE...
# Packs with the Windows tool, in a folder whose name no code page holds, and compares the output.
set -euxo pipefail
wine=$1 sinew=$2 expected=$3
shift 3
folder="$TEST_TMPDIR/zażółć 骨"
mkdir "$folder"
cp "$@" "$folder"

# Once with other settings, so that the second run must replace the index and delete a partition.
sources=("$folder"/*)
"$wine" "$sinew" pack "${sources[@]/#/Z:}" -o "Z:$folder/out" --endian big
if diff -rq --exclude='.*' "$expected/" "$folder/out"; then exit 1; fi
"$wine" "$sinew" pack "${sources[@]/#/Z:}" -o "Z:$folder/out"
diff -r --exclude='.*' "$expected/" "$folder/out"
