#ifndef SINEW_PLATFORM_C_INTERNAL_CALL_H_
#define SINEW_PLATFORM_C_INTERNAL_CALL_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/internal/utility.h"
#include "sinew/base/status.h"
#include "sinew/partitions/load_failure.h"
#include "sinew/platform/c/internal/types.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {

// Copies into a struct that begins with its size, as much as that has room for, and zeroes any
// fields that it has beyond ours.
void WriteSized(const void* ours, size_t size, void* theirs);

template <typename Struct>
void Write(const Struct& ours, Struct* theirs) {
  WriteSized(&ours, sizeof(Struct), theirs);
}

// For a field where 0 means the default. It goes by the bits, as a game may have told the CPU that
// denormals are zero too.
inline bool IsZero(float x) { return (__builtin_bit_cast(uint32_t, x) << 1) == 0; }

// One call from C: checks and converts its arguments, and reports its outcome. The first fault
// sticks, and what was converted after it is empty but harmless.
class Call {
 public:
  explicit Call(sinew_error* error) : error_(error) {}

  bool ok() const { return status_.ok(); }

  void Check(bool condition, const char* message) {
    if (!condition) Fail({StatusCode::kInvalidArgument, message});
  }

  template <typename... Pointers>
  void Require(Pointers... pointers) {
    Check((... && (pointers != nullptr)), "a pointer that is required is null");
  }

  // Where a new object will go. It stays null if the call fails.
  template <typename T>
  void RequireResult(T** result) {
    Require(result);
    if (result != nullptr) *result = nullptr;
  }

  // A struct that begins with its size, for Write().
  void RequireSized(const void* theirs);

  // A struct that begins with its size, as this version knows it.
  template <typename Struct>
  Struct Read(const Struct* theirs) {
    Struct ours = {};
    ReadSized(theirs, &ours, sizeof(Struct));
    return ours;
  }

  template <typename T>
  auto Array(T* first, size_t count) {
    if (count != 0) Require(first);
    Check(reinterpret_cast<uintptr_t>(first) % alignof(T) == 0,
          "an array is not aligned for its type; matrices need 16 bytes");
    return Span<internal::RemoveReference<decltype(*ToCpp(first))>>(ToCpp(first), ok() ? count : 0);
  }

  // Empty if it is null, whatever the count.
  template <typename T>
  auto OptionalArray(T* first, size_t count) {
    return Array(first, first == nullptr ? 0 : count);
  }

  // One of an array of structs that begin with their size, as this version knows it.
  template <typename Struct>
  Struct ReadElement(const Struct* first, size_t index) {
    RequireSized(first);
    if (!ok()) return {};
    const auto* element = reinterpret_cast<const Struct*>(reinterpret_cast<const uint8_t*>(first) +
                                                          index * first->size);
    Check(element->size == first->size, "the structs of an array must all have one `size`");
    return Read(element);
  }

  // One element, which is required.
  template <typename T>
  auto* One(T* element) {
    return Array(element, 1).data();
  }

  Span<uint8_t> Room(void* first, size_t size) { return Array(static_cast<uint8_t*>(first), size); }
  Span<const uint8_t> Bytes(const void* first, size_t size) {
    return Array(static_cast<const uint8_t*>(first), size);
  }

  // For an enumeration whose values run from 0 to `last`.
  template <typename Enum>
  Enum Choice(int32_t value, Enum last, const char* message) {
    Check(value >= 0 && value <= static_cast<int32_t>(last), message);
    return ok() ? static_cast<Enum>(value) : last;
  }

  // For the loader to say which asset it refused.
  LoadFailure* failure() { return &failure_; }

  // Does the work, which returns a Status or nothing, if the arguments were sound.
  template <typename Work>
  sinew_status Finish(Work work) {
    if constexpr (internal::kIsSame<decltype(work()), void>) {
      if (ok()) work();
    } else {
      if (ok()) status_ = work();
    }
    return ok() ? sinew_status{SINEW_OK} : Report();
  }

  template <typename Job>
  sinew_status Run(const Job& job) {
    return Finish([&] { return job.Run(); });
  }

 private:
  void Fail(Status status) {
    if (ok()) status_ = status;
  }
  void ReadSized(const void* theirs, void* ours, size_t size);
  sinew_status Report() const;

  sinew_error* error_;
  Status status_;
  LoadFailure failure_;
};

}  // namespace sinew::c

#endif  // SINEW_PLATFORM_C_INTERNAL_CALL_H_
