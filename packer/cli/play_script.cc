#include "sinew/packer/cli/play_script.h"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include "sinew/packer/controllers/scene_values.h"
#include "sinew/packer/project/check_fields.h"
#include "sinew/packer/project/read_file.h"
#include "sinew/packer/support/json_value.h"
#include "sinew/packer/support/nearest.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

using Controls = std::vector<Input>;

std::vector<Field> EntryFields() {
  const Field slot = {.name = "slot", .help = "The path of a slot of the actor.", .required = true};
  return {
      {.name = "frame",
       .kind = FieldKind::kInteger,
       .help = "The step before which this happens. The first is 0.",
       .required = true,
       .minimum = 0,
       .maximum = 1e9},
      {.name = "controls",
       .kind = FieldKind::kNumber,
       .shape = FieldShape::kMap,
       .minimum = -1e9,
       .maximum = 1e9},
      {.name = "actor"},
      {.name = "parameters", .kind = FieldKind::kAnything, .shape = FieldShape::kMap},
      {.name = "triggers", .shape = FieldShape::kList},
      {.name = "stop", .kind = FieldKind::kObject, .fields = {slot}},
      {.name = "play",
       .kind = FieldKind::kObject,
       .fields = {slot,
                  {.name = "controller", .help = "The path of what to play.", .required = true},
                  {.name = "speed", .kind = FieldKind::kNumber, .minimum = 0.001, .maximum = 1000},
                  {.name = "holds", .kind = FieldKind::kFlag}}}};
}

class ScriptReader {
 public:
  ScriptReader(const std::string& file, const Performance& performance, Diagnostics& diagnostics)
      : file_(file), performance_(performance), diagnostics_(diagnostics) {}

  std::multimap<int, PlayScript::Action> Run(JsonValue& list) {
    const std::vector<Field> fields = EntryFields();
    for (JsonValue& entry : list.children) {
      if (CheckFields(entry, fields, diagnostics_)) ReadEntry(entry);
    }
    return std::move(actions_);
  }

 private:
  void ReadEntry(const JsonValue& entry) {
    frame_ = static_cast<int>(entry["frame"].number);
    for (const JsonValue& control : entry["controls"].children) ReadControl(control);
    const auto needs_actor = [](const JsonValue& member) {
      return member.key != "frame" && member.key != "controls";
    };
    if (std::ranges::none_of(entry.children, needs_actor) || !ChooseActor(entry)) return;
    for (const JsonValue& parameter : entry["parameters"].children) ReadParameter(parameter);
    for (const JsonValue& trigger : entry["triggers"].children) ReadTrigger(trigger);
    if (!entry["stop"].is_null()) ReadStop(entry["stop"]);
    if (!entry["play"].is_null()) ReadPlay(entry["play"]);
  }

  void ReadControl(const JsonValue& control) {
    if (!CheckControl(control.key, control, diagnostics_)) return;
    const Input input = {HashName(control.key), static_cast<float>(control.number)};
    Add(control, "set " + Quoted(control.key), [input](Controls& controls) {
      std::erase_if(controls, [&](const Input& old) { return old.control == input.control; });
      controls.push_back(input);
      return Status();
    });
  }

  void ReadParameter(const JsonValue& parameter) {
    const std::optional<ParameterValue> given = ReadParameterValue(parameter, diagnostics_);
    if (!CheckParameter(parameter.key, parameter) || !given) return;
    const auto part = [&](size_t i) { return static_cast<float>(given->numbers[i]); };
    Add(parameter, "set " + Quoted(parameter.key),
        [actor = actor(), name = HashName(parameter.key),
         value = Float3{part(0), part(1), part(2)}](Controls&) {
          return actor->SetParameter(name, value);
        });
  }

  void ReadTrigger(const JsonValue& trigger) {
    if (!CheckParameter(trigger.string, trigger)) return;
    Add(trigger, "fire " + Quoted(trigger.string),
        [actor = actor(), name = HashName(trigger.string)](Controls&) {
          return actor->Trigger(name);
        });
  }

  void ReadStop(const JsonValue& stop) {
    Add(stop, "stop " + Quoted(stop["slot"].string),
        [actor = actor(), slot = IdOf(stop["slot"])](Controls&) { return actor->Stop(slot); });
  }

  void ReadPlay(const JsonValue& play) {
    const SlotOptions options = {
        .speed = play["speed"].is_null() ? 1 : static_cast<float>(play["speed"].number),
        .holds = play["holds"].boolean};
    Add(play, "play " + Quoted(play["controller"].string) + " in " + Quoted(play["slot"].string),
        [actor = actor(), slot = IdOf(play["slot"]), id = IdOf(play["controller"]),
         options](Controls&) { return actor->Play(slot, id, options); });
  }

  bool ChooseActor(const JsonValue& entry) {
    const std::vector<std::string>& names = performance_.actor_names;
    const JsonValue& name = entry["actor"];
    actor_ = name.is_null()
                 ? 0
                 : static_cast<size_t>(std::ranges::find(names, name.string) - names.begin());
    if (actor_ < names.size()) return true;
    Refuse(name.is_null() ? entry : name,
           "the scene has no actor" + (name.is_null() ? "" : " " + Quoted(name.string)),
           Nearest(name.string, names, "actors"));
    return false;
  }
  Actor* actor() const { return performance_.stage.actors()[actor_]; }

  bool CheckParameter(const std::string& name, const JsonValue& at) const {
    const Span<const NameHash> hashes = performance_.stage.blueprint(actor_)->parameters();
    if (std::binary_search(hashes.begin(), hashes.end(), HashName(name))) return true;
    std::vector<std::string> known;
    for (const NameHash hash : hashes) known.push_back(performance_.names(hash));
    std::ranges::sort(known);
    Refuse(at,
           "the actor " + Quoted(performance_.actor_names[actor_]) +
               " has no parameter or trigger " + Quoted(name),
           Nearest(name, known, "names"));
    return false;
  }

  AssetId IdOf(const JsonValue& value) const {
    std::string_view path = value.string;
    if (path.starts_with('/')) path.remove_prefix(1);
    if (const NamedAsset* asset = performance_.build.Find(path)) return asset->id;
    Suggestion suggestion(path);
    for (const NamedAsset* asset : performance_.build.assets()) suggestion.Consider(asset->path);
    Refuse(value, "there is no asset " + Quoted(path),
           suggestion.Or("Paths run from the project's root. `sinew inspect` lists them."));
    return 0;
  }

  void Add(const JsonValue& at, std::string what, std::function<Status(Controls&)> run) {
    actions_.emplace(frame_, PlayScript::Action{{file_, at.line}, std::move(what), std::move(run)});
  }
  void Refuse(const JsonValue& at, std::string cause, std::string fix) const {
    diagnostics_.ErrorAt({file_, at.line}, std::move(cause), std::move(fix));
  }

  const std::string& file_;
  const Performance& performance_;
  Diagnostics& diagnostics_;
  std::multimap<int, PlayScript::Action> actions_;
  int frame_ = 0;  // These two are of the entry being read.
  size_t actor_ = 0;
};

}  // namespace

std::optional<PlayScript> PlayScript::Read(const std::string& file, const Performance& performance,
                                           Diagnostics& diagnostics) {
  Diagnostics faults(file);
  std::optional<JsonValue> list = ReadJsonOrReport(file, faults);
  PlayScript script;
  if (list && list->kind == JsonValue::Kind::kArray) {
    script.actions_ = ScriptReader(file, performance, faults).Run(*list);
  } else if (list) {
    faults.ErrorAt({file, list->line}, "the inputs must be a list, in [ ]",
                   R"(For example: [{"frame": 0, "controls": {"key.KeyW": 1}}])");
  }
  diagnostics.Append(faults);
  if (faults.has_errors()) return std::nullopt;
  return script;
}

bool PlayScript::Prompt(int frame, Diagnostics& diagnostics) {
  for (auto [next, end] = actions_.equal_range(frame); next != end; ++next) {
    const Action& action = next->second;
    if (const Status status = action.run(controls_); !status.ok()) {
      diagnostics.ErrorAt(action.place, "cannot " + action.what + ": " + status.message());
      return false;
    }
  }
  return true;
}

}  // namespace sinew::packer
