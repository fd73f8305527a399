#!/usr/bin/env bash
# Usage: check_archives.sh BINUTILS SYSTEM_SYMBOLS ARCHIVE...
# Prints each way in which the archives, taken together, are not freestanding, and fails if any.
set -euo pipefail
nm=${1}nm system_symbols=$2
shift 2

# Each line is "ARCHIVE[OBJECT]: SYMBOL KIND ...", with C++ names mangled.
symbols=$("$nm" -A -P "$@")
apple=0
if [[ $symbols == *" _kProbed "* ]]; then apple=1; fi

awk -v apple="$apple" -v system_symbols="$system_symbols" '
  function fault(text) {
    print text
    ++faults
  }

  function is_allowed(symbol) {
    return symbol ~ /^mem(cpy|move|set|cmp)$/ ||
           system_symbols != "" && symbol ~ "^(" system_symbols ")$" ||
           # How the compiler spells memset on Apple systems.
           apple && symbol ~ /^(__)?bzero$/ ||
           # Arithmetic that the CPU lacks, from the compiler support library.
           symbol ~ /^__[a-z]+[sdt][if][234]$/ || symbol ~ /^__(fix|float)[a-z]+$/ ||
           symbol ~ /^__aeabi_(mem|[dfil]|u[il])/ ||
           # Windows: a stack probe, and a mark of code that uses floats.
           symbol ~ /^(_?__chkstk(_ms)?|_fltused)$/ ||
           # Made by the linker.
           symbol ~ /^(_GLOBAL_OFFSET_TABLE_|\.TOC\.|__stack_pointer|__indirect_function_table)$/
  }

  # The linker keeps one copy of an inline function. If that is the AVX one, an SSE4 CPU crashes.
  function is_shared_between_simd_targets(object, symbol) {
    return object ~ /_sse4\.a\[/ && symbol !~ /4sse4|N_SSE4/ ||
           object ~ /_avx2\.a\[/ && symbol !~ /4avx2|N_AVX2/ ||
           object ~ /_avx512\.a\[/ && symbol !~ /6avx512|N_AVX3/
  }

  NF >= 3 {
    object = $1; symbol = $2; kind = $3
    if (apple) sub(/^_/, "", symbol)
    if (kind ~ /^[Uvw]$/) needed_by[symbol] = object
    else if (kind ~ /^[A-Zu]$/) defined[symbol] = 1

    if (symbol ~ /^_GLOBAL__(sub_)?I_/) fault(object " has a static constructor")
    if (symbol ~ /kStandardHeadersAreReachable/) fault(object " can reach standard headers")
    if (kind == "W" && is_shared_between_simd_targets(object, symbol))
      fault(object " shares " symbol " with other SIMD targets; force it inline, or move it")
  }

  END {
    for (symbol in needed_by) {
      if (!(symbol in defined) && !is_allowed(symbol))
        fault(needed_by[symbol] " needs " symbol ", which is outside the core")
    }
    if (!("kProbed" in defined)) fault("nm did not list the probe, so nothing was checked")
    exit faults > 0
  }' <<<"$symbols"
