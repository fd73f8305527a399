// The keys of an `import` that tidy a source once it is read. docs/rigs.md says what each does.

#ifndef SINEW_PACKER_TIDY_TIDY_KEYS_H_
#define SINEW_PACKER_TIDY_TIDY_KEYS_H_

#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/modules/clip_keys.h"
#include "sinew/packer/modules/field.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"

namespace sinew::packer {

// They are kept as a clip's keys are: checked, and with their places.
using TidyKeys = ClipKeys;

std::vector<Field> TidyFields();
TidyKeys TidyKeysOf(const JsonValue& import, const std::string& file);

// A pattern that a key matches names against.
struct TidyPattern {
  std::string id;  // As PatternId() gives it.
  Place place;
  std::string complaint;  // For when it matches nothing.
};

std::vector<TidyPattern> PatternsOf(const TidyKeys& keys);
std::string PatternId(std::string_view key, std::string_view pattern);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_TIDY_TIDY_KEYS_H_
