# shellcheck shell=bash
# The pinned tools, and how they are installed. Sourced by bazelw and the scripts in .ci/.

SINEW_CACHE=${SINEW_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sinew}
[[ $SINEW_CACHE == /* ]] || SINEW_CACHE=$PWD/$SINEW_CACHE

SINEW_NPM_PROJECT=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/web

# Prints where a tool comes from, and then its packages. A tool's folder is named after this line,
# so a changed line installs afresh and rebuilds what the tool built. Debian's packages are pinned
# by its release, which is 12.
tool_packages() {
  case $1 in
    bazel) echo conda bazel=7.7.1 ;;
    codecs) echo conda draco=1.5.7 meshoptimizer=1.0.1 ;;
    # libstdc++ is no newer than Debian's, so that programs there can link the released libraries.
    llvm) echo conda {clang,clangxx,lld,llvm-tools,compiler-rt}=21.1.8 \
      {libstdcxx,libgcc}-devel_linux-64=12.4.0 sysroot_linux-64=2.17 ;;
    libraries) echo conda benchmark=1.9.5 cli11=2.7.2 fast_float=8.1.0 libhwy=1.4.0 \
      nlohmann_json=3.12.0 xxhash=0.8.3 ;;
    httplib) echo conda cpp-httplib=0.43.2 ;;
    sources) echo debian bazel-rules-cc bazel-skylib googletest libstb-dev ;;
    lint) echo conda {clang-22,clang-format,clang-tools,libclang13}=22.1.0 \
      buildifier=8.5.1 shellcheck=0.11.0 ;;
    gcc) echo conda gxx_impl_linux-64=12.4.0 sysroot_linux-64=2.17 ;;
    cmake) echo conda cmake=4.4.4 ninja=1.13.2 pkg-config=0.29.2 ;;
    qemu) echo debian qemu-user-static ;;
    arm64) echo debian {libc6,libc6-dev,libgcc-12-dev,libstdc++-12-dev,linux-libc-dev}-arm64-cross ;;
    ppc64) echo debian {binutils,cpp-12,gcc-12,g++-12}-powerpc64-linux-gnu \
      {libc6,libc6-dev,libgcc-12-dev,libstdc++-12-dev,linux-libc-dev}-ppc64-cross \
      libbinutils libisl23 libjansson4 libmpc3 libmpfr6 ;;
    emscripten) echo conda emscripten=4.0.9 clang=21.1.8 nodejs=22 python=3.12 ;;
    # The one that comes with Emscripten can't link at -O2.
    binaryen) echo conda binaryen=121 ;;
    node) echo conda nodejs=22.22.3 ;;
    # Install node first.
    npm_packages) echo npm_lock "$(cksum <"$SINEW_NPM_PROJECT/package-lock.json")" ;;
    mingw) echo debian mingw-w64-{common,x86-64-dev} {gcc,g++}-mingw-w64-x86-64-posix ;;
    wine) echo debian wine64 libwine libunwind8 libz-mingw-w64 ;;
    arm_eabi) echo debian {binutils,gcc}-arm-none-eabi libisl23 libmpc3 libmpfr6 ;;
    qemu_system) echo debian_with_dependencies qemu-system-arm ;;
  esac
}

# The tools that --config=NAME needs, beyond those of every build.
config_tools() {
  case $1 in
    cortex-m) echo arm_eabi qemu_system ;;
    gcc) echo gcc ;;
    linux-arm64) echo arm64 qemu ;;
    no-avx) echo qemu ;;
    ppc64) echo ppc64 qemu ;;
    wasm | wasm-no-simd) echo binaryen emscripten ;;
    windows) echo mingw wine ;;
  esac
}

die() {
  printf '%s\n' "$@" >&2
  exit 1
}

is_linux_x86_64() {
  [[ $(uname -sm) == "Linux x86_64" ]]
}

is_debian_12() {
  grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release
}

tool_path() {
  local sum
  sum=$(tool_packages "$1" | cksum)
  echo "$SINEW_CACHE/tools/$1-${sum%% *}"
}

# Tells Bazel where a tool is, or will be. See repository_rules.bzl.
export_tool() {
  export "SINEW_TOOL_$(tr '[:lower:]' '[:upper:]' <<<"$1")=$(tool_path "$1")"
}

install_from_conda() {
  local prefix=$1 manager
  shift
  manager=$(type -P micromamba || type -P mamba || type -P conda) ||
    die "Sinew installs its build tools with micromamba, mamba or conda, and found none on PATH." \
      "  Install one and run this again. micromamba is a single file and needs no root:" \
      "  https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
  MAMBA_ROOT_PREFIX=$SINEW_CACHE/mamba \
    "$manager" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
}

# Unpacks what an apt-get command downloads. With package lists of its own, apt needs no root.
unpack_from_apt() {
  local prefix=$1 package
  shift
  is_debian_12 || die "This target's tools are packages of Debian 12, which this machine isn't." \
    "  Build it in a Debian 12 container."
  local apt=(apt-get -o "Dir::State::Lists=$prefix/apt/lists" -o "Dir::Cache=$prefix/apt"
    -o "APT::Sandbox::User=$(id -un)" -o Debug::NoLocking=1)
  mkdir -p "$prefix"/apt/{lists,archives}/partial
  "${apt[@]}" update
  (cd "$prefix/apt/archives" && "${apt[@]}" "$@")
  for package in "$prefix"/apt/archives/*.deb; do
    dpkg-deb --extract "$package" "$prefix"
  done
  rm -rf "$prefix/apt"
}

install_from_debian() {
  unpack_from_apt "$1" download "${@:2}"
}

# Adds the libraries that the packages need and this machine lacks.
install_from_debian_with_dependencies() {
  unpack_from_apt "$1" install --download-only --reinstall --no-install-recommends --yes "${@:2}"
}

# Installs what the lock file pins, from the registry that the user's npm is set to.
install_from_npm_lock() {
  mkdir "$1"
  cp "$SINEW_NPM_PROJECT"/package{,-lock}.json "$1"
  (cd "$1" && PATH=$(tool_path node)/bin:$PATH npm ci --ignore-scripts --no-audit --no-fund)
}

# conda leaves licences in its own cache. The release archive needs them.
keep_licenses() {
  local prefix=$1 name package
  mkdir "$prefix/licenses"
  for name in "${@:2}"; do
    package=$(grep -ho '"extracted_package_dir": *"[^"]*' "$prefix/conda-meta/$name"-*.json)
    cat "${package##*\"}"/info/licenses/* >"$prefix/licenses/$name"
  done
}

set_up_libraries() {
  keep_licenses "$1" cli11 fast_float libhwy nlohmann_json xxhash
}

set_up_codecs() {
  keep_licenses "$1" draco
}

# Emscripten compiles its C and C++ libraries on first use, which a sandboxed action may not do.
set_up_emscripten() {
  local prefix=$1 binaryen
  binaryen=$(tool_path binaryen)
  echo "Compiling Emscripten's system libraries, which takes a few minutes..."
  printf '#include <iostream>\nint main() { std::cout << 1; }\n' >"$prefix/warm.cc"
  PATH=$prefix/bin:$PATH CONDA_PREFIX=$prefix EM_BINARYEN_ROOT=$binaryen \
    em++ -O2 -sNODERAWFS -sEXIT_RUNTIME -Wno-version-check "$prefix/warm.cc" -o "$prefix/warm.js"
}

# Lets Wine run from where it was unpacked, and makes the Windows folder that every run shares.
set_up_wine() {
  local prefix=$1 system=$1/windows/drive_c/windows/system32
  ln -sf wineserver64 "$prefix/usr/lib/wine/wineserver"
  mkdir -p "$system"
  cp "$prefix/usr/x86_64-w64-mingw32/lib/zlib1.dll" "$system"
  export WINEPREFIX=$prefix/windows WINEDLLOVERRIDES="mscoree=;mshtml=" WINEDEBUG=-all
  export LD_LIBRARY_PATH=$prefix/usr/lib/x86_64-linux-gnu
  DISPLAY='' "$prefix/usr/lib/wine/wine64" wineboot --init
  "$prefix/usr/lib/wine/wineserver" --wait
}

# Installs a tool unless it is there. The marker is written last, so a folder without one is the
# remains of an interrupted run.
require_tool() {
  local tool=$1 prefix line
  prefix=$(tool_path "$tool")
  [[ ! -f $prefix/.installed ]] || return 0
  [[ $prefix != *[[:space:]]* ]] ||
    die "The build tools can't run from '$SINEW_CACHE', which has a space in it." \
      "  Set SINEW_CACHE to another folder."
  mkdir -p "$SINEW_CACHE/tools"
  (
    if type -P flock >/dev/null && ! flock --nonblock 9; then
      echo "Waiting for another installation into $SINEW_CACHE..."
      flock 9
    fi
    [[ ! -f $prefix/.installed ]] || exit 0
    trap '[[ -f $prefix/.installed ]] || echo "Could not install $tool. Run this again to retry."' EXIT
    echo "Installing $tool into $prefix (first use only)..."
    read -ra line <<<"$(tool_packages "$tool")"
    rm -rf "$prefix"
    "install_from_${line[0]}" "$prefix" "${line[@]:1}"
    if declare -F "set_up_$tool" >/dev/null; then "set_up_$tool" "$prefix"; fi
    touch "$prefix/.installed"
  ) 9>"$SINEW_CACHE/tools/lock" >&2
}
