# shellcheck shell=bash
# Runs commands as stages, and prints a table of them. Sourced by .ci/run and .ci/matrix.

if [[ -d ../shared/data ]]; then export SINEW_TEST_DATA=${SINEW_TEST_DATA:-../shared/data}; fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
passed=0 failed=0 skipped=0

add_row() {
  printf '%-21s %-14s %-7s %6s %6s %7s %6s %6s\n' "$@" >>"$work/table"
}
add_row stage how result passed failed skipped wall/s CPU/s

# Prints the CPU time of this script, of Bazel's server and of all that they have run.
cpu_seconds() {
  cat "/proc/$$/stat" "/proc/$server/stat" 2>/dev/null | awk -v hertz="$(getconf CLK_TCK)" '
    { sub(/.*\) /, ""); ticks += $12 + $13 + $14 + $15 }
    END { printf "%d\n", ticks / hertz }'
}

# Usage: stage NAME HOW COMMAND...
# Adds up the "N passed, N failed" with which the command may close. If it fails with no failing
# case, that counts as one.
stage() {
  local name=$1 how=$2 start=$SECONDS result=ok cpu good bad left_out
  shift 2
  echo "=== $name"
  server=${server:-$(./bazelw info server_pid)}
  cpu=$(cpu_seconds)
  "$@" 2>&1 | tee "$work/log" || result=FAILED
  read -r good bad left_out < <(tail -n 1 "$work/log" |
    sed -nE 's/^([0-9]+) passed, ([0-9]+) failed(, ([0-9]+) skipped)?.*/\1 \2 \4/p')
  if [[ $result != ok ]] && ((bad == 0)); then bad=1; fi
  passed=$((passed + good)) failed=$((failed + bad)) skipped=$((skipped + left_out))
  add_row "$name" "$how" "$result" $((good)) $((bad)) $((left_out)) $((SECONDS - start)) \
    $(($(cpu_seconds) - cpu))
}

# Counts cases from each test's report, since Bazel's own count leaves out the cached ones.
bazel_test() {
  local status
  : >"$work/events"
  ./bazelw test --keep_going --show_progress_rate_limit=30 \
    --build_event_json_file="$work/events" "$@"
  status=$?
  grep -oE '"file://[^"]*/test\.xml"' "$work/events" | sed -E 's,^"file://(.*)"$,\1,' | sort -u |
    tr '\n' '\0' | xargs -0 -r cat | awk '
      /<testcase / { result[++cases] = /result="(skipped|suppressed)"/ ? "skipped" : "passed" }
      /<skipped[ >\/]/ { result[cases] = "skipped" }
      /<(failure|error)[ >]/ { result[cases] = "failed" }
      END {
        for (i = 1; i <= cases; ++i) ++n[result[i]]
        printf "%d passed, %d failed, %d skipped\n", n["passed"], n["failed"], n["skipped"]
      }'
  return "$status"
}

# shellcheck disable=SC2034 # The scripts that source this use them.
{
  RUNNING=(default sse4 avx2 avx512 no-simd no-avx gcc linux-arm64 wasm wasm-no-simd windows ppc64
    cortex-m)
  COMPILE_ONLY=(ios ios-simulator ios-simulator-x86_64 macos macos-x86_64 android android-x86_64
    windows-msvc ps4 ps5 xbox switch)
}

# Usage: test_config CONFIG PATTERN...
test_config() {
  local config=$1 how="compiled only" flags=("--config=$1")
  shift
  case $config in
    default) how=run flags=() ;;
    sse4 | avx2 | avx512 | no-simd | gcc | asan | tsan) how=run ;;
    no-avx | linux-arm64 | ppc64 | cortex-m) how="under QEMU" ;;
    wasm*) how="under Node" ;;
    windows) how="under Wine" ;;
  esac
  if [[ $config == avx2 ]] && ! grep -qw avx2 /proc/cpuinfo ||
    { [[ $config == avx512 ]] && ! grep -qw avx512vl /proc/cpuinfo; }; then
    how="compiled only" flags+=(--test_lang_filters=_archives --build_tests_only)
  fi
  stage "$config" "$how" bazel_test "${flags[@]}" -- "$@"
}

finish() {
  echo
  cat "$work/table"
  echo "$passed passed, $failed failed, $skipped skipped"
  ((failed == 0 && passed > 0))
}
