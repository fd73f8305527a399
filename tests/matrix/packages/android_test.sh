#!/usr/bin/env bash
# Usage: android_test.sh LLVM_BIN AAR ZIPPER
# Links an app's library against each module of the Prefab package, and reads libsinew.so.
set -euxo pipefail
PATH=$1:$PATH
aar=$PWD/$2
cd "$TEST_TMPDIR"
"$3" x "$aar"
[[ -f AndroidManifest.xml && -f prefab/prefab.json ]]

cat >app.c <<'END'
#include <sinew_transformations.h>
#include <sinew_android.h>
bool IsDue(const sinew_actor* actor) { return sinew_actor_is_pose_due(actor); }
sinew_status Open(struct AAsset* asset, sinew_stream* stream) {
  return sinew_android_stream(asset, stream, 0);
}
END

has_16_kb_pages() {
  [[ $(llvm-readelf --segments "$1" | awk '$1 == "LOAD" { print $NF }' | sort -u) == 0x4000 ]]
}

for machine in arm64-v8a:aarch64 x86_64:x86_64; do
  abi=${machine%:*}
  for file in libsinew.so libsinew_static.a; do
    name=${file%.*}
    module=prefab/modules/${name#lib}
    [[ -f $module/module.json ]]
    grep "\"abi\":\"$abi\"" "$module/libs/android.$abi/abi.json"
    clang --no-default-config --target="${machine#*:}-linux-android24" -std=c99 -Wall -Werror \
      -nostdlibinc -nostdlib -fPIC -shared -fuse-ld=lld -Wl,-z,max-page-size=4096 \
      -I "$module/include" app.c "$module/libs/android.$abi/$file" -o libapp.so
    llvm-nm -D libapp.so >app.symbols
    if [[ $file == *.so ]]; then kind=U; else kind=T; fi
    grep "$kind sinew_android_stream" app.symbols
  done

  library=prefab/modules/sinew/libs/android.$abi/libsinew.so
  has_16_kb_pages "$library"
  if has_16_kb_pages libapp.so; then exit 1; fi

  # It needs only what every Android has, and exports exactly what its headers declare.
  diff <(llvm-readelf --dynamic "$library" | grep -oE '\((NEEDED|SONAME|R.*PATH|TEXTREL)\).*' |
    awk '{ print $1, $NF }') - <<'END'
(NEEDED) [libandroid.so]
(NEEDED) [libc.so]
(SONAME) [libsinew.so]
END
  diff <(llvm-nm -D -j --defined-only "$library" | sort) \
    <(cat prefab/modules/sinew/include/*.h | tr '\n' ' ' | grep -oE 'SINEW_API [^;(#]*\(' |
      grep -oE 'sinew_\w+\($' | tr -d '(' | sort)
done
