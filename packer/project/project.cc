#include "sinew/packer/project/project.h"

#include <string_view>
#include <utility>

#include "sinew/packer/support/pattern.h"

namespace sinew::packer {

void Adjustments::Add(Adjustment adjustment) {
  if (adjustment.is_exact()) {
    exact_.emplace(adjustment.container + adjustment.pattern, all_.size());
  } else {
    patterns_.push_back(all_.size());
  }
  all_.push_back(std::move(adjustment));
}

std::vector<size_t> Adjustments::Matching(const std::string& path) const {
  std::vector<size_t> matching;
  for (const size_t i : patterns_) {
    const Adjustment& adjustment = all_[i];
    if (!path.starts_with(adjustment.container)) continue;
    const std::string_view rest = std::string_view(path).substr(adjustment.container.size());
    if (MatchesPath(adjustment.pattern, rest)) matching.push_back(i);
  }
  for (auto [at, end] = exact_.equal_range(path); at != end; ++at) matching.push_back(at->second);
  return matching;
}

}  // namespace sinew::packer
