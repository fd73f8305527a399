#include "sinew/packer/project/partition_tree.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string_view>
#include <utility>

#include "sinew/base/hash/name.h"
#include "sinew/packer/support/nearest.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

class TreeReader {
 public:
  TreeReader(const std::string& file, Diagnostics& diagnostics)
      : file_(file), diagnostics_(diagnostics) {}

  std::vector<PartitionNode> Read(const JsonValue& partitions) {
    std::set<std::string_view> names;
    for (const JsonValue& partition : partitions.children) names.insert(partition.key);
    const JsonValue* root = nullptr;
    std::vector<const JsonValue*> strays;  // Hung from the root, so that other faults still show.
    for (const JsonValue& partition : partitions.children) {
      CheckName(partition);
      const JsonValue& parent = partition["parent"];
      if (parent.is_null() && root == nullptr) {
        root = &partition;
      } else if (parent.is_null()) {
        Refuse(partition,
               "partition " + Quoted(partition.key) + " has no parent, and neither has " +
                   Quoted(root->key),
               "Partitions form one tree. Give one of them a 'parent'.");
        strays.push_back(&partition);
      } else if (!names.contains(parent.string)) {
        Suggestion suggestion(parent.string);
        if (IsWorthSuggesting(diagnostics_)) {
          for (const JsonValue& other : partitions.children) suggestion.Consider(other.key);
        }
        Refuse(parent, "there is no partition " + Quoted(parent.string),
               suggestion.Or("Add it to 'partitions'."));
        strays.push_back(&partition);
      } else {
        children_[parent.string].push_back(&partition);
      }
    }
    if (root != nullptr) Add(*root);
    for (const JsonValue* stray : strays) Add(*stray);
    for (const JsonValue& partition : partitions.children) {
      if (added_.contains(partition.key)) continue;
      Refuse(partition, "the parents of partition " + Quoted(partition.key) + " form a cycle",
             "Remove the 'parent' of the one that loads first.");
      Add(partition);
    }
    if (tree_.empty()) {
      Refuse(partitions, "'partitions' has no partition", R"(Remove it, or add one: "base": {}.)");
      tree_.push_back({"base"});
    }
    return std::move(tree_);
  }

 private:
  void CheckName(const JsonValue& partition) {
    const std::string& name = partition.key;
    if (name.empty() || name == kFreeName) {
      Refuse(partition, Quoted(name) + " cannot be a partition's name", "Rename it.");
    } else if (const auto [other, is_new] = ids_.emplace(HashName(name), name); !is_new) {
      Refuse(partition, Quoted(name) + " has the same id as " + Quoted(other->second),
             "Rename one of them.");
    }
  }

  void Add(const JsonValue& top) {
    std::vector<std::pair<const JsonValue*, int>> waiting = {{&top, tree_.empty() ? kNoParent : 0}};
    while (!waiting.empty()) {
      const auto [partition, parent] = waiting.back();
      waiting.pop_back();
      if (!added_.insert(partition->key).second) continue;
      const std::vector<const JsonValue*>& children = children_[partition->key];
      for (auto child = children.rbegin(); child != children.rend(); ++child) {
        waiting.emplace_back(*child, static_cast<int>(tree_.size()));
      }
      // Studio also asks for the tree of a file whose numbers have not been checked.
      const double budget = std::clamp((*partition)["budget"].number, 0.0, 1e18);
      tree_.push_back(
          {partition->key, parent, static_cast<uint64_t>(budget), {file_, partition->line}});
    }
  }

  void Refuse(const JsonValue& value, std::string cause, std::string fix) {
    diagnostics_.ErrorAt({file_, value.line}, std::move(cause), std::move(fix));
  }

  const std::string& file_;
  Diagnostics& diagnostics_;
  std::map<std::string, std::vector<const JsonValue*>> children_;
  std::map<NameHash, std::string> ids_;
  std::set<std::string> added_;
  std::vector<PartitionNode> tree_;
};

}  // namespace

std::vector<PartitionNode> ReadPartitionTree(const JsonValue& partitions, const std::string& file,
                                             Diagnostics& diagnostics) {
  return TreeReader(file, diagnostics).Read(partitions);
}

}  // namespace sinew::packer
