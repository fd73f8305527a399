# shellcheck shell=bash
# Lays files out as Node and tsc expect, and enters that folder. Sourced by the web rules, after
# @sinew_node's paths.sh. Both programs follow links out of a sandbox, so the files are copies.
#
#   node_modules      the pinned packages
#   root/             the files, at their paths in the checkout
#   root/node_modules our own packages

set -euo pipefail

PATH=$SINEW_TOOL_NODE/bin:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export npm_config_cache=$work/npm npm_config_offline=true npm_config_update_notifier=false

# Takes pairs: a file or a folder, and its place under root/.
enter() {
  ln -s "$SINEW_TOOL_NPM_PACKAGES/node_modules" "$work"
  mkdir "$work/root"
  echo '{"type": "module"}' >"$work/root/package.json"
  while (($#)); do
    local place=$work/root/$2
    [[ -d ${place%/*} ]] || mkdir -p "${place%/*}"
    cp -RL --remove-destination "$1" "$place"
    shift 2
  done
  chmod -R u+w "$work/root"
  cd "$work/root"
}
