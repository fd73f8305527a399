#!/usr/bin/env bash
# Runs the Khronos validator on every file that the tests of `sinew export` write.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=toolchains/tools.sh
source toolchains/tools.sh
for tool in node npm_packages; do require_tool "$tool"; done

exports=$(mktemp -d)
trap 'rm -rf "$exports"' EXIT
SINEW_KEEP_EXPORTS=$exports ./bazelw run //tests/packer/export:export_test -- --gtest_brief=1
NODE_PATH=$(tool_path npm_packages)/node_modules \
  "$(tool_path node)/bin/node" tests/integration/validate_gltf.js "$exports"/*.glb
