// Edits of the tree of partitions, and of what is assigned to each.

#include <algorithm>
#include <cstddef>
#include <set>

#include "sinew/packer/project/partition_tree.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/support/unicode.h"
#include "sinew/studio/edit/edits.h"
#include "sinew/studio/edit/refusal.h"
#include "sinew/studio/edit/rules.h"

namespace sinew::studio {
namespace {

using packer::PartitionNode;
using packer::Quoted;
using Tree = std::vector<PartitionNode>;

constexpr size_t kOwnKeys = Document::kOwnKeys;

int Require(const Tree& tree, const std::string& name) {
  const auto found = std::ranges::find(tree, name, &PartitionNode::name);
  if (found == tree.end()) Refuse("There is no partition " + Quoted(name) + ".");
  return static_cast<int>(found - tree.begin());
}

void CheckIsFree(const Tree& tree, const std::string& name, const std::string& self = "") {
  CheckName(name, /*is_on_disk=*/true);
  if (name == packer::kFreeName) {
    Refuse("'free' is for assets that go wherever they are needed. Choose another name.");
  }
  for (const PartitionNode& other : tree) {
    if (other.name == self || !packer::EqualsIgnoringCase(other.name, name)) continue;
    Refuse("There is already a partition " + Quoted(other.name) + ". Choose another name.");
  }
}

// Writes down the one partition that a project has unasked.
Document& EditTree(Draft& draft) {
  Document& root = draft.Edit("");
  const json::Value partitions = root.ValueOf(kOwnKeys)["partitions"];
  if (!partitions.is_null() && partitions.kind != json::Kind::kObject) {
    Refuse("'partitions' in " + Quoted(root.file()) +
           " is not an object, so it is left alone. Mend it first.");
  }
  if (partitions.children.empty()) root.SetSpread("partitions", PartitionsOf(draft)[0].name);
  return root;
}

std::vector<EntryPlace> AssignmentsTo(const Draft& draft, const std::string& name) {
  std::vector<EntryPlace> places;
  draft.ForEachEntry([&](const Document& document, size_t i, const Entry& entry) {
    if (entry.partition == name) places.push_back({document.container(), i});
    if (!document.fault()) return;
    std::string storage;
    const auto text =
        document.saved() ? packer::UnmarkedUtf8(*document.saved(), storage) : std::nullopt;
    if (text && text->find(name) == std::string_view::npos) return;
    Refuse(Quoted(document.file()) + " is not valid JSON, and may name the partition " +
           Quoted(name) + ". Mend it first.");
  });
  return places;
}

// Gives its assets and its children to another.
void HandOver(Draft& draft, const Tree& tree, int from, const std::string& to) {
  for (const EntryPlace& place : AssignmentsTo(draft, tree[from].name)) {
    draft.Edit(place.container).Set(place.entry, {"partition"}, json::Text(to));
  }
  Document& root = EditTree(draft);
  const json::Value partitions = root.ValueOf(kOwnKeys)["partitions"];
  for (const json::Value& child : partitions.children) {
    if (child["parent"].string != tree[from].name) continue;
    root.Set(kOwnKeys, {"partitions", child.key, "parent"}, json::Text(to));
  }
}

}  // namespace

void Assign(Draft& draft, const std::vector<std::string>& paths,
            const std::optional<std::string>& partition) {
  const bool is_free = partition == packer::kFreeName;
  if (partition && !is_free) Require(PartitionsOf(draft), *partition);
  for (const std::string& path : paths) {
    const Node node = draft.Require(path);
    if (path.empty() && is_free) Refuse("The root cannot be free. Make what is in it free.");
    const json::Value name = json::Text(partition.value_or(""));
    Set(draft, node, {"partition"}, partition ? &name : nullptr);
    if (partition || node.role == Node::Role::kContainer) continue;
    for (const EntryPlace& place : draft.EntriesNaming(path)) {
      if (draft.At(place).partition) draft.Edit(place.container).Remove(place.entry, {"partition"});
    }
  }
}

void AddPartition(Draft& draft, const std::string& name, const std::string& parent) {
  const Tree tree = PartitionsOf(draft);
  CheckIsFree(tree, name);
  Require(tree, parent);
  EditTree(draft).Set(kOwnKeys, {"partitions", name, "parent"}, json::Text(parent));
}

void RenamePartition(Draft& draft, const std::string& name, const std::string& to) {
  const Tree tree = PartitionsOf(draft);
  const int place = Require(tree, name);
  if (to == name) return;
  CheckIsFree(tree, to, name);
  HandOver(draft, tree, place, to);
  EditTree(draft).Edit(kOwnKeys,
                       [&](ValueText text) { text.RenameKey(Pointer{"partitions", name}, to); });
  draft.renamed_partitions.emplace_back(name, to);
}

void MovePartition(Draft& draft, const std::string& name, const std::string& parent) {
  const packer::AssetGraph graph = {PartitionsOf(draft)};
  if (graph.IsWithin(Require(graph.partitions, parent), Require(graph.partitions, name))) {
    Refuse(Quoted(name) + " cannot be a child of " +
           (name == parent ? "itself." : Quoted(parent) + ", which loads after it."));
  }
  EditTree(draft).Set(kOwnKeys, {"partitions", name, "parent"}, json::Text(parent));
  draft.changes_partitions = true;
}

void DeletePartition(Draft& draft, const std::string& name, bool merge) {
  const Tree tree = PartitionsOf(draft);
  const int place = Require(tree, name);
  if (place == 0) Refuse(Quoted(name) + " loads first, and a project needs one that does.");
  const std::string& parent = tree[tree[place].parent].name;
  std::set<std::string> users;
  for (const EntryPlace& assigned : AssignmentsTo(draft, name)) {
    const Entry& entry = draft.At(assigned);
    const bool has_path = entry.subject && !entry.is_pattern();
    users.insert(has_path ? entry.subject->folder : AsPath(assigned.container));
  }
  const bool has_children = std::ranges::count(tree, place, &PartitionNode::parent) > 0;
  if (!merge && (has_children || !users.empty())) {
    throw Refusal{"The partition " + Quoted(name) + " still has " +
                      (users.empty() ? "children." : "assets that are assigned to it."),
                  {users.begin(), users.end()},
                  {{"Merge it into " + Quoted(parent), "merge", json::True()}}};
  }
  HandOver(draft, tree, place, parent);
  EditTree(draft).Remove(kOwnKeys, {"partitions", name});
  draft.renamed_partitions.emplace_back(name, parent);
}

void SetBudget(Draft& draft, const std::string& name, const json::Value* bytes) {
  Require(PartitionsOf(draft), name);
  const Pointer at = {"partitions", name, "budget"};
  if (bytes == nullptr || bytes->is_null()) return draft.Edit("").Remove(kOwnKeys, at);
  EditTree(draft).Set(kOwnKeys, at, *bytes);
}

}  // namespace sinew::studio
