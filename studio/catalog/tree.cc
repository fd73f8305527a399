#include "sinew/studio/catalog/tree.h"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <map>
#include <tuple>
#include <utility>

#include "sinew/packer/pipeline/assignment.h"
#include "sinew/packer/project/asset_path.h"
#include "sinew/studio/catalog/snapshot.h"
#include "sinew/studio/edit/paths.h"

namespace sinew::studio::catalog {
namespace {

using Role = Tree::Role;
using Row = Tree::Row;

// The packer knows only the containers that have files. The others inherit.
void AddContainers(const Snapshot& snapshot, std::vector<Row>& rows) {
  std::map<std::string, int> partitions;
  for (const packer::Container& container : snapshot.project.containers) {
    partitions.emplace(container.path, container.partition);
  }
  const std::string& root = snapshot.project.root;
  rows.push_back({.partition = partitions[""]});
  for (const std::string& folder : snapshot.scan->listing.folders) {  // Parents come first.
    if (folder == root) continue;
    const std::string path = folder.substr(root.size() + 1);
    const int inherited = partitions[FolderPart(path)];
    const auto own = partitions.emplace(path + "/", inherited).first;
    rows.push_back({.path = path, .partition = own->second});
  }
}

void AddSources(const Snapshot& snapshot, std::vector<Row>& rows) {
  packer::Assignment assignment(snapshot.project);
  for (const packer::Source& source : snapshot.project.sources) {
    std::string extension = source.file.substr(source.file.rfind('.'));
    for (char& letter : extension) letter = static_cast<char>(std::tolower(letter));
    rows.push_back({source.path, Role::kSource, std::move(extension),
                    assignment.OfSource(source, /*has_clips=*/false)});
  }
}

void AddAssets(const Snapshot& snapshot, std::vector<Row>& rows) {
  for (uint32_t i = 0; i < snapshot.graph.assets.size(); ++i) {
    const packer::AssetNode& asset = snapshot.graph.assets[i];
    const Role role = snapshot.DefinitionOf(i) != nullptr ? Role::kDefined : Role::kImported;
    rows.push_back({asset.path, role, asset.type->name, asset.partition, i});
  }
}

// They must show, or nobody could mend or delete them.
void AddEntriesOfUnknownTypes(const Snapshot& snapshot, std::vector<Row>& rows) {
  if (snapshot.project.broken_paths.empty()) return;
  for (const auto& [name, file] : snapshot.scan->project_files) {
    if (file->parsed == nullptr) continue;
    for (const packer::JsonValue& entry : (*file->parsed)["assets"].children) {
      if (entry["type"].is_null()) continue;
      const std::optional<std::string> path = packer::PathFromRoot(file->container, entry.key);
      if (!path || !snapshot.project.broken_paths.contains(*path)) continue;
      rows.push_back({*path, Role::kDefined, entry["type"].string, packer::kFree});
    }
  }
}

// Rows are large, so their places are sorted and each is moved once.
std::vector<Row> SortedAndUnique(std::vector<Row> rows) {
  std::vector<Row*> order(rows.size());
  std::ranges::transform(rows, order.begin(), [](Row& row) { return &row; });
  std::ranges::stable_sort(order, {},
                           [](const Row* row) { return std::tie(row->path, row->role); });
  std::vector<Row> sorted;
  sorted.reserve(rows.size());
  for (Row* row : order) {
    if (sorted.empty() || sorted.back().path != row->path) sorted.push_back(std::move(*row));
  }
  return sorted;
}

std::string Describe(const std::vector<Row>& rows,
                     const std::vector<packer::PartitionNode>& partitions) {
  packer::JsonWriter json;
  json.BeginObject().Key("paths").BeginArray();
  for (const Row& row : rows) json.String(row.path);

  std::map<std::pair<Role, std::string_view>, size_t> places;
  std::vector<const Row*> firsts;
  json.EndArray().Key("kindOf").BeginArray();
  for (const Row& row : rows) {
    const auto [kind, is_new] = places.try_emplace({row.role, row.type}, firsts.size());
    if (is_new) firsts.push_back(&row);
    json.Integer(kind->second);
  }
  json.EndArray().Key("partitionOf").BeginArray();
  for (const Row& row : rows)
    row.partition == packer::kFree ? json.Number(-1.0) : json.Integer(row.partition);
  json.EndArray().Key("kinds").BeginArray();
  for (const Row* first : firsts) {
    first->WriteKind(json.BeginObject());
    json.EndObject();
  }
  json.EndArray().Key("partitions").BeginArray();
  for (const packer::PartitionNode& partition : partitions) json.String(partition.name);
  return json.EndArray().EndObject().Finish();
}

}  // namespace

void Row::WriteKind(packer::JsonWriter& json) const {
  constexpr const char* kRoles[] = {"defined", "imported", "source", "container"};
  json.Key("role").String(kRoles[static_cast<size_t>(role)]).Key("type").String(type);
}

Tree::Tree(const Snapshot& snapshot) {
  std::vector<Row> rows;
  rows.reserve(snapshot.scan->listing.folders.size() + snapshot.project.sources.size() +
               snapshot.graph.assets.size());
  AddContainers(snapshot, rows);
  AddSources(snapshot, rows);
  AddAssets(snapshot, rows);
  AddEntriesOfUnknownTypes(snapshot, rows);
  rows_ = SortedAndUnique(std::move(rows));
  json_ = Describe(rows_, snapshot.project.partitions);
}

const Row* Tree::Find(std::string_view path) const {
  const auto row = std::ranges::lower_bound(rows_, path, std::less<>(), &Row::path);
  return row != rows_.end() && row->path == path ? &*row : nullptr;
}

std::string Tree::ToJson(uint64_t revision) const {
  return (R"({"revision": )" + std::to_string(revision) + ", ").append(json_, 1);
}

}  // namespace sinew::studio::catalog
