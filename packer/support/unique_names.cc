#include "sinew/packer/support/unique_names.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace sinew::packer {

std::string UniqueNames::Take(const std::string& wanted) {
  const auto [entry, is_free] = last_suffix_.try_emplace(wanted, 1);
  if (is_free) return wanted;
  size_t& suffix = entry->second;  // A reference outlives a rehash; the iterator would not.
  while (true) {
    std::string name = wanted + '_' + std::to_string(++suffix);
    if (last_suffix_.try_emplace(name, 1).second) return name;
  }
}

std::string UniqueNames::TakeForPath(std::string wanted) {
  std::replace(wanted.begin(), wanted.end(), '/', '_');
  return Take(wanted);
}

void UniqueNames::TakeAll(const std::vector<std::string*>& names) {
  std::vector<std::string*> repeats;
  for (std::string* name : names) {
    if (!last_suffix_.try_emplace(*name, 1).second) repeats.push_back(name);
  }
  for (std::string* name : repeats) *name = Take(*name);
}

}  // namespace sinew::packer
