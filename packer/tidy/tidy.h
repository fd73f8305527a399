#ifndef SINEW_PACKER_TIDY_TIDY_H_
#define SINEW_PACKER_TIDY_TIDY_H_

#include <optional>
#include <set>
#include <string>

#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/tidy/tidy_keys.h"

namespace sinew::packer {

// Applies the keys to a valid source, which stays valid. What is kept moves as it did, or else this
// fails and says why. `path` is for messages, and `matched` gains the id of each pattern that
// matches something.
bool Tidy(RawSource& source, const std::string& path, const TidyKeys& keys,
          std::set<std::string>& matched, Diagnostics& diagnostics);

// What `rename_clips` or `rename_joints` makes of a name. Nothing if its rule gives none.
std::optional<std::string> NewName(const JsonValue& rules, const std::string& name);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_TIDY_TIDY_H_
