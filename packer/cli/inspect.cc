#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/packer/cli/commands.h"
#include "sinew/packer/cli/packed_assets.h"
#include "sinew/packer/cli/table.h"
#include "sinew/packer/link/reasons.h"
#include "sinew/packer/support/digest.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

// The exports that are worth a user's look. A controller's traits only serve those above it.
std::vector<const char*> ShownExports(const NamedAsset& asset) {
  const Exports& exports = asset.notes.exports;
  std::vector<const char*> names;
  if (asset.type == Animation::kTypeName && exports.contains("traits")) names.push_back("traits");
  if (exports.contains("events")) names.push_back("events");
  return names;
}

// One copy of an asset.
struct Copy {
  size_t partition;
  const NamedAsset* asset;
};

struct Duplicate {
  const std::vector<Copy>* copies;
  uint64_t extra_bytes;  // What all but the largest copy take.
};

class Inspector {
 public:
  explicit Inspector(const LoadedBuild& build)
      : build_(build), partitions_(build.partitions()), reasons_(partitions_) {
    for (size_t p = 0; p < partitions_.size(); ++p) {
      for (const NamedAsset& asset : partitions_[p].assets)
        copies_[asset.path].push_back({p, &asset});
    }
  }

  std::string Json() const {
    JsonWriter json;
    json.BeginObject().Key("partitions").BeginArray();
    for (size_t p = 0; p < partitions_.size(); ++p) WritePartition(p, json);
    json.EndArray().Key("assets").BeginArray();
    for (const NamedAsset* asset : build_.assets()) WriteAsset(*asset, json);
    json.EndArray().Key("duplicates").BeginArray();
    for (const auto& [copies, extra_bytes] : Duplicates()) {
      json.BeginObject()
          .Key("path")
          .String(copies->front().asset->path)
          .Key("partitions")
          .BeginArray();
      for (const Copy& copy : *copies) json.String(partitions_[copy.partition].name);
      json.EndArray().Key("extra_bytes").Integer(extra_bytes).EndObject();
    }
    return json.EndArray().EndObject().Finish();
  }

  std::string Json(const NamedAsset& asset) const {
    JsonWriter json;
    WriteAsset(asset, json);
    return json.Finish();
  }

  std::string Text() const {
    std::string text;
    for (size_t p = 0; p < partitions_.size(); ++p) text += PartitionText(p);
    const std::vector<Duplicate> duplicates = Duplicates();
    if (duplicates.empty()) return text;
    Table table("lrl");
    table.Add({"asset", "extra bytes", "in"});
    uint64_t total = 0;
    for (const auto& [copies, extra_bytes] : duplicates) {
      std::string names;
      for (const Copy& copy : *copies)
        names += (names.empty() ? "" : ", ") + partitions_[copy.partition].name;
      table.Add({copies->front().asset->path, Grouped(extra_bytes), names});
      total += extra_bytes;
    }
    return text + "Stored more than once: " + Counted(duplicates.size(), "asset") +
           ", at a cost of " + Counted(total, "byte") + "\n" + table.ToString();
  }

  std::string Text(const NamedAsset& asset) const {
    static constexpr const char* kWords[] = {
        "the project assigns it there", "it is free, and needed there",
        "it is free, and every child needs it", "it is free, and was there in the baseline"};
    std::string text;
    for (const Copy& copy : copies_.at(asset.path)) {
      const Reason reason = reasons_.For(copy.partition, *copy.asset);
      text += Printable(asset.path + " is in " + partitions_[copy.partition].name) + ": " +
              kWords[static_cast<int>(reason.kind)] + "\n";
      for (const Reason::Chain& chain : reason.chains) {
        text += "  " + Printable(std::string(chain.partition) + ": " + Joined(chain)) + "\n";
      }
    }
    return text;
  }

 private:
  const PartitionInfo& Info(size_t partition) const {
    return build_.index().partitions()[partition];
  }

  // On this machine. One with 32-bit pointers needs a little less.
  uint64_t Memory(const PartitionInfo& info) const {
    uint64_t bytes = 0;
    return build_.loader().MemoryNeeded(info, &bytes).ok() ? bytes : 0;
  }

  uint64_t MemoryWithAncestors(const PartitionInfo& info) const {
    uint64_t bytes = 0;
    for (const PartitionInfo* at = &info; at != nullptr; at = build_.index().Find(at->parent))
      bytes += Memory(*at);
    return bytes;
  }

  std::vector<Duplicate> Duplicates() const {
    std::vector<Duplicate> duplicates;
    for (const auto& [path, copies] : copies_) {
      uint64_t bytes = 0;
      for (const Copy& copy : copies) bytes += copy.asset->bytes;
      if (copies.size() > 1) duplicates.push_back({&copies, bytes - build_.Find(path)->bytes});
    }
    std::ranges::stable_sort(duplicates, std::greater<>(), &Duplicate::extra_bytes);
    return duplicates;
  }

  void WritePartition(size_t p, JsonWriter& json) const {
    const PartitionNames& partition = partitions_[p];
    json.BeginObject().Key("name").String(partition.name).Key("parent");
    partition.parent.empty() ? json.Null() : json.String(partition.parent);
    json.Key("file").String(Info(p).file).Key("bytes").Integer(Info(p).size).Key("budget");
    partition.budget == 0 ? json.Null() : json.Integer(partition.budget);
    json.Key("memory").Integer(Memory(Info(p)));
    json.Key("memory_with_ancestors")
        .Integer(MemoryWithAncestors(Info(p)))
        .Key("assets")
        .BeginArray();
    for (const NamedAsset& asset : partition.assets) json.String(asset.path);
    json.EndArray().EndObject();
  }

  void WriteAsset(const NamedAsset& asset, JsonWriter& json) const {
    static constexpr const char* kWords[] = {"assigned", "needed", "hoisted", "kept"};
    json.BeginObject().Key("path").String(asset.path).Key("id").String(Hex(asset.id));
    json.Key("type").String(asset.type).Key("bytes").Integer(asset.bytes);
    for (const auto& [name, figure] : asset.notes.figures) json.Key(name).Number(figure);
    for (const auto& [name, numbers] : asset.notes.series) {
      json.Key(name).BeginArray();
      for (const double number : numbers) json.Number(number);
      json.EndArray();
    }
    for (const char* name : ShownExports(asset)) {
      json.Key(name).Strings(asset.notes.exports.at(name));
    }
    json.Key("source").String(asset.source).Key("references").Strings(asset.references);
    json.Key("placed").BeginArray();
    for (const Copy& copy : copies_.at(asset.path)) {
      const Reason reason = reasons_.For(copy.partition, *copy.asset);
      json.BeginObject().Key("partition").String(partitions_[copy.partition].name);
      if (!copy.asset->same_as.empty()) json.Key("same_as").String(copy.asset->same_as);
      json.Key("why").String(kWords[static_cast<int>(reason.kind)]).Key("chains").BeginArray();
      for (const Reason::Chain& chain : reason.chains) json.Strings(chain.paths);
      json.EndArray().EndObject();
    }
    json.EndArray().EndObject();
  }

  static std::string Joined(const Reason::Chain& chain) {
    std::string text;
    for (const std::string_view path : chain.paths)
      text.append(text.empty() ? "" : " -> ").append(path);
    return text;
  }

  std::string ShortReason(size_t partition, const NamedAsset& asset) const {
    const Reason reason = reasons_.For(partition, asset);
    if (reason.kind == Reason::Kind::kAssigned) return "assigned";
    if (reason.kind == Reason::Kind::kKept) return "kept from the baseline";
    if (reason.kind == Reason::Kind::kNeeded) return Joined(reason.chains[0]);
    return "every child needs it, as in " + Joined(reason.chains[0]);
  }

  // "NAME A B C  ", cut short so that a table stays readable.
  static std::string Listed(std::string name, const auto& list, auto to_text) {
    constexpr size_t kMostShown = 6;
    if (list.empty()) return "";
    for (size_t i = 0; i < std::min(list.size(), kMostShown); ++i) name += " " + to_text(list[i]);
    return name + (list.size() > kMostShown ? " ...  " : "  ");
  }

  static std::string Remarks(const NamedAsset& asset) {
    std::string text = asset.same_as.empty() ? "" : "same as " + asset.same_as + "  ";
    for (const auto& [name, figure] : asset.notes.figures)
      text += name + " " + Fixed(figure, 3) + "  ";
    for (const auto& [name, numbers] : asset.notes.series)
      text += Listed(name, numbers, [](double number) { return Fixed(number, 3); });
    for (const char* name : ShownExports(asset)) {
      text += Listed(name, asset.notes.exports.at(name), std::identity());
    }
    for (const auto& [name, list] : asset.notes.names) {
      if (!list.empty()) text += name + " " + Grouped(list.size()) + "  ";
    }
    if (!asset.references.empty()) text += "uses " + asset.references.front();
    if (asset.references.size() > 1)
      text += " and " + Grouped(asset.references.size() - 1) + " more";
    return text;
  }

  std::string PartitionText(size_t p) const {
    const PartitionNames& partition = partitions_[p];
    const bool is_root = partition.parent.empty();
    std::string text = Printable(partition.name + (is_root ? "" : ", under " + partition.parent)) +
                       ": " + Counted(partition.assets.size(), "asset") + ", " +
                       Counted(Info(p).size, "byte");
    if (partition.budget != 0) text += " of " + Grouped(partition.budget) + " allowed";
    text += std::string(", in ") + Info(p).file + "\n  Memory: " + Counted(Memory(Info(p)), "byte");
    if (!is_root) text += ", and " + Grouped(MemoryWithAncestors(Info(p))) + " with its ancestors";
    Table table("llrll");
    table.Add({"asset", "type", "bytes", "why"});
    for (const NamedAsset& asset : partition.assets) {
      table.Add(
          {asset.path, asset.type, Grouped(asset.bytes), ShortReason(p, asset), Remarks(asset)});
    }
    return text + "\n" + (partition.assets.empty() ? "" : table.ToString());
  }

  const LoadedBuild& build_;
  const std::vector<PartitionNames>& partitions_;
  const Reasons reasons_;
  std::map<std::string_view, std::vector<Copy>> copies_;
};

}  // namespace

CommandOutput Inspect(const std::string& path, CommandContext& context) {
  const auto build = OpenBuild(context);
  if (!build) return std::nullopt;
  const Inspector inspector(*build);
  if (path.empty()) return context.json ? inspector.Json() : inspector.Text();
  const NamedAsset* asset = FindAsset(*build, path, context);
  if (asset == nullptr) return std::nullopt;
  return context.json ? inspector.Json(*asset) : inspector.Text(*asset);
}

}  // namespace sinew::packer
