#include "sinew/packer/tidy/internal/setting.h"

#include <utility>
#include <vector>

#include "sinew/packer/support/nearest.h"
#include "sinew/packer/support/pattern.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

const ClipKey& KeyNamed(const TidyKeys& keys, const char* name) {
  static const ClipKey unset;
  const auto found = keys.find(name);
  return found == keys.end() ? unset : found->second;
}

}  // namespace

Setting::Setting(const TidyKeys& keys, const char* name, const std::string& source_path,
                 std::set<std::string>& matched, Diagnostics& diagnostics)
    : key_(KeyNamed(keys, name)),
      source_path_(source_path),
      matched_(matched),
      diagnostics_(diagnostics) {}

const JsonValue* Setting::LastMatch(std::string_view name) const {
  const bool is_list = value().kind == JsonValue::Kind::kArray;
  const JsonValue* last = nullptr;
  for (const JsonValue& element : value().children) {
    const std::string& pattern = is_list ? element.string : element.key;
    if (!MatchesName(pattern, name)) continue;
    matched_.insert(PatternId(value().key, pattern));
    last = &element;
  }
  return last;
}

std::optional<size_t> Setting::FindJoint(const RawSkeleton& skeleton,
                                         const std::string& pattern) const {
  for (size_t i = 0; i < skeleton.joints.size(); ++i) {
    if (!MatchesName(pattern, skeleton.joints[i].name)) continue;
    matched_.insert(PatternId(value().key, pattern));
    return i;
  }
  return std::nullopt;
}

bool Setting::RefuseMissingJoint(const RawSkeleton& skeleton, const std::string& pattern) const {
  std::vector<std::string_view> names;
  names.reserve(skeleton.joints.size());
  for (const RawJoint& joint : skeleton.joints) names.emplace_back(joint.name);
  const char* const unset = value().kind == JsonValue::Kind::kObject ? "{}" : R"("")";
  return Refuse("there is no joint " + Quoted(pattern),
                Nearest(pattern, names, "joints") + " To spare this source, set the key to " +
                    unset + " for it.");
}

bool Setting::Refuse(const std::string& cause, std::string fix) const {
  diagnostics_.ErrorAt({key_.file, value().line},
                       Quoted(value().key) + " for " + Quoted(source_path_) + ": " + cause,
                       std::move(fix));
  return false;
}

}  // namespace sinew::packer::internal
