#include "sinew/studio/edit/rules.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>

#include "sinew/packer/import/import.h"
#include "sinew/packer/link/placement.h"
#include "sinew/packer/pipeline/assignment.h"
#include "sinew/packer/project/field_paths.h"
#include "sinew/packer/project/partition_tree.h"
#include "sinew/packer/support/text.h"

namespace sinew::studio {
namespace {

using packer::AssetGraph;
using packer::AssetNode;
using packer::FieldKind;
using packer::Quoted;
using Edges = std::vector<std::vector<uint32_t>>;

constexpr uint32_t kNowhere = UINT32_MAX;

// As much of what the packer would read as it takes to assign assets.
class Assigner {
 public:
  explicit Assigner(const Draft& draft) : project_{.partitions = PartitionsOf(draft)} {
    project_.containers.emplace_back();
    draft.ForEachEntry([&](const Document& document, size_t i, const Entry& entry) {
      if (!entry.partition) return;
      const int partition = Find(*entry.partition);
      if (i == Document::kOwnKeys && document.container().empty()) {
        project_.containers[0].partition = std::max(partition, 0);
      } else if (i == Document::kOwnKeys) {
        containers_[document.container()] = project_.containers.size();
        project_.containers.push_back({.partition = partition});
      } else if (entry.subject && !entry.is_definition) {
        project_.adjustments.Add({.pattern = *entry.subject, .partition = partition});
      }
    });
    assignment_ = std::make_unique<packer::Assignment>(project_);
  }

  const std::vector<packer::PartitionNode>& partitions() const { return project_.partitions; }

  int OfImported(const std::string& path, const AssetType& type, std::string_view source) {
    if (source != source_.path) {
      source_.path = source;
      source_.container = ContainerOf(source);
      of_source_ = assignment_->OfSource(source_, /*has_clips=*/false);
    }
    return assignment_->OfAsset(path, type, source_.path, of_source_);
  }

  int OfDefined(const std::string& path, const Entry& entry, const std::string& container) {
    if (entry.partition) return Find(*entry.partition);
    return assignment_->OfAsset(path, *entry.type->makes, "",
                                project_.containers[ContainerOf(container)].partition);
  }

 private:
  int Find(const std::string& name) const {
    const auto found = std::ranges::find(partitions(), name, &packer::PartitionNode::name);
    return found != partitions().end() ? static_cast<int>(found - partitions().begin())
                                       : packer::kFree;
  }

  // The nearest that names a partition.
  size_t ContainerOf(std::string_view path) const {
    for (size_t at = path.rfind('/'); at != std::string_view::npos; at = path.rfind('/', at - 1)) {
      const auto found = containers_.find(path.substr(0, at + 1));
      if (found != containers_.end()) return found->second;
    }
    return 0;
  }

  packer::Project project_;
  std::map<std::string, size_t, std::less<>> containers_;
  std::unique_ptr<packer::Assignment> assignment_;
  packer::Source source_;
  int of_source_ = 0;
};

// The graph that the packer would find, in no order. Sources give what they gave in the analysis.
class GraphBuilder {
 public:
  explicit GraphBuilder(const Draft& draft)
      : draft_(draft), old_(*draft.analysis().graph), assigner_(draft) {
    graph.partitions = assigner_.partitions();
    constexpr size_t kRoomForNew = 1024;
    graph.assets.reserve(old_.assets.size() + kRoomForNew);
    AddUntouchedSources();
    for (const auto& [file, origin] : draft.origins()) AddTouchedSource(file, origin);
    draft.ForEachEntry([&](const Document& document, size_t, const Entry& entry) {
      if (entry.type == nullptr || !entry.subject || entry.is_pattern()) return;
      const std::string& path = entry.subject->folder;
      definitions_.emplace_back(static_cast<uint32_t>(graph.assets.size()), &entry);
      graph.assets.push_back({.path = path,
                              .type = entry.type->makes,
                              .partition = assigner_.OfDefined(path, entry, document.container())});
    });
    IndexPaths();
    for (const auto& [user, path] : imported_links_) {
      if (const uint32_t used = Find(path); used != kNowhere) {
        graph.assets[user].references.push_back(used);
      }
    }
    needs.resize(definitions_.size());
    for (const auto& [user, entry] : definitions_) AddLinks(user, *entry);
    AssignImported();
  }

  // Definitions come last. What is imported never leads to one.
  uint32_t first_definition() const {
    return static_cast<uint32_t>(graph.assets.size() - definitions_.size());
  }

  AssetGraph graph;
  Edges needs;  // Among definitions, and counted from the first: what each is loaded or made with.

 private:
  void AddImported(std::string path, const AssetType* type, std::string_view source) {
    graph.assets.push_back({.path = std::move(path), .type = type, .partition = packer::kFree});
    sources_.push_back(source);
  }

  // One that neither uses nor is used breaks no rule wherever it is, and most are such.
  void AssignImported() {
    std::vector<bool> is_used(graph.assets.size());
    for (const AssetNode& asset : graph.assets) {
      for (const uint32_t used : asset.references) is_used[used] = true;
    }
    for (size_t i = 0; i < sources_.size(); ++i) {
      AssetNode& asset = graph.assets[i];
      if (!is_used[i] && asset.references.empty()) continue;
      asset.partition = assigner_.OfImported(asset.path, *asset.type, sources_[i]);
    }
  }

  void AddUntouchedSources() {
    std::vector<bool> is_untouched(old_.origins.size());
    const std::vector<packer::Source>& sources = draft_.analysis().project->sources;
    for (size_t i = 0; i < std::min(sources.size(), is_untouched.size()); ++i) {
      is_untouched[i] = draft_.IsUntouched(FolderPart(sources[i].path) + LastPart(sources[i].file));
    }
    std::vector<uint32_t> places(old_.assets.size(), kNowhere);
    for (size_t i = 0; i < old_.assets.size(); ++i) {
      const AssetNode& asset = old_.assets[i];
      if (!is_untouched[asset.origin]) continue;
      places[i] = static_cast<uint32_t>(graph.assets.size());
      AddImported(asset.path, asset.type, old_.origins[asset.origin].source);
    }
    for (size_t i = 0; i < old_.assets.size(); ++i) {
      if (places[i] == kNowhere) continue;
      for (const uint32_t used : old_.assets[i].references) {
        if (places[used] != kNowhere) graph.assets[places[i]].references.push_back(places[used]);
      }
    }
  }

  void AddTouchedSource(const std::string& file, const Draft::Origin& origin) {
    if (!packer::HasSourceExtension(origin.file)) return;
    const std::string old_stem = StemOf(origin.file);
    const std::string_view stem = std::string_view(file).substr(0, file.rfind('.'));
    for (const AssetNode& asset : old_.StartingWith(old_stem + "/")) {
      if (old_.origins[asset.origin].source != old_stem) continue;
      for (const uint32_t used : asset.references) {
        imported_links_.emplace_back(graph.assets.size(),
                                     draft_.PathIn(file, old_.assets[used].path));
      }
      AddImported(draft_.PathIn(file, asset.path), asset.type, stem);
    }
  }

  // A flat table, as a node for each asset would take longer than all the rest.
  void IndexPaths() {
    slots_.assign(2 * graph.assets.size() + 1, kNowhere);
    for (uint32_t i = 0; i < graph.assets.size(); ++i) slots_[SlotOf(graph.assets[i].path)] = i;
  }

  size_t SlotOf(const std::string& path) const {
    size_t slot = std::hash<std::string>()(path) % slots_.size();
    while (slots_[slot] != kNowhere && graph.assets[slots_[slot]].path != path) {
      slot = (slot + 1) % slots_.size();
    }
    return slot;
  }

  uint32_t Find(const std::string& path) const { return slots_[SlotOf(path)]; }

  void AddLinks(uint32_t user, const Entry& entry) {
    for (const Mention& mention : entry.mentions) {
      const packer::Field& field = *mention.field;
      if (field.kind == FieldKind::kId || field.kind == FieldKind::kFile) continue;
      const auto link = [&](uint32_t used) {
        if (used == kNowhere || !packer::CanName(field, *graph.assets[used].type)) return;
        if (field.kind == FieldKind::kReference) graph.assets[user].references.push_back(used);
        const uint32_t first = first_definition();
        if (used >= first) needs[user - first].push_back(used - first);
      };
      if (mention.target.is_exact()) {
        link(Find(mention.target.folder));
        continue;
      }
      for (const uint32_t used : StartingWith(mention.target.folder)) {
        if (used != user && mention.target.Matches(graph.assets[used].path)) link(used);
      }
    }
  }

  std::span<const uint32_t> StartingWith(std::string_view start) {
    const auto path_of = [&](uint32_t i) -> std::string_view { return graph.assets[i].path; };
    if (sorted_.empty()) {
      sorted_.resize(graph.assets.size());
      for (uint32_t i = 0; i < sorted_.size(); ++i) sorted_[i] = i;
      const auto rest = std::ranges::is_sorted_until(sorted_, {}, path_of);
      std::ranges::stable_sort(rest, sorted_.end(), {}, path_of);
      std::ranges::inplace_merge(sorted_, rest, {}, path_of);
    }
    const auto found = std::ranges::equal_range(
        sorted_, start, {}, [&](uint32_t i) { return path_of(i).substr(0, start.size()); });
    return {found.begin(), found.end()};
  }

  const Draft& draft_;
  const AssetGraph& old_;
  Assigner assigner_;
  std::vector<std::pair<uint32_t, const Entry*>> definitions_;
  std::vector<std::pair<size_t, std::string>> imported_links_;
  std::vector<std::string_view> sources_;  // Of the imported assets, which come first.
  std::vector<uint32_t> slots_, sorted_;
};

// Tarjan's algorithm. Two nodes get the same number if each leads to the other. The packer tells of
// a cycle only in words, and here each edge of one must be known, to tell new from old.
std::vector<uint32_t> ComponentsOf(const Edges& edges) {
  std::vector<uint32_t> component(edges.size(), kNowhere), low(edges.size(), kNowhere), open;
  struct Visit {
    uint32_t node, number;
    size_t next = 0;
  };
  std::vector<Visit> stack;
  uint32_t count = 0;
  const auto enter = [&](uint32_t node) {
    stack.push_back({node, low[node] = count++});
    open.push_back(node);
  };
  for (uint32_t root = 0; root < edges.size(); ++root) {
    if (low[root] == kNowhere) enter(root);
    while (!stack.empty()) {
      Visit& visit = stack.back();
      if (visit.next == edges[visit.node].size()) {
        while (low[visit.node] == visit.number && component[visit.node] == kNowhere) {
          component[open.back()] = visit.number;
          open.pop_back();
        }
        stack.pop_back();
      } else if (const uint32_t target = edges[visit.node][visit.next]; low[target] == kNowhere) {
        enter(target);
      } else {
        if (component[target] == kNowhere) low[visit.node] = std::min(low[visit.node], low[target]);
        ++visit.next;
      }
    }
  }
  return component;
}

std::vector<Fault> FaultsOf(const Draft& draft) {
  const GraphBuilder built(draft);
  const AssetGraph& graph = built.graph;
  std::vector<Fault> faults;
  const std::vector<uint32_t> components = ComponentsOf(built.needs);
  for (uint32_t i = 0; i < built.needs.size(); ++i) {
    for (const uint32_t needed : built.needs[i]) {
      if (components[i] != components[needed]) continue;
      const std::string& user = graph.assets[built.first_definition() + i].path;
      const std::string& used = graph.assets[built.first_definition() + needed].path;
      faults.push_back({Quoted(user) + " would use " +
                            (i == needed ? "itself" : Quoted(used) + ", which leads back to it") +
                            ". References cannot form a cycle.",
                        user, used});
    }
  }
  for (const packer::BrokenRule& rule : packer::FindBrokenRules(graph)) {
    const AssetNode &root = graph.assets[rule.root], &used = graph.assets[rule.used];
    faults.push_back({rule.Cause(graph), graph.assets[rule.user].path, used.path, root.path,
                      graph.partitions[root.partition].name, graph.partitions[used.partition].name,
                      graph.partitions[rule.CommonAncestor(graph)].name});
  }
  return faults;
}

using Identity = std::tuple<std::string, std::string, std::string>;

Identity IdentityAfter(const Draft& draft, Fault fault) {
  for (const auto& [from, to] : draft.moved) {
    for (std::string* path : {&fault.user, &fault.used}) {
      if (IsAtOrUnder(*path, from)) path->replace(0, from.size(), to);
    }
  }
  for (const auto& [from, to] : draft.renamed_partitions) {
    if (fault.partition == from) fault.partition = to;
  }
  return {fault.partition, fault.user, fault.used};
}

}  // namespace

std::vector<packer::PartitionNode> PartitionsOf(const Draft& draft) {
  packer::Diagnostics reported_by_the_packer;
  const bool has_file = draft.documents().contains("");
  const json::Value root =
      has_file ? draft.DocumentOf("").ValueOf(Document::kOwnKeys) : json::Value();
  const json::Value& partitions = root["partitions"];
  return packer::ReadPartitionTree(
      partitions.kind == json::Kind::kObject ? partitions : json::Value(), "",
      reported_by_the_packer);
}

std::vector<Fault> Judge::NewFaultsOf(const Draft& draft) {
  if (!draft.changes_links()) return {};
  std::vector<Fault> faults = FaultsOf(draft);
  if (faults.empty()) return faults;
  if (!old_faults_) old_faults_ = FaultsOf(unchanged_);
  std::set<Identity> known;
  for (const Fault& fault : *old_faults_) known.insert(IdentityAfter(draft, fault));
  std::erase_if(faults, [&](const Fault& fault) {
    return known.contains({fault.partition, fault.user, fault.used});
  });
  return faults;
}

}  // namespace sinew::studio
