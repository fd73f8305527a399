#include "sinew/packer/project/project_file.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "sinew/packer/project/json_value.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

using Kind = JsonValue::Kind;

class Reader {
 public:
  Reader(const std::string& file, const std::string& container, Project& project,
         Diagnostics& diagnostics)
      : file_(file), container_(container), project_(project), diagnostics_(diagnostics) {}

  SettingsChange ReadRoot(const JsonValue& root) {
    SettingsChange change;
    ReadObject(root, {{"import", [&](auto& value) { change = ReadImport(value); }},
                      {"assets", [&](auto& value) { ReadAssets(value); }}});
    return change;
  }

 private:
  struct Field {
    std::string_view key;
    std::function<void(const JsonValue&)> read;
  };

  SettingsChange ReadImport(const JsonValue& import) {
    SettingsChange change;
    ReadObject(
        import,
        {{"precision", [&](auto& value) { change.precision_mm = Positive(value); }},
         {"joint_precision", [&](auto& value) { change.joint_precision = ReadJoints(value); }},
         {"value_precision", [&](auto& value) { change.value_precision = Positive(value); }},
         {"measure_at", [&](auto& value) { change.measure_at_mesh = Is(value, "mesh", "joints"); }},
         {"scale", [&](auto& value) { change.scale = Positive(value); }},
         {"bvh_positions",
          [&](auto& value) { change.add_positions_to_offsets = Is(value, "add", "replace"); }}});
    return change;
  }

  std::vector<JointPrecision> ReadJoints(const JsonValue& joints) {
    std::vector<JointPrecision> rules;
    if (!ExpectObject(joints)) return rules;
    for (const JsonValue& joint : joints.children) {
      if (const std::optional<double> precision = Positive(joint)) {
        rules.push_back({joint.key, *precision});
        project_.joint_patterns.push_back({file_, joint.line, joint.key});
      }
    }
    return rules;
  }

  void ReadAssets(const JsonValue& assets) {
    if (!ExpectObject(assets)) return;
    for (const JsonValue& entry : assets.children) {
      const bool from_root = entry.key.starts_with('/');
      Adjustment adjustment = {.container = from_root ? "" : container_,
                               .pattern = entry.key.substr(from_root ? 1 : 0),
                               .place = {file_, entry.line, entry.key}};
      ReadObject(entry, {{"import", [&](auto& value) { adjustment.change = ReadImport(value); }}});
      project_.adjustments.Add(std::move(adjustment));
    }
  }

  void ReadObject(const JsonValue& object, const std::vector<Field>& fields) {
    if (!ExpectObject(object)) return;
    for (const JsonValue& member : object.children) {
      const auto field = std::ranges::find(fields, member.key, &Field::key);
      if (field != fields.end()) {
        field->read(member);
        continue;
      }
      std::string known;
      for (const Field& other : fields) known += (known.empty() ? "" : ", ") + Quoted(other.key);
      Error(member, "unknown key " + Quoted(member.key), "Here there may be: " + known + ".");
    }
  }

  bool ExpectObject(const JsonValue& value) {
    if (value.kind == Kind::kObject) return true;
    Error(value, (value.key.empty() ? "this" : Quoted(value.key)) + " must be an object, in { }");
    return false;
  }

  std::optional<double> Positive(const JsonValue& value) {
    if (value.kind == Kind::kNumber && value.number > 0) return value.number;
    Error(value, Quoted(value.key) + " must be a number above 0");
    return std::nullopt;
  }

  // For a choice of two words: whether it is the first.
  std::optional<bool> Is(const JsonValue& value, const std::string& yes, const std::string& no) {
    if (value.string == yes || value.string == no) return value.string == yes;
    Error(value, Quoted(value.key) + " must be \"" + no + "\" or \"" + yes + "\"");
    return std::nullopt;
  }

  void Error(const JsonValue& value, std::string cause, std::string fix = {}) {
    diagnostics_.Error(std::to_string(value.line), std::move(cause), std::move(fix));
  }

  const std::string& file_;
  const std::string& container_;
  Project& project_;
  Diagnostics& diagnostics_;
};

}  // namespace

SettingsChange ReadProjectFile(std::string_view text, const std::string& file,
                               const std::string& container, Project& project,
                               Diagnostics& diagnostics) {
  Diagnostics faults(file);
  SettingsChange change;
  if (const std::optional<JsonValue> root = ParseJson(text, faults)) {
    change = Reader(file, container, project, faults).ReadRoot(*root);
  }
  diagnostics.Append(faults);
  return change;
}

}  // namespace sinew::packer
