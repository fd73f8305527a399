#include "sinew/studio/edit/trash.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>

#include "sinew/packer/import/import.h"
#include "sinew/packer/project/path_rules.h"
#include "sinew/packer/support/digest.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/text.h"
#include "sinew/studio/edit/edits.h"
#include "sinew/studio/edit/extent.h"
#include "sinew/studio/edit/refusal.h"
#include "sinew/studio/edit/side_files.h"

namespace sinew::studio {
namespace {

using json::Value;
using packer::Quoted;
using Role = Node::Role;

std::string FolderOf(const std::string& id) { return std::string(kTrashFolder) + "/" + id; }
std::string RecordOf(const std::string& id) { return FolderOf(id) + "/deleted.json"; }

// It keeps its name, so that a person can find it.
std::string PlaceOf(const std::string& id, size_t number, const std::string& file) {
  return FolderOf(id) + "/" + std::to_string(number) + " " + LastPart(AsPath(file));
}

bool IsId(const std::string& text) {
  return text.size() == 16 && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

// Later ones sort later.
uint64_t UniqueMicroseconds() {
  static std::atomic<uint64_t> last = 0;
  const uint64_t now = std::chrono::duration_cast<std::chrono::microseconds>(
                           std::chrono::system_clock::now().time_since_epoch())
                           .count();
  last = std::max<uint64_t>(last, now);
  return ++last;
}

// A record may have come with the project, from anyone.
void CheckIsInProject(const std::string& name) {
  CheckPath(name);
  for (std::string part = name; !part.empty(); part = AsPath(FolderPart(part))) {
    if (packer::IsHiddenOrBackup(LastPart(part))) Refuse(Quoted(name) + " is not in the project.");
  }
}

std::vector<std::string> PathsIn(const Value& record) {
  std::vector<std::string> paths;
  for (const Value& path : record["paths"].children) {
    if (path.kind == json::Kind::kString) paths.push_back(path.string);
  }
  return paths;
}

Extent ExtentOf(const Draft& draft, const std::vector<Node>& nodes) {
  Extent extent;
  for (const Node& node : nodes) {
    if (node.role != Role::kImported || node.file.empty()) extent.Add(draft, node);
  }
  return extent;
}

// A container's file may define or assign what lies outside it, and that goes with the file.
void AddOutliers(Draft& draft, Extent& extent) {
  draft.ForEachEntry([&](const Document& document, size_t, const Entry& entry) {
    if (!entry.subject || !extent.HasFile(document.file()) || extent.Has(*entry.subject)) return;
    if (entry.is_definition) extent.Add(draft, {entry.subject->folder, Role::kDefined});
    draft.changes_partitions |= entry.partition.has_value();
  });
}

std::set<std::string> UsersOf(const Draft& draft, const Extent& extent) {
  const std::vector<std::string> sources = SideFileUsersOf(draft, extent).sources;
  std::set<std::string> users(sources.begin(), sources.end());
  draft.ForEachEntry([&](const Document& document, size_t, const Entry& entry) {
    const auto goes = [&](const Mention& used) {
      return used.target.is_exact() && extent.Has(used);
    };
    if (std::ranges::none_of(entry.mentions, goes) || extent.HasFile(document.file())) return;
    if (entry.subject && extent.Has(*entry.subject)) return;
    const bool has_path = entry.subject && !entry.is_pattern();
    users.insert(has_path ? entry.subject->folder : AsPath(document.container()));
  });
  return users;
}

[[noreturn]] void RefuseAsUsed(const Draft& draft, std::vector<std::string> paths, Extent extent) {
  std::set<std::string> users = UsersOf(draft, extent);
  Refusal refusal = {
      (paths.size() == 1 ? Quoted(paths[0]) + " is" : "Some of these are") + " still used by " +
          Quoted(*users.begin()) +
          (users.size() > 1 ? " and " + packer::Grouped(users.size() - 1) + " more." : "."),
      {users.begin(), users.end()}};
  const size_t asked = paths.size();
  for (; !users.empty(); users = UsersOf(draft, extent)) {
    for (const std::string& user : users) {
      const std::optional<Node> node = draft.Find(user);
      if (!node || node->role != Role::kDefined) throw Refusal(std::move(refusal));
      extent.Add(draft, *node);
      paths.push_back(user);
    }
  }
  const size_t more = paths.size() - asked;
  refusal.offers = {{more == 1 ? "Delete " + Quoted(paths.back()) + " too"
                               : "Delete the " + packer::Grouped(more) + " assets that need it too",
                     "paths", json::Texts(paths)}};
  throw Refusal(std::move(refusal));
}

// Side files that nothing else needs go with their source.
std::vector<std::string> FilesOf(const Draft& draft, const std::vector<Node>& nodes,
                                 const Extent& extent) {
  const std::vector<std::string> orphans = SideFileUsersOf(draft, extent).orphans;
  std::set<std::string> files(orphans.begin(), orphans.end());
  draft.ForEachEntry([&](const Document&, size_t, const Entry& entry) {
    if (files.empty()) return;
    for (const Mention& mention : entry.mentions) files.erase(mention.target.folder);
  });
  for (const Node& node : nodes) {
    if (node.is_asset() || extent.HasFile(AsPath(FolderPart(node.path)))) continue;
    files.insert(node.role == Role::kSource ? node.file : node.path + "/");
  }
  return {files.begin(), files.end()};
}

void RemoveEntries(Draft& draft, const Extent& extent, Deletion& deletion) {
  const auto goes = [&](const Entry& entry) { return entry.subject && extent.Has(*entry.subject); };
  std::set<std::string> containers;
  draft.ForEachEntry([&](const Document& document, size_t i, const Entry& entry) {
    if (!goes(entry) || extent.HasFile(document.file())) return;
    containers.insert(document.container());
    deletion.entries.push_back(
        {document.container(), entry.key, document.TextOf(i), document.IndentOf(i)});
  });
  for (const std::string& container : containers) {
    Document& document = draft.Edit(container);
    document.RemoveIf([&](size_t i) { return goes(document[i]); });
  }
}

void RestoreFile(Draft& draft, const std::string& from, const std::string& file, bool swaps) {
  const std::string name = AsPath(file);
  CheckIsInProject(name);
  const bool is_source = packer::HasSourceExtension(file);
  const std::string path = is_source ? StemOf(name) : name;
  const std::string other = is_source ? draft.SourceFileOf(path) : "";
  draft.MakeFolders(AsPath(FolderPart(name)));
  if (swaps && (!other.empty() || draft.files().contains(name))) {
    Trash(draft, {.paths = {path}, .files = {is_source ? other : name}, .was_replaced = true});
  } else if (!other.empty() || draft.files().contains(file)) {
    Refuse("There is now another " + Quoted(path) + ". Rename that, and restore again.");
  } else if (file.ends_with('/') || (is_source && !draft.IsContainer(path))) {
    draft.CheckIsFree(path, /*is_on_disk=*/true);
  }
  draft.BringBack(from, name, file.ends_with('/'));
}

void RestoreEntry(Draft& draft, const Value& entry) {
  const std::string& container = entry["container"].string;
  const std::string folder = AsPath(container);
  if (!container.empty()) CheckIsInProject(folder);
  draft.MakeFolders(folder);
  const auto subject = TargetOf(AsContainer(folder), entry["key"].string, true);
  const std::string& text = entry["text"].string;
  if (subject && !json::Parse(text)["type"].is_null() && draft.Find(subject->folder)) {
    Refuse("There is now another " + Quoted(subject->folder) + ". Rename that, and restore again.");
  }
  draft.Edit(AsContainer(folder)).AddText(entry["key"].string, text, entry["indent"].string);
}

}  // namespace

void Trash(Draft& draft, const Deletion& deletion) {
  const uint64_t microseconds = UniqueMicroseconds();
  const std::string id = packer::Hex(microseconds);
  Value entries = json::List();
  entries.children.reserve(deletion.entries.size());
  for (const Deletion::Entry& entry : deletion.entries) {
    entries.children.push_back(json::Object({{"container", json::Text(entry.container)},
                                             {"key", json::Text(entry.key)},
                                             {"text", json::Text(entry.text)},
                                             {"indent", json::Text(entry.indent)}}));
  }
  const uint64_t seconds = microseconds / 1'000'000;
  Value record = json::Object({{"time", json::Number(static_cast<double>(seconds))},
                               {"paths", json::Texts(deletion.paths)},
                               {"files", json::Texts(deletion.files)},
                               {"entries", entries}});
  if (deletion.was_replaced) json::Put(record, "was_replaced", json::True());
  const std::string text = json::OneLine(record) + "\n";
  draft.deleted.insert(draft.deleted.end(), deletion.paths.begin(), deletion.paths.end());
  draft.AddChange({Change::Kind::kMakeFolder, FolderOf(id)});
  draft.AddChange(Change::Write(RecordOf(id), nullptr, &text));
  for (size_t i = 0; i < deletion.files.size(); ++i) {
    draft.PutAway(AsPath(deletion.files[i]), PlaceOf(id, i, deletion.files[i]));
  }
}

Value ListTrash(const Disk& disk) {
  Value list = json::List();
  std::vector<packer::FolderEntry> folders;
  if (!disk.IsInside(kTrashFolder) || packer::ListFolder(disk.PathOf(kTrashFolder), &folders))
    return list;
  std::ranges::reverse(folders);
  for (const packer::FolderEntry& folder : folders) {
    if (!IsId(folder.name)) continue;
    try {
      const Value record = json::Parse(disk.Read(RecordOf(folder.name)));
      list.children.push_back(json::Object({{"id", json::Text(folder.name)},
                                            {"paths", json::Texts(PathsIn(record))},
                                            {"time", json::Number(record["time"].number)}}));
    } catch (const Refusal&) {
      continue;  // Someone has emptied it by hand.
    }
  }
  return list;
}

void Delete(Draft& draft, const std::vector<std::string>& paths) {
  draft.RequireAnalysis();
  if (paths.empty()) return;
  std::vector<Node> nodes;
  nodes.reserve(paths.size());
  for (const std::string& path : paths) {
    if (path.empty()) Refuse("The root cannot be deleted.");
    nodes.push_back(draft.Require(path));
  }
  Extent extent = ExtentOf(draft, nodes);
  if (std::ranges::count(nodes, Role::kContainer, &Node::role) > 0) AddOutliers(draft, extent);
  for (const Node& node : nodes) {
    if (extent.Has(node.path)) continue;
    Refuse(Quoted(node.path) + " is part of " + Quoted(node.file) +
           ". Delete that source, or leave this out in its import settings.");
  }
  CheckNothingUnknownNames(draft, paths, extent);
  if (!UsersOf(draft, extent).empty()) RefuseAsUsed(draft, paths, extent);
  Deletion deletion = {paths, FilesOf(draft, nodes, extent)};
  RemoveEntries(draft, extent, deletion);
  Trash(draft, deletion);
}

void Restore(Draft& draft, const std::string& id) {
  const Disk& disk = draft.working_copy().disk();
  if (!IsId(id) || !disk.IsInside(RecordOf(id))) Refuse("That is no longer in the trash.");
  const std::string text = disk.Read(RecordOf(id));
  const Value record = json::Parse(text);
  const std::vector<Value>& files = record["files"].children;
  for (size_t i = 0; i < files.size(); ++i) {
    RestoreFile(draft, PlaceOf(id, i, files[i].string), files[i].string,
                record["was_replaced"].boolean);
  }
  for (const Value& entry : record["entries"].children) RestoreEntry(draft, entry);
  for (std::string& path : PathsIn(record)) draft.created.push_back(std::move(path));
  draft.restores = true;
  draft.AddChange(Change::Write(RecordOf(id), &text, nullptr));
  draft.AddChange({Change::Kind::kRemoveFolder, FolderOf(id)});
}

}  // namespace sinew::studio
