#ifndef SINEW_TESTS_CONFORMANCE_PLAY_H_
#define SINEW_TESTS_CONFORMANCE_PLAY_H_

#include <gtest/gtest.h>

#include <string>

#include "sinew/base/memory/heap.h"
#include "sinew/platform/conformance/conformance.h"
#include "sinew/tests/conformance/character.h"

namespace sinew::conformance {

inline Report Play(const EmbeddedPartition& partition, Clock clock = nullptr) {
  static char memory[224 * 1024];
  Heap heap(memory, sizeof(memory));
  Report report;
  const Status status = Run(heap, partition, clock, &report);
  EXPECT_TRUE(status.ok()) << status.message();
  return report;
}

inline std::string TextOf(const Report& report) {
  struct Output : Stream {
    Status Write(const void* data, size_t size) override {
      text.append(static_cast<const char*>(data), size);
      return {};
    }
    std::string text;
  } output;
  EXPECT_TRUE(Print(report, output).ok());
  return output.text;
}

}  // namespace sinew::conformance

#endif  // SINEW_TESTS_CONFORMANCE_PLAY_H_
