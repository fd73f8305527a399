#include "sinew/packer/project/adjustments.h"

#include <utility>

#include "sinew/packer/modules/override_keys.h"

namespace sinew::packer {

void Adjustment::ApplyTo(Settings& settings) const {
  if (import) import->ApplyTo(settings);
  OverrideKeys(settings.clip_steps.back(), clip_keys);
}

void Adjustments::Add(Adjustment adjustment) {
  if (adjustment.pattern.is_exact()) {
    exact_.emplace(adjustment.pattern.folder, all_.size());
  } else {
    patterns_.push_back(all_.size());
  }
  all_.push_back(std::move(adjustment));
}

std::vector<size_t> Adjustments::Matching(std::string_view path) const {
  std::vector<size_t> matching;
  for (const size_t i : patterns_) {
    if (all_[i].pattern.Matches(path)) matching.push_back(i);
  }
  for (auto [at, end] = exact_.equal_range(path); at != end; ++at) matching.push_back(at->second);
  return matching;
}

std::vector<size_t> Adjustments::ForClipsOf(const std::string& source) const {
  const std::string folder = source + "/";
  std::vector<size_t> found;
  for (const size_t i : patterns_) {
    // A `**` that matches the source too must not undo the source's own entry.
    const PathPattern& pattern = all_[i].pattern;
    if (all_[i].changes_settings() && pattern.MayMatchIn(folder) && !pattern.Matches(source))
      found.push_back(i);
  }
  for (auto at = exact_.lower_bound(folder); at != exact_.end() && at->first.starts_with(folder);
       ++at) {
    if (all_[at->second].changes_settings()) found.push_back(at->second);
  }
  return found;
}

}  // namespace sinew::packer
