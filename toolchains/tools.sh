# shellcheck shell=bash
# The pinned tools, and how they are installed. Sourced by bazelw and the scripts in .ci/.

SINEW_CACHE=${SINEW_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sinew}

# Prints a tool's source and then its packages. Changing a line installs that tool afresh.
tool_packages() {
  case $1 in
    bazel) echo conda bazel=7.7.1 ;;
    llvm) echo conda {clang,clangxx,lld,llvm-tools,compiler-rt}=21.1.8 \
      {libstdcxx,libgcc}-devel_linux-64=13.4.0 sysroot_linux-64=2.17 ;;
    libraries) echo conda libhwy=1.4.0 benchmark=1.9.5 cli11=2.7.2 nlohmann_json=3.12.0 \
      xxhash=0.8.3 fast_float=8.1.0 ;;
    sources) echo debian bazel-rules-cc bazel-skylib googletest ;;
  esac
}

tool_path() {
  echo "$SINEW_CACHE/tools/$1-$(tool_packages "$1" | cksum | cut -d' ' -f1)"
}

die() {
  printf 'bazelw: %s\n' "$@" >&2
  exit 1
}

install_from_conda() {
  local prefix=$1 manager
  shift
  manager=$(type -P micromamba mamba conda | head -n 1) || true
  MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$SINEW_CACHE/mamba} \
    "$manager" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
}

install_from_debian() {
  local prefix=$1 package
  shift
  local apt=(apt-get -o "Dir::State::Lists=$prefix/apt/lists" -o "Dir::Cache=$prefix/apt"
    -o "APT::Sandbox::User=$(id -un)")
  mkdir -p "$prefix/apt/lists/partial"
  "${apt[@]}" update
  (cd "$prefix/apt" && "${apt[@]}" download "$@")
  for package in "$prefix"/apt/*.deb; do dpkg-deb --extract "$package" "$prefix"; done
  rm -rf "$prefix/apt"
}

require_tool() {
  local prefix packages
  prefix=$(tool_path "$1")
  if [[ ! -f $prefix/.installed ]]; then
    read -ra packages <<<"$(tool_packages "$1")"
    mkdir -p "$SINEW_CACHE/tools"
    rm -rf "$prefix"
    "install_from_${packages[0]}" "$prefix" "${packages[@]:1}" >&2
    touch "$prefix/.installed"
  fi
  export "SINEW_TOOL_$(tr '[:lower:]' '[:upper:]' <<<"$1")=$prefix"
}

provide_host_tools() {
  require_tool llvm
  require_tool libraries
  require_tool sources
  export BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN=1
}

provide_config_tools() { :; }
