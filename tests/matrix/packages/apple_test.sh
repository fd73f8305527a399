#!/usr/bin/env bash
# Usage: apple_test.sh LLVM_BIN PACKAGE
# Finds each slice as Xcode does, through Package.swift and Info.plist. Then imports the module and
# links all of the library, which the linker refuses if it is for another CPU or platform.
set -euxo pipefail
PATH=$1:$PATH
framework=$2/$(sed -n 's/.*binaryTarget(name: "Sinew", path: "\(.*\)").*/\1/p' "$2/Package.swift")

app=$TEST_TMPDIR/app
cat >"$app.m" <<'END'
@import Sinew;
sinew_name Walk(void) { return sinew_hash("hero/Walk"); }
bool IsDue(const sinew_actor* actor) { return sinew_actor_is_pose_due(actor); }
END

# Prints a value from the entry of Info.plist for this platform and variant.
slice() {
  local entry="//dict[key[.='SupportedPlatform']/following-sibling::*[1]='$platform']"
  entry+="[string(key[.='SupportedPlatformVariant']/following-sibling::*[1])='$variant']"
  xmllint --nonet --xpath "string($entry/key[.='$1']/following-sibling::*[1])" \
    "$framework/Info.plist"
}

for machine in arm64-ios-14 {arm64,x86_64}-ios-14-simulator {arm64,x86_64}-macos-11; do
  IFS=- read -r cpu platform version variant <<<"$machine"
  [[ $(slice SupportedArchitectures) == *$cpu* ]]
  folder=$framework/$(slice LibraryIdentifier)
  clang --no-default-config --target="$cpu-apple-$platform$version${variant:+-$variant}" \
    -nostdlibinc -fmodules -fmodules-cache-path="$TEST_TMPDIR/modules" -Wall -Werror \
    -I "$folder/$(slice HeadersPath)" -c "$app.m" -o "$app.o"
  ld64.lld -dylib -arch "$cpu" -platform_version "$platform${variant:+-$variant}" "$version" \
    "$version" -fatal_warnings -undefined dynamic_lookup -all_load \
    "$app.o" "$folder/$(slice LibraryPath)" -o "$app.dylib"

  llvm-nm -j --defined-only --extern-only "$app.dylib" | grep -x _sinew_loader_load
  llvm-nm -j --undefined-only "$app.dylib" >"$app.needs"
  if grep -vxE '_mem(cmp|cpy|move|set)|_(__)?bzero|dyld_stub_binder' "$app.needs"; then exit 1; fi
done
