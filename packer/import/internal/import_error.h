#ifndef SINEW_PACKER_IMPORT_INTERNAL_IMPORT_ERROR_H_
#define SINEW_PACKER_IMPORT_INTERNAL_IMPORT_ERROR_H_

#include <cstddef>
#include <string>
#include <utility>

namespace sinew::packer::internal {

// Ends an import from any depth. Import() catches it, and adds the file's name.
struct ImportError {
  std::string place;
  std::string cause;
  std::string fix;
};

[[noreturn]] inline void Refuse(std::string place, std::string cause, std::string fix = {}) {
  throw ImportError{std::move(place), std::move(cause), std::move(fix)};
}

inline constexpr size_t kMaxWarnings = 1000;  // About one source. Any more are not said.

inline constexpr char kCopyAgain[] = "Copy or export the file again.";

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_INTERNAL_IMPORT_ERROR_H_
