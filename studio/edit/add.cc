// Edits that add files and folders.

#include <algorithm>
#include <cstddef>
#include <utility>

#include "sinew/animation/assets/animation.h"
#include "sinew/packer/import/import.h"
#include "sinew/packer/support/text.h"
#include "sinew/studio/edit/edits.h"
#include "sinew/studio/edit/extent.h"
#include "sinew/studio/edit/refusal.h"
#include "sinew/studio/edit/trash.h"

namespace sinew::studio {
namespace {

using packer::Quoted;
using Role = Node::Role;

void CheckHasNoTwin(const Draft& draft, const std::string& name) {
  const std::string folder = FolderPart(name);
  const Files& files = draft.files();
  for (auto at = files.lower_bound(folder); at != files.end() && at->starts_with(folder); ++at) {
    if (!packer::StartsWithIgnoringCase(*at, name) || at->size() > name.size() + 1) continue;
    if (AsPath(*at).size() != name.size()) continue;
    Refuse("There is already a " + Quoted(AsPath(*at)) + ", so there can be no " + Quoted(name) +
           ". Rename one of them.");
  }
}

void MakeWay(Draft& draft, const std::string& folder) {
  if (draft.IsContainer(folder)) return;
  MakeWay(draft, AsPath(FolderPart(folder)));
  CheckName(LastPart(folder), /*is_on_disk=*/true);
  CheckHasNoTwin(draft, folder);
  draft.MakeFolders(folder);
}

std::string PathOfCopy(const Draft& draft, const Node& node) {
  const bool is_on_disk = !node.is_asset();
  // A copy of "walk_2" is "walk_3".
  const size_t digits = node.path.find_last_not_of("0123456789") + 1;
  const bool is_copy = digits > 1 && digits + 1 == node.path.size() && node.path[digits - 1] == '_';
  const std::string start = is_copy ? node.path.substr(0, digits) : node.path + "_";
  CheckName(LastPart(start) + "2", is_on_disk);
  constexpr int kMostCopies = 1000;
  for (int number = 2;; ++number) {
    std::string path = start + std::to_string(number);
    try {
      draft.CheckIsFree(path, is_on_disk);
      if (draft.EntriesNaming(path).empty()) return path;
    } catch (const Refusal&) {
      if (number >= kMostCopies) throw;
    }
  }
}

// An id belongs to one asset.
void Adapt(Document& document, size_t entry, const Renaming::NewTexts& texts) {
  for (const auto& [at, text] : texts) document.Set(entry, at, json::Text(text));
  if (entry != Document::kOwnKeys) document.Remove(entry, {"id"});
}

// Those in files outside it.
void CopyEntries(Draft& draft, const Renaming& renaming) {
  std::vector<EntryPlace> places;
  draft.ForEachEntry([&](const Document& document, size_t i, const Entry& entry) {
    if (renaming.extent.HasFile(document.file())) return;
    if (entry.subject && renaming.extent.Has(*entry.subject)) {
      places.push_back({document.container(), i});
    }
  });
  for (const auto& [container, i] : places) {
    Document& document = draft.Edit(container);
    const Entry entry = document[i];
    if (!entry.subject) continue;
    const std::string key = Respell(entry.key, container, renaming.TargetOf(*entry.subject));
    const size_t copy =
        document.AddText(key, std::string(document.TextOf(i)), document.IndentOf(i));
    Adapt(document, copy, renaming.Respell(entry, container, /*has_moved=*/false));
  }
}

void CopyDocument(Draft& draft, const std::string& container, const Renaming& renaming) {
  const std::string to = renaming.FileOf(container);
  draft.CopyDocument(container, to);
  const Document& original = draft.DocumentOf(container);
  Document& copy = draft.Edit(to);
  const auto respell = [&](size_t i) { return renaming.Respell(original[i], to, true); };
  Adapt(copy, Document::kOwnKeys, respell(Document::kOwnKeys));
  std::vector<bool> is_about_others(original.size());
  for (size_t i = 0; i < original.size(); ++i) {
    const std::optional<PathPattern>& subject = original[i].subject;
    is_about_others[i] = subject && !renaming.extent.Has(*subject);
    if (!subject || is_about_others[i]) continue;
    copy.Rename(i, Respell(original[i].key, to, renaming.TargetOf(*subject)));
    Adapt(copy, i, respell(i));
  }
  copy.RemoveIf([&](size_t i) { return is_about_others[i]; });
}

void CopyFolder(Draft& draft, const Renaming& renaming) {
  for (const std::string& name : draft.FilesUnder(renaming.from)) {
    if (name.ends_with('/')) {
      draft.MakeFolders(AsPath(renaming.FileOf(name)));
      if (draft.documents().contains(name)) CopyDocument(draft, name, renaming);
    } else {
      draft.CopyFile(name, renaming.FileOf(name));
    }
  }
}

}  // namespace

void CreateContainer(Draft& draft, const std::string& path) {
  draft.CheckIsFree(path, /*is_on_disk=*/true);
  draft.MakeFolders(path);
  draft.created.push_back(path);
}

void Import(Draft& draft, const std::string& name, std::string_view bytes, bool replace) {
  CheckPath(name);
  CheckName(LastPart(name), /*is_on_disk=*/true);
  MakeWay(draft, AsPath(FolderPart(name)));
  const bool is_source = packer::HasSourceExtension(name);
  const std::string path = is_source ? StemOf(name) : name;
  const std::string old =
      is_source ? draft.SourceFileOf(path) : (draft.files().contains(name) ? name : "");
  if (!old.empty()) {
    if (!replace) {
      throw Refusal{.cause = "There is already a " + Quoted(old) + ". Replace it, or rename one.",
                    .can_replace = true};
    }
    Trash(draft, {.paths = {path}, .files = {old}, .was_replaced = true});
  } else if (is_source && !draft.IsContainer(path)) {
    draft.CheckIsFree(path, /*is_on_disk=*/true);
  }
  CheckHasNoTwin(draft, name);
  draft.AddFile(name, bytes);
  if (is_source) draft.created.push_back(path);
}

void Duplicate(Draft& draft, const std::string& path) {
  draft.RequireAnalysis();
  const Node node = draft.Require(path);
  if (path.empty()) Refuse("The root cannot be duplicated.");
  if (node.role == Role::kImported && node.type != &kAssetType<Animation>) {
    Refuse(Quoted(path) + " is part of a source. Duplicate the source instead.");
  }
  const std::string to = PathOfCopy(draft, node);
  if (node.role == Role::kImported) {
    json::Value entry = json::Object({{"clip", json::Text("/" + path)}});
    const std::optional<EntryPlace> own = draft.OwnEntryOf(node);
    const std::optional<std::string> partition = own ? draft.At(*own).partition : std::nullopt;
    if (partition) json::Put(entry, "partition", json::Text(*partition));
    return Create(draft, to, Animation::kTypeName, entry);
  }
  const Renaming renaming(draft, node, to);
  CopyEntries(draft, renaming);
  if (node.role == Role::kSource) draft.CopyFile(node.file, renaming.FileOf(node.file));
  if (node.role == Role::kContainer) CopyFolder(draft, renaming);
  draft.created.push_back(to);
}

}  // namespace sinew::studio
