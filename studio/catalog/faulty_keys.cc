#include "sinew/studio/catalog/faulty_keys.h"

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>

#include "sinew/packer/support/json_value.h"
#include "sinew/studio/catalog/problem.h"

namespace sinew::studio::catalog {
namespace {

using packer::JsonValue;

bool Holds(const JsonValue& value, const std::set<int>& lines) {
  return lines.contains(value.line) ||
         std::ranges::any_of(value.children,
                             [&](const JsonValue& child) { return Holds(child, lines); });
}

// `object` is an adjustment, or an `import`.
bool DropFrom(JsonValue& object, const std::set<int>& lines) {
  bool has_dropped = false;
  for (JsonValue& member : object.children) {
    if (member.key == "import") has_dropped |= DropFrom(member, lines);
  }
  const auto is_faulty = [&](const JsonValue& member) {
    return member.key != "partition" && member.key != "id" && Holds(member, lines);
  };
  return std::erase_if(object.children, is_faulty) > 0 || has_dropped;
}

bool DropFromFile(JsonValue& root, const std::set<int>& lines) {
  bool has_dropped = false;
  for (JsonValue& member : root.children) {
    if (member.key == "import") has_dropped |= DropFrom(member, lines);
    if (member.key != "assets") continue;
    for (JsonValue& entry : member.children) {
      if (entry["type"].is_null()) has_dropped |= DropFrom(entry, lines);
    }
  }
  return has_dropped;
}

}  // namespace

bool DropFaultyKeys(const packer::Diagnostics& diagnostics, packer::Listing& listing) {
  std::map<std::string, std::set<int>> lines;
  for (const packer::Diagnostic& message : diagnostics.all()) {
    if (message.severity == packer::Severity::kError) lines[message.file].insert(LineOf(message));
  }
  bool has_dropped = false;
  for (packer::ListedFile& listed : listing.files) {
    if (listed.parsed == nullptr || !lines.contains(listed.file)) continue;
    JsonValue root = *listed.parsed;
    has_dropped |= DropFromFile(root, lines[listed.file]);
    listed.parsed = std::make_shared<const JsonValue>(std::move(root));
  }
  return has_dropped;
}

}  // namespace sinew::studio::catalog
