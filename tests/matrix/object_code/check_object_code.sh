#!/usr/bin/env bash
# Usage: check_object_code.sh BINUTILS HEADER KERNELS PINNED ARCHIVE...
# Prints each way in which the archives are wrong for their machine, and fails if any.
#   HEADER   lines, separated by ";", that llvm-readobj must print for every object
#   KERNELS  the SIMD targets that the machine should get, separated by spaces
#   PINNED   the one that the build asked for instead, if any
set -euo pipefail
binutils=$1 header=$2 kernels=${4:-$3}
shift 4
status=0

"${binutils}readobj" --file-headers --macho-version-min "$@" | awk -v header="$header" '
  /^File: / { object = $2; objects[object] = 1 }
  { sub(/^ +/, ""); seen[object, $0] = 1 }
  END {
    split(header, lines, ";")
    for (object in objects) {
      for (i in lines) {
        if ((object, lines[i]) in seen) continue
        print object " is for another machine: it lacks \"" lines[i] "\""
        failed = 1
      }
    }
    exit failed
  }' || status=1

"${binutils}objdump" --disassemble --no-show-raw-insn --no-leading-addr "$@" |
  awk -v kernels="$kernels" '
  function fault(text) {
    if (!(text in faults)) print text
    faults[text] = failed = 1
  }

  BEGIN {
    # A multiplication of floats at the full width of each SIMD target.
    widest["sse4"] = "mulps.*%xmm"
    widest["avx2"] = "mulps.*%ymm"
    widest["avx512"] = "mulps.*%zmm"
    widest["neon"] = "fmul.*\\.4s"
    widest["wasm"] = "f32x4\\.mul"
    any_width = "mulps|" widest["neon"] "|" widest["wasm"]
    # On x86 and 32-bit Arm; arm64 and PowerPC; the vectors of PowerPC; WebAssembly.
    fused = "^(vfn?m[as]|fn?m(add|sub|l[as])|x[sv]n?m(add|sub)|v(madd|nmsub)fp|.*relaxed_n?madd)"
    for (i = split(kernels, names, " "); i > 0; --i) expected[names[i]] = 1
  }

  /file format/ {
    object = $1
    sub(/:$/, "", object)
    target = ""
    is_wasm = $NF == "wasm"
    if (match(object, /_(sse4|avx2|avx512|neon|wasm|emulated)\.a\(/)) {
      target = substr(object, RSTART + 1, RLENGTH - 4)
      built[target] = 1
      if (!(target in expected)) fault(object " should not be built for this machine")
      if (target in widest) scalar[object] = 1
    }
    next
  }

  /^[ \t]/ {
    if ($1 ~ fused) fault(object " has a fused multiply-add, " $1)
    # The disassembler knows SIMD128, and not the relaxed instructions that came after it.
    if (is_wasm && $1 == "<unknown>") fault(object " has a fused multiply-add, or is relaxed SIMD")
    if ($0 ~ any_width) delete scalar[object]
    if (target in widest && $0 ~ widest[target]) wide[target] = 1
    if ($1 ~ /^v128\./ && !("wasm" in expected)) fault(object " needs SIMD128")
  }

  END {
    for (object in scalar) fault(object " has no vector arithmetic")
    for (target in expected) {
      if (!(target in built)) fault("there are no " target " kernels")
      else if (target in widest && !(target in wide)) fault("no " target " kernel fills a vector")
    }
    exit failed
  }' || status=1

exit "$status"
