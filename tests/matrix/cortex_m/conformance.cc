// The conformance program, on the board.

#include "sinew/platform/conformance/conformance.h"

#include "sinew/base/memory/heap.h"
#include "sinew/tests/conformance/character.h"
#include "sinew/tests/matrix/cortex_m/board.h"

namespace sinew::board {

static Status Check(const conformance::EmbeddedPartition& partition) {
  static char memory[224 * 1024];
  Heap heap(memory, sizeof(memory));
  conformance::Report report;
  Console console;
  SINEW_RETURN_IF_ERROR(conformance::Run(heap, partition, nullptr, &report));
  SINEW_RETURN_IF_ERROR(conformance::Print(report, console));
  if (report.hash == conformance::kExpectedHash) return {};
  return {StatusCode::kUnsupported, "that is not the expected hash"};
}

Status Main() {
  SINEW_RETURN_IF_ERROR(Check(conformance::kLittleEndianCharacter));
  SINEW_RETURN_IF_ERROR(Check(conformance::kBigEndianCharacter));
  constexpr uint32_t kFlushAndRoundToZero = 0x01C00000;
  asm volatile("vmsr fpscr, %0" : : "r"(kFlushAndRoundToZero) : "memory");
  return Check(conformance::kLittleEndianCharacter);
}

}  // namespace sinew::board
