#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/raw/clip_names.h"
#include "sinew/packer/support/pattern.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/tidy/internal/joint_values.h"
#include "sinew/packer/tidy/internal/steps.h"
#include "sinew/packer/tidy/tidy.h"

namespace sinew::packer::internal {
namespace {

using NewNames = std::map<std::string, std::string>;  // By the old ones.

// What each `*` stands for in a name that the pattern matches. Earlier ones take as little as they
// can.
std::vector<std::string_view> Captures(std::string_view pattern, std::string_view name) {
  std::vector<std::string_view> captures;
  for (size_t star = pattern.find('*'); star != std::string_view::npos;) {
    pattern.remove_prefix(star + 1);
    name.remove_prefix(star);
    star = pattern.find('*');
    const size_t length = star == std::string_view::npos ? name.size() - pattern.size()
                                                         : name.find(pattern.substr(0, star));
    captures.push_back(name.substr(0, length));
    name.remove_prefix(length);
  }
  return captures;
}

// Nothing if the text has a `*`, or a `$` for which there is no capture.
std::optional<std::string> Expanded(std::string_view text,
                                    const std::vector<std::string_view>& captures) {
  std::string name;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '*') return std::nullopt;
    if (text[i] != '$' || i + 1 == text.size() || text[i + 1] < '1' || text[i + 1] > '9') {
      name += text[i];
      continue;
    }
    const auto number = static_cast<size_t>(text[++i] - '1');
    if (number >= captures.size()) return std::nullopt;
    name += captures[number];
  }
  return name;
}

// Refuses a name that is empty or comes out twice.
std::optional<NewNames> NameAll(const auto& things, const Setting& rules) {
  NewNames names, old_names;
  for (const auto& thing : things) {
    const JsonValue* rule = rules.LastMatch(thing.name);
    const std::optional<std::string> name = NewName(rules.value(), thing.name);
    if (!name || name->empty()) {
      rules.Refuse(Quoted(rule->string) + " gives no name for " + Quoted(thing.name),
                   "In a new name, $1 stands for the text of the pattern's first *, $2 for that "
                   "of its second, and so on.");
      return std::nullopt;
    }
    if (const auto [other, is_new] = old_names.emplace(*name, thing.name); !is_new) {
      rules.Refuse(
          Quoted(other->second) + " and " + Quoted(thing.name) + " would both be " + Quoted(*name),
          "Give one of them another name, or leave it out.");
      return std::nullopt;
    }
    names[thing.name] = *name;
  }
  return names;
}

}  // namespace

bool RenameJoints(RawSource& source, const Setting& rules) {
  if (rules.value().children.empty()) return true;
  const std::optional<NewNames> names = NameAll(source.skeleton.joints, rules);
  if (!names) return false;
  // A value that is named `JOINT/...` follows its joint.
  const auto rename = [&](std::string& name) {
    const std::string joint = JointOf(name, *names);
    if (!joint.empty()) name.replace(0, joint.size(), names->at(joint));
  };
  for (RawJoint& joint : source.skeleton.joints) rename(joint.name);
  for (RawChannel& channel : source.skeleton.extra_channels) rename(channel.name);
  for (RawAnimation& clip : source.animations) {
    for (RawTrack& track : clip.tracks) rename(track.channel);
  }
  for (RawMesh& mesh : source.meshes) {
    for (RawMeshJoint& joint : mesh.joints) rename(joint.name);
    for (std::string& channel : mesh.morph_channels) rename(channel);
  }
  return true;
}

bool RenameClips(RawSource& source, const Setting& rules) {
  if (rules.value().children.empty()) return true;
  const std::optional<NewNames> names = NameAll(source.animations, rules);
  if (!names) return false;
  for (RawAnimation& clip : source.animations) {
    const std::string& name = names->at(clip.name);
    if (!CanNameAClip(name)) {
      return rules.Refuse(Quoted(clip.name) + " can't be named " + Quoted(name),
                          "A clip's name is one part of a path, and is not 'channels', 'skeleton' "
                          "or 'character'.");
    }
    clip.name = name;
  }
  return true;
}

}  // namespace sinew::packer::internal

namespace sinew::packer {

std::optional<std::string> NewName(const JsonValue& rules, const std::string& name) {
  for (auto rule = rules.children.rbegin(); rule != rules.children.rend(); ++rule) {
    if (!MatchesName(rule->key, name)) continue;
    return internal::Expanded(rule->string, internal::Captures(rule->key, name));
  }
  return name;
}

}  // namespace sinew::packer
