#ifndef SINEW_PACKER_TIDY_INTERNAL_SETTING_H_
#define SINEW_PACKER_TIDY_INTERNAL_SETTING_H_

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"
#include "sinew/packer/tidy/tidy_keys.h"

namespace sinew::packer::internal {

// One key, as it applies to one source. The constructor's arguments must outlive it.
class Setting {
 public:
  Setting(const TidyKeys& keys, const char* name, const std::string& source_path,
          std::set<std::string>& matched, Diagnostics& diagnostics);

  // Null if the key is not set.
  const JsonValue& value() const { return key_.value; }

  // These two note every pattern that matches. For a list: whether one does. For a map: the entry
  // of the last that does, or null.
  bool Matches(std::string_view name) const { return LastMatch(name) != nullptr; }
  const JsonValue* LastMatch(std::string_view name) const;

  // The first joint that a pattern matches, which is noted too.
  std::optional<size_t> FindJoint(const RawSkeleton& skeleton, const std::string& pattern) const;

  // These add an error that names the key and the source, and return false.
  bool Refuse(const std::string& cause, std::string fix) const;
  bool RefuseMissingJoint(const RawSkeleton& skeleton, const std::string& pattern) const;

 private:
  const ClipKey& key_;
  const std::string& source_path_;
  std::set<std::string>& matched_;
  Diagnostics& diagnostics_;
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_TIDY_INTERNAL_SETTING_H_
