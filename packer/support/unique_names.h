#ifndef SINEW_PACKER_SUPPORT_UNIQUE_NAMES_H_
#define SINEW_PACKER_SUPPORT_UNIQUE_NAMES_H_

#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

namespace sinew::packer {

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

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_UNIQUE_NAMES_H_
