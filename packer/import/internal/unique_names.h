#ifndef SINEW_PACKER_IMPORT_INTERNAL_UNIQUE_NAMES_H_
#define SINEW_PACKER_IMPORT_INTERNAL_UNIQUE_NAMES_H_

#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer::internal {

// Hands out names. One that is taken gets `_2`, `_3` and so on.
class UniqueNames {
 public:
  std::string Take(const std::string& wanted);

  // The same for a part of an asset's path, in which `/` becomes `_`.
  std::string TakeForPath(std::string wanted);

  // Renames in place. The first of equal names stays as it is, so a suffix never displaces a name
  // that the artist gave.
  void TakeAll(const std::vector<std::string*>& names);

 private:
  std::unordered_map<std::string, size_t> last_suffix_;  // For every name that is taken.
};

// Renames clips so that each has a path of its own, beside the source's other assets.
void MakeClipNamesUnique(std::vector<RawAnimation>& clips);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_INTERNAL_UNIQUE_NAMES_H_
