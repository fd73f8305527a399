#ifndef SINEW_BASE_STATUS_H_
#define SINEW_BASE_STATUS_H_

#include <stdint.h>

namespace sinew {

// New codes are only ever appended.
enum class StatusCode : uint8_t {
  kOk = 0,
  kInvalidArgument,  // The call is wrong: a null pointer, a short buffer, a value out of range.
  kOutOfMemory,
  kIoError,
  kCorrupt,      // The data is truncated, damaged or not ours.
  kUnsupported,  // The data is sound, but needs another version or module.
  kNotFound,
  kMismatch,  // Two things that must agree do not, such as a clip's and a pose's channels.
  kFailedPrecondition,  // The call is right, but not now.
};

// The outcome of a call. The message is a string literal, so a status is free to copy and keep.
class [[nodiscard]] Status {
 public:
  constexpr Status() = default;
  constexpr Status(StatusCode code, const char* message) : code_(code), message_(message) {}

  constexpr bool ok() const { return code_ == StatusCode::kOk; }
  constexpr StatusCode code() const { return code_; }
  constexpr const char* message() const { return message_; }

 private:
  StatusCode code_ = StatusCode::kOk;
  const char* message_ = "ok";
};

}  // namespace sinew

#define SINEW_RETURN_IF_ERROR(expression)                                        \
  do {                                                                           \
    if (const ::sinew::Status sinew_status = (expression); !sinew_status.ok()) { \
      return sinew_status;                                                       \
    }                                                                            \
  } while (false)

#endif  // SINEW_BASE_STATUS_H_
