#ifndef SINEW_PACKER_PROJECT_ADJUSTMENTS_H_
#define SINEW_PACKER_PROJECT_ADJUSTMENTS_H_

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/modules/clip_keys.h"
#include "sinew/packer/project/asset_path.h"
#include "sinew/packer/project/settings_change.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// An entry in `assets` that changes sources or assets.
struct Adjustment {
  PathPattern pattern;
  std::optional<SettingsChange> import;
  ClipKeys clip_keys;
  std::optional<int> partition;  // Or kFree.
  bool pins_id = false;
  std::string key;  // As it was written.
  Place place;

  bool changes_settings() const { return import || !clip_keys.empty(); }
  // Its clip keys go into the last of the steps, of which there must be one.
  void ApplyTo(Settings& settings) const;
};

// All of a project's adjustments, kept so that those of one path are found quickly. They apply in
// this order: patterns and then exact paths, each in the order in which they were added.
class Adjustments {
 public:
  void Add(Adjustment adjustment);
  const Adjustment& operator[](size_t place) const { return all_[place]; }
  size_t size() const { return all_.size(); }

  // The places of those that match the path, and of those that could match a clip of the source.
  std::vector<size_t> Matching(std::string_view path) const;
  std::vector<size_t> ForClipsOf(const std::string& source) const;

 private:
  std::vector<Adjustment> all_;
  std::vector<size_t> patterns_;
  std::multimap<std::string, size_t, std::less<>> exact_;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_ADJUSTMENTS_H_
