// The conformance program as a WebAssembly module, which prints through JavaScript.

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/io/stream.h"
#include "sinew/base/memory/heap.h"
#include "sinew/platform/conformance/conformance.h"
#include "sinew/tests/conformance/character.h"

extern "C" [[clang::import_module("sinew"), clang::import_name("print")]] void sinew_web_print(
    const void* text, size_t size);

namespace sinew::conformance {
namespace {

class PageOutput final : public Stream {
 public:
  Status Write(const void* data, size_t size) override {
    sinew_web_print(data, size);
    return {};
  }
};

}  // namespace

// Null, or else why it failed.
extern "C" const char* sinew_run_conformance() {
  static uint8_t memory[1 << 20];
  Heap heap(memory, sizeof(memory));
  PageOutput output;
  Report report;
  Status status = Run(heap, kLittleEndianCharacter, nullptr, &report);
  if (status.ok()) status = Print(report, output);
  return status.ok() ? nullptr : status.message();
}

}  // namespace sinew::conformance
