#!/usr/bin/env bash
# A game that uses the release archive, through CMake and through pkg-config.
# shellcheck source=tests/integration/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
require_tool cmake
PATH=$(tool_path cmake)/bin:$PATH
unpack_release

needs_only_an_old_glibc() {
  "$(tool_path llvm)/bin/llvm-readelf" --dynamic --version-info sinew/bin/sinew >elf.txt
  if grep -E 'R(UN)?PATH' elf.txt; then return 1; fi
  if grep NEEDED elf.txt | grep -vE '\[(libc|libm|libpthread|ld-linux-x86-64)\.so'; then return 1; fi
  [[ $({ grep -o 'GLIBC_[0-9.]*' elf.txt && echo GLIBC_2.17; } | sort -V | tail -n 1) == GLIBC_2.17 ]]
}
check "the tool needs only an old glibc" needs_only_an_old_glibc
check "it packs with an empty environment" env -i sinew/bin/sinew pack arm.bvh -o packed

headers_compile() {
  (cd sinew/include && find sinew -name '*.h' -printf '#include "%p"\n') >every_header.cc
  (($(wc -l <every_header.cc) > 60))
  "$CXX" -std=c++20 -Wall -Wextra -Werror -fsyntax-only -I sinew/include every_header.cc
}
check "the headers need nothing else" headers_compile

export PKG_CONFIG_PATH=$game/sinew/lib/pkgconfig
read -ra flags < <(pkg-config --cflags --libs sinew)
read -ra packer_flags < <(pkg-config --cflags --libs sinew-packer)
cp "$checkout/packer/main.cc" my_packer.cc
"$CC" -std=c99 play.c "${flags[@]}" -o play
"$CXX" -std=c++20 playback.cc "${flags[@]}" -o playback
"$CXX" -std=c++20 my_packer.cc "${packer_flags[@]}" -o my_packer
./my_packer pack arm.bvh -o mine
check "pkg-config, from C" plays ./play packed
check "pkg-config, from C++" plays ./playback packed
check "pkg-config, for a packer" diff -r packed mine
check "the versions agree" test "$(sinew/bin/sinew --version)" = "sinew $(pkg-config --modversion sinew)"

cp "$checkout/tests/integration/cmake/CMakeLists.txt" .
cmake -G Ninja -B build -DCMAKE_PREFIX_PATH="$game/sinew"
cmake --build build
build/my_packer pack arm.bvh -o build/mine
check "CMake, from C" plays build/play build/arm
check "CMake, from C++" plays build/playback build/arm
check "CMake, for a packer" diff -r packed build/mine

cp -r "$checkout/examples/module" .
cmake -G Ninja -S module -B module/build -DCMAKE_PREFIX_PATH="$game/sinew"
cmake --build module/build
check "CMake, for a module" plays_the_module module/build/game module/build/packed
check "and with Studio" module/build/sinew studio --help
check "the tool has Studio" sinew/bin/sinew studio --help
finish
