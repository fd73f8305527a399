#include "sinew/studio/edit/patterns.h"

#include <algorithm>
#include <utility>

#include "sinew/packer/project/field_paths.h"
#include "sinew/packer/support/text.h"
#include "sinew/studio/edit/refusal.h"

namespace sinew::studio {
namespace {

using packer::Quoted;
using Role = Node::Role;

Refusal::Offer OfferToFollow(const std::string& pattern) {
  return {"Let " + Quoted(pattern) + " match it", "patterns", json::Text("follow"), true};
}

bool AreInOneList(const Mention& a, const Mention& b) {
  return std::equal(a.at.begin(), a.at.end() - 1, b.at.begin(), b.at.end() - 1);
}

std::vector<const PatternEntry*> Applying(const std::vector<PatternEntry>& patterns,
                                          const Node& node) {
  std::vector<const PatternEntry*> applying;
  for (const PatternEntry& entry : patterns) {
    if (entry.AppliesTo(node)) applying.push_back(&entry);
  }
  return applying;
}

}  // namespace

PatternKeeper::PatternKeeper(Draft& draft, const Node& node, const Renaming& renaming,
                             PatternPolicy policy)
    : draft_(draft), renaming_(renaming), policy_(policy) {
  if (policy == PatternPolicy::kFollow) return;
  if (!node.is_asset()) moved_ = draft.NodesStartingWith(node.path + "/");
  std::erase_if(moved_, [&](const Node& other) { return !renaming.extent.Has(other.path); });
  if (node.role != Role::kContainer) moved_.insert(moved_.begin(), node);
  patterns_ = PatternEntriesOf(draft);
  for (PatternEntry& entry : patterns_) {
    VisitPaths(entry.keys, draft.working_copy().schema().adjustment_fields(),
               [&](std::string& text, const packer::Field&, const Pointer&) {
                 if (text.starts_with('/')) text = "/" + renaming.PathOf(text.substr(1));
               });
  }
}

std::vector<PatternKeeper::ListChange> PatternKeeper::ChangesOf(const Entry& entry) const {
  std::vector<ListChange> changes;
  for (auto mention = entry.mentions.rbegin(); mention != entry.mentions.rend(); ++mention) {
    const PathPattern& pattern = mention->target;
    if (pattern.is_exact() || !entry.subject || renaming_.extent.Has(pattern)) continue;
    ListChange change = {mention->at};
    for (const Node& node : moved_) {
      if (node.type == nullptr || node.path == entry.subject->folder) continue;
      const std::string path = renaming_.PathOf(node.path);
      const bool before = pattern.Matches(node.path), after = pattern.Matches(path);
      if (before == after || !packer::CanName(*mention->field, *node.type)) continue;
      if (IsListed(entry, *mention, before ? path : node.path, before)) continue;
      if (before) {
        // Two patterns of one list may lose the same match.
        const auto has_it = [&](const ListChange& other) {
          return std::equal(other.at.begin(), other.at.end() - 1, change.at.begin(),
                            change.at.end() - 1) &&
                 std::ranges::count(other.paths, path, &PathPattern::folder) > 0;
        };
        if (std::ranges::none_of(changes, has_it)) change.paths.push_back({path});
      } else if (policy_ == PatternPolicy::kSpellOut) {
        change = {mention->at, MatchesOf(entry, *mention), true};
        break;
      } else {
        throw Refusal{Quoted(path) + " would match " + Quoted(mention->text) +
                          ", and so become part of " + Quoted(entry.subject->folder) + ".",
                      {},
                      {OfferToFollow(mention->text),
                       {"Replace " + Quoted(mention->text) + " by what it matches now", "patterns",
                        json::Text("spell_out"), true}}};
      }
    }
    if (change.replaces || !change.paths.empty()) changes.push_back(std::move(change));
  }
  return changes;
}

bool PatternKeeper::IsListed(const Entry& entry, const Mention& pattern, const std::string& path,
                             bool after) const {
  return std::ranges::any_of(entry.mentions, [&](const Mention& other) {
    return AreInOneList(other, pattern) &&
           (after ? renaming_.TargetOf(other) : other.target).Matches(path);
  });
}

std::vector<PathPattern> PatternKeeper::MatchesOf(const Entry& entry,
                                                  const Mention& pattern) const {
  std::vector<Node> nodes = draft_.NodesStartingWith(pattern.target.folder);
  std::ranges::sort(nodes, {}, &Node::path);
  std::vector<PathPattern> matches;
  for (const Node& node : nodes) {
    if (node.type == nullptr || !pattern.target.Matches(node.path)) continue;
    if (entry.subject && node.path == entry.subject->folder) continue;
    const auto names_it = [&](const Mention& other) {
      return &other < &pattern && AreInOneList(other, pattern) && other.target.Matches(node.path);
    };
    if (packer::CanName(*pattern.field, *node.type) &&
        std::ranges::none_of(entry.mentions, names_it)) {
      matches.push_back({renaming_.PathOf(node.path)});
    }
  }
  return matches;
}

void PatternKeeper::KeepKeys() {
  if (patterns_.empty()) return;
  const std::vector<PatternEntry> patterns_after = PatternEntriesOf(draft_);
  const auto say_the_same = [](const PatternEntry* a, const PatternEntry* b) {
    return json::AreEqual(a->keys, b->keys);
  };
  for (const Node& old : moved_) {
    const Node node = {renaming_.PathOf(old.path), old.role, renaming_.FileOf(old.file), old.type};
    const auto before = Applying(patterns_, old), after = Applying(patterns_after, node);
    if (!std::ranges::equal(before, after, say_the_same)) KeepKeysOf(node, before, after);
  }
}

void PatternKeeper::KeepKeysOf(const Node& node, const std::vector<const PatternEntry*>& before,
                               const std::vector<const PatternEntry*>& after) {
  const auto keys_with = [&](const std::vector<const PatternEntry*>& patterns) {
    Keys keys;
    for (const PatternEntry* entry : patterns) Override(keys, entry->keys);
    for (const EntryPlace& place : draft_.EntriesNaming(node.path)) {
      Override(keys, draft_.RootedValueAt(place));
    }
    std::erase_if(keys, [&](const auto& key) { return !Concerns(key.first, node, draft_); });
    return keys;
  };
  const Keys had = keys_with(before), has = keys_with(after);
  for (const auto& [name, key] : had) {
    const auto now = has.find(name);
    if (now == has.end() || !json::AreEqual(now->second.value, key.value)) {
      SetKey(node, name, key.value);
    }
  }
  for (const PatternEntry* entry : after) {
    Keys its;
    Override(its, entry->keys);
    for (const auto& [name, key] : keys_with(after)) {
      if (had.contains(name) || !its.contains(name)) continue;
      throw Refusal{Quoted(node.path) + " would match " + Quoted(entry->key) + " in " +
                        Quoted(entry->file) + ", and so get its " + Quoted(LastPart(name)) + ".",
                    {},
                    {OfferToFollow(entry->key)}};
    }
  }
}

void PatternKeeper::SetKey(const Node& node, const std::string& key, const json::Value& value) {
  const Pointer at = PointerTo(key);
  const EntryPlace own = draft_.MakeOwnEntry(node);
  Document& document = draft_.Edit(own.container);
  if (std::ranges::count(document.FieldsOf(document[own.entry]), std::get<std::string>(at[0]),
                         &packer::Field::name) > 0) {
    return Set(draft_, node, at, &value);
  }
  // A definition cannot say this of itself, so an adjusting entry stands beside it.
  for (const size_t other : document.Naming(node.path)) {
    if (other != own.entry) return document.Set(other, at, value);
  }
  const bool is_rooted = document[own.entry].key.starts_with('/');
  document.Add((is_rooted ? "/./" : "/") + node.path, json::Nested(at, value));
}

}  // namespace sinew::studio
