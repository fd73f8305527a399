#include "sinew/packer/project/project_file.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/packer/clips/clip_fields.h"
#include "sinew/packer/modules/override_keys.h"
#include "sinew/packer/project/check_fields.h"
#include "sinew/packer/project/partition_tree.h"
#include "sinew/packer/project/project_fields.h"
#include "sinew/packer/support/json_value.h"
#include "sinew/packer/support/nearest.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

constexpr char kHowToWriteAPath[] =
    "It runs from this container, or from the root if it starts with '/', and stays in the "
    "project.";

std::optional<double> NumberOf(const JsonValue& value) {
  return value.is_null() ? std::nullopt : std::optional(value.number);
}

std::optional<bool> Is(const JsonValue& value, std::string_view word) {
  return value.is_null() ? std::nullopt : std::optional(value.string == word);
}

class Reader {
 public:
  Reader(const std::string& file, size_t container, std::span<const Module> modules,
         Project& project, Diagnostics& diagnostics)
      : file_(file),
        place_(container),
        container_(project.containers[container]),
        types_(DefinableTypes(modules)),
        project_(project),
        diagnostics_(diagnostics) {}

  void Read(JsonValue root) {
    CheckFields(root, FileFields(), diagnostics_);
    const bool is_root = container_.path.empty();
    if (const JsonValue& partitions = root["partitions"]; !partitions.is_null()) {
      if (is_root) project_.partitions = ReadPartitionTree(partitions, file_, diagnostics_);
      if (!is_root) Error(partitions, "'partitions' is only for the root's file", "Move it there.");
    }
    if (is_root && root["partition"].string == kFreeName) {
      Error(root["partition"], "the root container cannot be free",
            R"(Make a sub-container free, or some entries: "walk": {"partition": "free"}.)");
    } else {
      container_.partition = ReadPartition(root["partition"]).value_or(container_.partition);
    }
    const SettingsChange import = ReadImport(root["import"]);
    import.ApplyTo(container_.settings);
    OverrideKeys(container_.tidy, import.tidy);
    for (const JsonValue& entry : root["assets"].children) {
      entry["type"].is_null() ? ReadAdjustment(entry) : ReadDefinition(entry);
    }
  }

 private:
  // A name that is wrong counts as free, which can cause no further faults.
  std::optional<int> ReadPartition(const JsonValue& name) {
    if (name.is_null()) return std::nullopt;
    const auto found = std::ranges::find(project_.partitions, name.string, &PartitionNode::name);
    if (found != project_.partitions.end()) return found - project_.partitions.begin();
    if (name.string != kFreeName && !project_.broken_paths.contains("")) {
      Suggestion suggestion(name.string);
      suggestion.Consider(kFreeName);
      if (IsWorthSuggesting(diagnostics_)) {
        for (const PartitionNode& partition : project_.partitions)
          suggestion.Consider(partition.name);
      }
      Error(name, "there is no partition " + Quoted(name.string),
            suggestion.Or("Add it to 'partitions' in the root's file."));
    }
    return kFree;
  }

  SettingsChange ReadImport(const JsonValue& import) {
    SettingsChange change = {.scale = NumberOf(import["scale"]),
                             .add_positions_to_offsets = Is(import["bvh_positions"], "add"),
                             .precision_mm = NumberOf(import["precision"]),
                             .value_precision = NumberOf(import["value_precision"]),
                             .measure_at_mesh = Is(import["measure_at"], "mesh"),
                             .tidy = TidyKeysOf(import, file_)};
    for (const JsonValue& joint : import["joint_precision"].children) {
      change.joint_precision.push_back({joint.key, joint.number});
      project_.joint_patterns.push_back({joint.key, {file_, joint.line}});
    }
    if (const JsonValue& channels = import["channels"]; !channels.is_null()) {
      change.channels = channels.string.empty() ? "" : ReadPath(channels, channels.string);
      if (!change.channels->empty()) {
        project_.channel_sets.push_back({*change.channels, {file_, channels.line}});
      }
    }
    return change;
  }

  // Empty if it is no path.
  std::string ReadPath(const JsonValue& at, const std::string& text) {
    const std::optional<std::string> path = PathFromRoot(container_.path, text);
    if (!path) Error(at, Quoted(text) + " is not a path", kHowToWriteAPath);
    return path.value_or("");
  }

  void ReadAdjustment(JsonValue entry) {
    const bool is_sound = CheckFields(entry, adjustment_fields_, diagnostics_);
    const std::optional<PathPattern> pattern = PathPattern::Parse(container_.path, entry.key);
    if (!pattern) return Error(entry, Quoted(entry.key) + " is not a path", kHowToWriteAPath);
    Adjustment adjustment = {.pattern = *pattern,
                             .partition = ReadPartition(entry["partition"]),
                             .pins_id = !entry["id"].is_null(),
                             .key = entry.key,
                             .place = {file_, entry.line}};
    if (!entry["import"].is_null()) adjustment.import = ReadImport(entry["import"]);
    // What is left of a faulty key may lack parts that it needs.
    if (is_sound) adjustment.clip_keys = ClipKeysOf(entry, file_);
    if (adjustment.pins_id && !pattern->is_exact()) {
      Error(entry["id"], "a pattern cannot have an 'id'", "Give each asset an entry of its own.");
    } else {
      Pin(pattern->folder, entry["id"]);
    }
    project_.adjustments.Add(std::move(adjustment));
  }

  void ReadDefinition(JsonValue entry) {
    if (entry.key.find('*') != std::string::npos) {
      return Error(entry, "a pattern cannot have a 'type'", "Name the asset without a '*'.");
    }
    const std::string path = ReadPath(entry, entry.key);
    const AssetCompiler* compiler = FindType(entry["type"]);
    if (path.empty()) return;
    if (compiler == nullptr) return static_cast<void>(project_.broken_paths.insert(path));

    const bool is_sound = CheckFields(entry, DefinitionFields(*compiler), diagnostics_);
    const std::optional<int> partition = ReadPartition(entry["partition"]);
    Pin(path, entry["id"]);
    std::erase_if(entry.children, [](const JsonValue& member) {
      return member.key == "type" || member.key == "partition" || member.key == "id";
    });
    const Place place = {file_, entry.line};
    project_.definitions.push_back(
        {path, compiler, std::move(entry), is_sound, partition, place_, place});
  }

  const AssetCompiler* FindType(const JsonValue& type) {
    // Most types go by their assets' name, which is quicker to find.
    const auto plain = std::ranges::find_if(
        types_, [&](const AssetCompiler* compiler) { return compiler->type->name == type.string; });
    if (plain != types_.end() && DefinedTypeName(**plain) == type.string) return *plain;
    Suggestion suggestion(type.string);
    std::vector<std::string> names;
    for (const AssetCompiler* compiler : types_) {
      if (names.emplace_back(DefinedTypeName(*compiler)) == type.string) return compiler;
      suggestion.Consider(names.back());
    }
    Error(type, "this packer cannot define a type " + Quoted(type.string),
          suggestion.Or("It has " + OneOf(names) +
                        ". Others need a packer built with their module."));
    return nullptr;
  }

  void Pin(const std::string& path, const JsonValue& id) {
    if (id.is_null()) return;
    AssetId number = 0;
    const char* end = id.string.data() + id.string.size();
    if (id.string.size() != 16 || std::from_chars(id.string.data(), end, number, 16).ptr != end ||
        number == 0) {
      Error(id, "'id' must be 16 hex digits, not all 0",
            "`sinew inspect --json` shows each asset's.");
    } else if (project_.pinned_ids.emplace(path, number).first->second != number) {
      Error(id, Quoted(path) + " has another 'id' elsewhere", "Remove one of them.");
    }
  }

  void Error(const JsonValue& value, std::string cause, std::string fix) {
    diagnostics_.ErrorAt({file_, value.line}, std::move(cause), std::move(fix));
  }

  const std::string& file_;
  size_t place_;
  Container& container_;
  const std::vector<const AssetCompiler*> types_;
  const std::vector<Field> adjustment_fields_ = AdjustmentFields();
  Project& project_;
  Diagnostics& diagnostics_;
};

}  // namespace

void ReadProjectFile(JsonValue root, const std::string& file, size_t container,
                     std::span<const Module> modules, Project& project, Diagnostics& diagnostics) {
  Diagnostics faults(file);
  Reader(file, container, modules, project, faults).Read(std::move(root));
  diagnostics.Append(faults);
}

}  // namespace sinew::packer
