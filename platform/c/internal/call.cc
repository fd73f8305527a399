#include "sinew/platform/c/internal/call.h"

namespace sinew::c {
namespace {

static_assert(SINEW_INVALID_ARGUMENT == static_cast<int>(StatusCode::kInvalidArgument) &&
              SINEW_OUT_OF_MEMORY == static_cast<int>(StatusCode::kOutOfMemory) &&
              SINEW_IO_ERROR == static_cast<int>(StatusCode::kIoError) &&
              SINEW_CORRUPT == static_cast<int>(StatusCode::kCorrupt) &&
              SINEW_UNSUPPORTED == static_cast<int>(StatusCode::kUnsupported) &&
              SINEW_NOT_FOUND == static_cast<int>(StatusCode::kNotFound) &&
              SINEW_MISMATCH == static_cast<int>(StatusCode::kMismatch) &&
              SINEW_FAILED_PRECONDITION == static_cast<int>(StatusCode::kFailedPrecondition));

size_t SizeOf(const void* sized) { return *static_cast<const size_t*>(sized); }

// Catches most sizes that were never set, and any that would cut a pointer in two.
bool HasSoundSize(const void* sized) {
  constexpr size_t kLargest = 1024;
  const size_t size = SizeOf(sized);
  return size != 0 && size <= kLargest && size % sizeof(size_t) == 0;
}

}  // namespace

void WriteSized(const void* ours, size_t size, void* theirs) {
  const size_t room = SizeOf(theirs);
  __builtin_memset(theirs, 0, room);
  __builtin_memcpy(theirs, ours, internal::Min(size, room));
  *static_cast<size_t*>(theirs) = room;
}

void Call::RequireSized(const void* theirs) {
  Require(theirs);
  if (ok()) Check(HasSoundSize(theirs), "a struct's `size` is not set to its sizeof");
}

void Call::ReadSized(const void* theirs, void* ours, size_t size) {
  RequireSized(theirs);
  if (!ok()) return;
  for (size_t i = size; i < SizeOf(theirs); ++i) {
    if (static_cast<const uint8_t*>(theirs)[i] != 0) {
      return Fail({StatusCode::kUnsupported, "a struct sets a field from a later sinew.h"});
    }
  }
  __builtin_memcpy(ours, theirs, internal::Min(size, SizeOf(theirs)));
}

sinew_status Call::Report() const {
  if (error_ != nullptr && HasSoundSize(error_)) {
    sinew_error error = {.message = status_.message(), .asset = failure_.asset};
    static_assert(sizeof(error.asset_type) == sizeof(failure_.type));
    __builtin_memcpy(error.asset_type, failure_.type, sizeof(error.asset_type));
    Write(error, error_);
  }
  return static_cast<sinew_status>(status_.code());
}

}  // namespace sinew::c
