#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/mesh.h"
#include "sinew/packer/import/import.h"
#include "sinew/packer/project/path_rules.h"
#include "sinew/packer/raw/clip_names.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/tidy/tidy.h"
#include "sinew/studio/edit/edits.h"
#include "sinew/studio/edit/extent.h"
#include "sinew/studio/edit/keys.h"
#include "sinew/studio/edit/patterns.h"
#include "sinew/studio/edit/refusal.h"
#include "sinew/studio/edit/side_files.h"

namespace sinew::studio {
namespace {

using json::Value;
using packer::Quoted;
using Role = Node::Role;

// What becomes of one entry.
struct Rewrite {
  EntryPlace place;       // Once folders have moved.
  std::string container;  // Another, if it follows its subject to another file.
  std::string key;
  Renaming::NewTexts texts;
  std::vector<PatternKeeper::ListChange> lists;
};

// Text editors follow a relative `$schema`, which may lead out of the project.
void RespellSchema(const Document& document, const Renaming& renaming, Renaming::NewTexts& texts) {
  const std::string text = document.ValueOf(Document::kOwnKeys)["$schema"].string;
  if (!text.starts_with("../")) return;
  std::string root;  // Stands for the folders that hold the project.
  for (size_t i = 0; i < text.size() / 3; ++i) root += "*/";
  std::optional<std::string> file = packer::PathFromRoot(root + document.container(), text);
  if (!file) return;
  if (file->starts_with(root)) file = root + renaming.FileOf(file->substr(root.size()));
  std::string moved =
      packer::PathFromContainer(root + renaming.FileOf(document.container()), *file);
  if (moved != text) texts.emplace_back(Pointer{"$schema"}, std::move(moved));
}

std::vector<Rewrite> PlanRewrites(const Draft& draft, const Node& node, const Renaming& renaming,
                                  const PatternKeeper& patterns) {
  const std::string home = draft.HomeOf(renaming.from), new_home = draft.HomeOf(renaming.to);
  const bool is_container = node.role == Role::kContainer;
  std::vector<Rewrite> rewrites;
  draft.ForEachEntry([&](const Document& document, size_t i, const Entry& entry) {
    const std::string& old = document.container();
    const bool file_moves = is_container && IsAtOrUnder(old, renaming.from);
    const bool subject_moves = entry.subject && renaming.extent.Has(*entry.subject);
    if (!file_moves && !subject_moves && entry.mentions.empty()) return;
    const bool follows = subject_moves && !file_moves && home != new_home &&
                         (old == home || (entry.is_definition && !is_container));
    const std::string container = file_moves ? renaming.FileOf(old) : follows ? new_home : old;
    Rewrite rewrite = {.texts = renaming.Respell(entry, container, file_moves || follows),
                       .lists = patterns.ChangesOf(entry)};
    if (file_moves && i == Document::kOwnKeys) RespellSchema(document, renaming, rewrite.texts);
    if (entry.subject && (subject_moves || file_moves)) {
      const PathPattern subject = renaming.TargetOf(*entry.subject);
      rewrite.key = follows ? Spell(container, subject) : Respell(entry.key, container, subject);
      if (!follows && rewrite.key == entry.key) rewrite.key.clear();
    }
    if (rewrite.key.empty() && rewrite.texts.empty() && rewrite.lists.empty()) return;
    rewrite.place = {file_moves ? container : old, i};
    rewrite.container = container;
    rewrites.push_back(std::move(rewrite));
  });
  return rewrites;
}

void ChangeList(Document& document, size_t entry, const PatternKeeper::ListChange& change) {
  document.Edit(entry, [&](ValueText text) {
    Pointer at = change.at;
    for (const PathPattern& path : change.paths) {
      ++std::get<size_t>(at.back());
      text.Insert(at, json::Text(Spell(document.container(), path)));
    }
    if (change.replaces) text.Remove(change.at);
  });
}

void ApplyRewrites(Draft& draft, const std::vector<Rewrite>& rewrites) {
  std::map<std::string, std::set<size_t>> left_behind;
  for (const Rewrite& rewrite : rewrites) {
    Document& document = draft.Edit(rewrite.container);
    size_t entry = rewrite.place.entry;
    if (rewrite.container != rewrite.place.container) {
      Document& old = draft.Edit(rewrite.place.container);
      entry = document.AddText(rewrite.key, old.TextOf(entry), old.IndentOf(entry));
      old.HandComments(rewrite.place.entry, document, entry);
      left_behind[old.container()].insert(rewrite.place.entry);
    } else if (!rewrite.key.empty()) {
      document.Rename(entry, rewrite.key);
    }
    if (!rewrite.texts.empty()) {
      document.Edit(entry, [&](ValueText value) {
        for (const auto& [at, text] : rewrite.texts) value.Set(at, json::Text(text));
      });
    }
    for (const auto& change : rewrite.lists) ChangeList(document, entry, change);
  }
  for (const auto& left : left_behind) {
    draft.Edit(left.first).RemoveIf([&](size_t i) { return left.second.contains(i); });
  }
}

// The name that the clip has in its file. Only the file can tell which rule gave it the other.
std::string NameInFile(const Draft& draft, const Node& clip, Keys& keys) {
  std::string name = LastPart(clip.path);
  const Value& rules = keys["import/rename_clips"].value;
  if (rules.children.empty()) return name;
  const Disk& disk = draft.working_copy().disk();
  const std::string file = draft.OriginOf(clip.file).file, bytes = disk.Read(file);
  const auto read_side_file = [&](const std::string& path) -> std::optional<std::string> {
    const std::optional<std::string> side = packer::PathFromRoot(FolderPart(file), path);
    return side && disk.IsInside(*side) ? std::optional(disk.Read(*side)) : std::nullopt;
  };
  packer::Diagnostics faults;
  const auto depth = static_cast<int>(std::ranges::count(file, '/'));
  std::optional<packer::RawSource> raw =
      packer::Import({file, bytes, read_side_file, depth}, {}, faults);
  packer::TidyKeys selection;
  if (keys.contains("import/clips")) selection["clips"] = keys["import/clips"];
  std::set<std::string> matched;
  if (raw && packer::Tidy(*raw, clip.path, selection, matched, faults)) {
    for (const packer::RawAnimation& take : raw->animations) {
      if (packer::NewName(rules, take.name) == name) return take.name;
    }
  }
  Refuse(Quoted(file) + " no longer has the clip " + Quoted(name) + ".");
}

void RenameClip(Draft& draft, const Node& clip, const std::string& to) {
  const Node source = {StemOf(clip.file), Role::kSource, clip.file};
  Keys keys = AllKeys(draft, source);
  const std::string original = NameInFile(draft, clip, keys), name = LastPart(to);
  // The source's own rules take the place of inherited ones, and the last that matches counts.
  Value rules = json::Object();
  rules.children = keys["import/rename_clips"].value.children;
  if (json::Find(rules, original) != nullptr) json::Put(rules, original, json::Text(name));
  Value without = rules;
  json::Erase(without, original);
  const bool is_needed = packer::NewName(without, original) != name;
  const Pointer at = {"import", "rename_clips"};
  if (!is_needed) {
    rules = without;
  } else if (packer::NewName(rules, original) != name) {
    Set(draft, source, {at[0], at[1], original}, nullptr);
    json::Put(rules = without, original, json::Text(name));
  }
  if (original.find('*') != std::string::npos || packer::NewName(rules, original) != name) {
    Refuse(Quoted(original) + " cannot be renamed " + Quoted(name) +
           ", since '*' and '$1' have a meaning in 'rename_clips'.");
  }
  const bool is_idle =
      rules.children.empty() && !InheritedKeys(draft, source).contains("import/rename_clips");
  Set(draft, source, at, is_idle ? nullptr : &rules);
  draft.RenameClip(clip.file, LastPart(clip.path), name);
}

void CheckCanMove(const Draft& draft, const Node& node, const std::string& to) {
  if (node.path.empty()) Refuse("The root cannot be moved.");
  if (to.starts_with(node.path + "/")) Refuse(Quoted(node.path) + " cannot go into itself.");
  draft.CheckIsFree(to, /*is_on_disk=*/!node.is_asset(), node.path);
  if (node.role != Role::kImported) return;
  if (node.type != &kAssetType<Animation>) {
    Refuse(Quoted(node.path) + " is named by its source. Rename or move the source instead.");
  }
  if (FolderPart(to) != FolderPart(node.path)) {
    Refuse(Quoted(node.path) + " is part of " + Quoted(node.file) +
           ", and cannot leave it. Move the source instead.");
  }
  if (!packer::CanNameAClip(LastPart(to))) {
    Refuse(Quoted(LastPart(to)) + " is kept for another part of a source. Choose another name.");
  }
}

// Whether one of these has an entry, or is named by a path or a pattern in one.
bool IsAnyNamed(const Draft& draft, const std::set<std::string>& paths) {
  bool is_named = false;
  const auto note = [&](const PathPattern& target) {
    const auto matches = [&](const std::string& path) { return target.Matches(path); };
    is_named |=
        target.is_exact() ? paths.contains(target.folder) : std::ranges::any_of(paths, matches);
  };
  draft.ForEachEntry([&](const Document&, size_t, const Entry& entry) {
    if (entry.subject && entry.subject->is_exact()) note(*entry.subject);
    for (const Mention& mention : entry.mentions) note(mention.target);
  });
  return is_named;
}

// Some keys of `import` decide which assets a source gives, and under which names. Where those are
// in use, what has moved must go on having the values that it inherited before.
void KeepAssetsInUse(Draft& draft, const Node& moved, const Keys& before) {
  struct Naming {
    const char* key;
    const AssetType* type;
    const char* unset;  // The value that does nothing.
  };
  constexpr Naming kNamings[] = {{"import/clips", &kAssetType<Animation>, R"(["*"])"},
                                 {"import/rename_clips", &kAssetType<Animation>, "{}"},
                                 {"import/exclude_meshes", &kAssetType<Mesh>, "[]"}};
  const Keys after = AllKeys(draft, moved);
  for (const Naming& naming : kNamings) {
    const auto value_in = [&](const Keys& keys) {
      return keys.contains(naming.key) ? keys.at(naming.key).value : json::Parse(naming.unset);
    };
    const Value old = value_in(before);
    if (json::AreEqual(old, value_in(after))) continue;
    std::set<std::string> assets;
    for (const Node& node : draft.NodesStartingWith(moved.path + "/")) {
      if (node.role == Role::kImported && node.type == naming.type) assets.insert(node.path);
    }
    if (IsAnyNamed(draft, assets)) Set(draft, moved, PointerTo(naming.key), &old);
  }
}

// An entry or a reference that names nothing yet would take effect.
bool IsAwaited(const Draft& draft, const std::string& path) {
  bool is_awaited = false;
  const auto names_it = [&](const Mention& mention) {
    return IsAtOrUnder(mention.target.folder, path);
  };
  draft.ForEachEntry([&](const Document&, size_t, const Entry& entry) {
    is_awaited |= (entry.subject && IsAtOrUnder(entry.subject->folder, path)) ||
                  std::ranges::any_of(entry.mentions, names_it);
  });
  return is_awaited;
}

}  // namespace

void Move(Draft& draft, const std::string& path, const std::string& to, PatternPolicy policy) {
  draft.RequireAnalysis();
  const Node node = draft.Require(path);
  if (to == path) return;
  CheckCanMove(draft, node, to);
  const bool is_rename = FolderPart(path) == FolderPart(to) && policy != PatternPolicy::kFollow;
  if (is_rename && !IsAwaited(draft, to)) ++draft.mere_renames;
  Renaming renaming(draft, node, to);
  CheckNothingUnknownNames(draft, renaming);
  PatternKeeper patterns(draft, node, renaming, policy);
  const Keys keys = node.is_asset() ? Keys() : AllKeys(draft, node);
  if (!node.is_asset()) MoveSideFiles(draft, renaming);
  const std::vector<Rewrite> rewrites = PlanRewrites(draft, node, renaming, patterns);
  if (node.role == Role::kContainer) draft.MoveFolder(path, to);
  if (node.role == Role::kSource) draft.MoveFile(node.file, renaming.FileOf(node.file));
  ApplyRewrites(draft, rewrites);
  if (node.role == Role::kImported) RenameClip(draft, node, to);
  patterns.KeepKeys();
  if (!node.is_asset()) KeepAssetsInUse(draft, {to, node.role, renaming.FileOf(node.file)}, keys);
  draft.moved.emplace_back(path, to);
}

}  // namespace sinew::studio
