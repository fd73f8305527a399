#include "sinew/studio/edit/keys.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include "sinew/animation/assets/animation.h"
#include "sinew/packer/modules/override_keys.h"
#include "sinew/packer/project/project_fields.h"

namespace sinew::studio {
namespace {

using Role = Node::Role;

constexpr std::string_view kImport = "import/";

bool IsClip(const Node& node) { return node.type == &kAssetType<Animation>; }

}  // namespace

void Override(Keys& keys, const json::Value& entry) {
  Keys later;
  for (const json::Value& member : entry.children) {
    if (member.key != "import") later[member.key] = {member};
  }
  for (const json::Value& member : entry["import"].children) {
    const std::string name = std::string(kImport) + member.key;
    json::Value& value = later[name].value = member;
    if (member.key != "joint_precision" || !keys.contains(name)) continue;
    // These follow the inherited ones.
    value = keys[name].value;
    for (const json::Value& joint : member.children) {
      json::Erase(value, joint.key);
      value.children.push_back(joint);
    }
  }
  packer::OverrideKeys(keys, later);
}

Pointer PointerTo(const std::string& key) {
  return key.starts_with(kImport) ? Pointer{"import", key.substr(kImport.size())} : Pointer{key};
}

json::Value AsEntry(const Keys& keys) {
  json::Value entry = json::Object(), import = json::Object();
  for (const auto& [name, key] : keys) {
    const bool is_import = name.starts_with(kImport);
    json::Put(is_import ? import : entry, name.substr(is_import ? kImport.size() : 0), key.value);
  }
  if (!import.children.empty()) json::Put(entry, "import", import);
  return entry;
}

bool Concerns(const std::string& key, const Node& node, const Draft& draft) {
  if (key == "partition") return true;
  if (key == "id" || key == "type" || key == "partitions" || key == "assets" || key == "$schema") {
    return false;
  }
  if (key.starts_with(kImport)) {
    return !node.is_asset() ||
           (IsClip(node) && packer::CanDifferBetweenClips(key.substr(kImport.size())));
  }
  if (node.role != Role::kSource) return IsClip(node);
  const std::vector<Node> assets = draft.AssetsOf(node.file);  // None, if they are not known.
  return assets.empty() || std::ranges::any_of(assets, IsClip);
}

bool PatternEntry::AppliesTo(const Node& node) const {
  // One that matches a source reaches its assets through it.
  return node.role != Role::kContainer && pattern.Matches(node.path) &&
         (node.role != Role::kImported || !pattern.Matches(StemOf(node.file)));
}

std::vector<PatternEntry> PatternEntriesOf(const Draft& draft) {
  std::vector<PatternEntry> patterns;
  for (const auto& [container, document] : draft.documents()) {
    for (const size_t i : document->Patterns()) {
      const Entry& entry = (*document)[i];
      if (entry.is_definition || !entry.subject) continue;
      patterns.push_back({entry.key, document->file(), *entry.subject, document->RootedValueOf(i)});
    }
  }
  return patterns;
}

Keys InheritedKeys(const Draft& draft, const Node& node) {
  if (node.path.empty()) return {};
  const std::optional<EntryPlace> own = draft.OwnEntryOf(node);
  Node above = {AsPath(draft.HomeOf(node.path))};
  if (node.role == Role::kDefined && own) above = {AsPath(own->container)};
  if (node.role == Role::kImported && !node.file.empty()) {
    above = {StemOf(node.file), Role::kSource, node.file};
  }
  Keys keys = AllKeys(draft, above);
  if (node.role == Role::kDefined) {
    std::erase_if(keys, [](const auto& key) { return key.first != "partition"; });
  }
  if (node.role != Role::kContainer) {
    for (const PatternEntry& entry : PatternEntriesOf(draft)) {
      if (entry.AppliesTo(node)) Override(keys, entry.keys);
    }
    for (const EntryPlace& place : draft.EntriesNaming(node.path)) {
      if (own && place.container == own->container && place.entry == own->entry) continue;
      Override(keys, draft.RootedValueAt(place));
    }
  }
  std::erase_if(keys, [&](const auto& key) { return !Concerns(key.first, node, draft); });
  return keys;
}

Keys AllKeys(const Draft& draft, const Node& node) {
  Keys keys = InheritedKeys(draft, node);
  if (const auto own = draft.OwnEntryOf(node)) Override(keys, draft.RootedValueAt(*own));
  return keys;
}

}  // namespace sinew::studio
