// Starts the board, runs Main(), and reports to the emulator through semihosting.

#ifndef SINEW_TESTS_MATRIX_CORTEX_M_BOARD_H_
#define SINEW_TESTS_MATRIX_CORTEX_M_BOARD_H_

#include <stddef.h>

#include "sinew/base/io/stream.h"
#include "sinew/base/status.h"

namespace sinew::board {

// Each program defines it. An error is printed, and fails the test.
Status Main();

class Console final : public Stream {
 public:
  Status Write(const void* data, size_t size) override;
};

// Prints "NAME: USED of MOST bytes", and says whether that is within the limit.
bool Within(const char* name, size_t used, size_t most);

size_t FlashBytes();      // Code, constants and the first values of variables.
size_t VariableBytes();   // Static variables.
size_t PeakStackBytes();  // So far.

}  // namespace sinew::board

#endif  // SINEW_TESTS_MATRIX_CORTEX_M_BOARD_H_
