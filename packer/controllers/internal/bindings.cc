#include "sinew/packer/controllers/internal/bindings.h"

#include <algorithm>
#include <utility>

#include "sinew/base/hash/name.h"
#include "sinew/base/math/scalar.h"
#include "sinew/packer/controllers/internal/conditions.h"
#include "sinew/packer/controllers/internal/faults.h"
#include "sinew/packer/controllers/internal/fields.h"
#include "sinew/packer/controllers/scene_values.h"
#include "sinew/packer/support/nearest.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::controllers {
namespace {

using sinew::internal::Scene;
using Cue = Scene::Cue;
using Source = Scene::Source;

constexpr std::pair<const char*, Source> kSources[] = {
    {"value", Source::kConstant},     {"input", Source::kInput},
    {"every", Source::kTimer},        {"distance_to", Source::kDistance},
    {"bearing_to", Source::kBearing}, {"direction_to", Source::kDirection},
    {"event", Source::kEvent}};

// Each first key means something only beside the second.
constexpr std::pair<const char*, const char*> kCompanions[] = {
    {"chance", "every"}, {"random", "every"}, {"of", "event"}};

constexpr char kHowToSet[] = "Bind it, or for the game to set it, list it in 'parameters'.";

// A kAnything key may hold null, so is_null() does not tell.
bool IsGiven(const JsonValue& member) { return !member.key.empty(); }

Field NumberOrVector(std::string name, std::string help) {
  return {.name = std::move(name), .kind = FieldKind::kAnything, .help = std::move(help)};
}

// What a source gives at 0 and at 1, before `scale` and `offset`.
struct Range {
  ParameterValue low, high = {{1, 0, 0}};

  bool is_vector() const { return low.is_vector || high.is_vector; }
};

class ActorCues {
 public:
  ActorCues(const Cast& cast, size_t actor, CueTables& tables, Diagnostics& diagnostics)
      : cast_(cast),
        index_(actor),
        actor_(cast.members[actor]),
        tables_(tables),
        diagnostics_(diagnostics),
        faults_(diagnostics) {}

  uint64_t Run() {
    const JsonValue& entry = *actor_.entry;
    if (const size_t count =
            entry["parameters"].children.size() + entry["bindings"].children.size();
        count > Scene::kMaxCues) {
      faults_.Error(entry,
                    Subject() + " has " + Grouped(count) +
                        " parameters and bindings, and may have " + Grouped(Scene::kMaxCues),
                    "Let the game set some of them.");
      return 0;
    }
    for (const JsonValue& parameter : entry["parameters"].children) AddStart(parameter);
    for (const JsonValue& binding : entry["bindings"].children) AddBinding(binding);
    if (!faults_.any()) {
      WarnOfLooseEnds();
      WarnOfLooseVectors();
    }
    GroupByParameter();
    tables_.cues.insert(tables_.cues.end(), cues_.begin(), cues_.end());
    for (const Names* names : {&set_, &triggered_, &tested_})
      tables_.parameters.insert(names->begin(), names->end());
    return cues_.size();
  }

 private:
  std::string Subject() const { return "the actor " + Quoted(actor_.name); }

  ParameterValue ValueOr(const JsonValue& value, double otherwise) const {
    const ParameterValue fallback = {{otherwise, 0, 0}};
    return IsGiven(value) ? ReadParameterValue(value, diagnostics_).value_or(fallback) : fallback;
  }

  void AddStart(const JsonValue& parameter) {
    CheckParameterName(parameter.key, parameter, faults_);
    set_.insert(parameter.key);
    Cue cue = {.parameter = HashName(parameter.key), .source = Source::kStart, .other = index_};
    const ParameterValue value = ValueOr(parameter, 0);
    if (!value.is_vector && value.numbers[0] != 0 && actor_.vectors.contains(parameter.key)) {
      faults_.Error(parameter,
                    Quoted(parameter.key) + " is a single number, but a transformation of " +
                        Subject() + " reads it as a vector",
                    "Write [x, y, z].");
    }
    std::ranges::copy(value.numbers, cue.scale);
    cues_.push_back(cue);
  }

  void AddBinding(const JsonValue& binding) {
    const bool triggers = IsGiven(binding["trigger"]);
    if (triggers == IsGiven(binding["parameter"])) {
      return faults_.Error(binding, "a binding needs either 'parameter' or 'trigger'",
                           "Give the one that it is to set.");
    }
    const JsonValue& name = binding[triggers ? "trigger" : "parameter"];
    CheckParameterName(name.string, name, faults_);
    (triggers ? triggered_ : set_).insert(name.string);

    Cue cue = {.parameter = HashName(name.string),
               .triggers = triggers,
               .other = index_,
               .smoothing = TicksOr(binding["smoothing"], 0)};
    if (!ChooseSource(binding, cue)) return;
    const bool is_vector = SetScaleAndOffset(binding, ReadSource(binding, cue), cue);
    if (!triggers) is_bound_to_vector_[name.string] |= is_vector;
    AddConditions(binding["when"], cue);
    cues_.push_back(cue);
  }

  bool ChooseSource(const JsonValue& binding, Cue& cue) const {
    size_t count = 0;
    for (const auto& [key, source] : kSources) {
      if (!IsGiven(binding[key])) continue;
      cue.source = source;
      ++count;
    }
    for (const auto& [key, needed] : kCompanions) {
      if (!IsGiven(binding[key]) || IsGiven(binding[needed])) continue;
      faults_.Error(binding[key], Quoted(key) + " has no effect without " + Quoted(needed),
                    "Add that, or remove it.");
      return false;
    }
    if (count == 1) return true;
    faults_.Error(binding, "a binding needs one source, and this has " + Grouped(count),
                  count == 0 ? "Give 'value', 'input', 'every', 'distance_to', 'bearing_to', "
                               "'direction_to' or 'event'."
                             : "Write a binding for each. Those of one parameter add up.");
    return false;
  }

  Range ReadSource(const JsonValue& binding, Cue& cue) const {
    switch (cue.source) {
      case Source::kConstant:
        return {.high = ValueOr(binding["value"], 0)};
      case Source::kInput:
        CheckControl(binding["input"].string, binding["input"], diagnostics_);
        cue.name = HashName(binding["input"].string);
        return {};
      case Source::kTimer:
        cue.every = TicksOr(binding["every"], 0);
        cue.chance = NumberOr(binding["chance"], 1);
        if (!IsGiven(binding["random"])) return {};
        cue.source = Source::kRandom;
        return {ValueOr(binding["random"]["min"], 0), ValueOr(binding["random"]["max"], 1)};
      case Source::kDistance:
        cue.other = FindOther(binding["distance_to"]);
        return {};
      case Source::kBearing:
        cue.other = FindOther(binding["bearing_to"]);
        return {};
      case Source::kDirection:
        cue.other = FindOther(binding["direction_to"]);
        return {.high = {{1, 1, 1}, true}};
      default:
        ReadEvent(binding, cue);
        return {};
    }
  }

  const size_t* FindActor(const JsonValue& name) const {
    if (const auto found = cast_.indices.find(name.string); found != cast_.indices.end())
      return &found->second;
    std::vector<std::string> names;
    names.reserve(cast_.members.size());
    for (const Cast::Member& member : cast_.members) names.push_back(member.name);
    faults_.Error(name, "there is no actor " + Quoted(name.string),
                  Nearest(name.string, names, "actors"));
    return nullptr;
  }

  size_t FindOther(const JsonValue& name) const {
    const size_t* other = FindActor(name);
    if (other != nullptr && *other == index_) {
      faults_.Error(name, Quoted(name.key) + " names " + Subject() + " itself",
                    "Name another actor.");
    }
    return other != nullptr ? *other : index_;
  }

  void ReadEvent(const JsonValue& binding, Cue& cue) const {
    const JsonValue& event = binding["event"];
    const size_t* other = IsGiven(binding["of"]) ? FindActor(binding["of"]) : &index_;
    if (other == nullptr) return;
    cue.name = HashName(event.string);
    cue.other = *other;
    const Cast::Member& member = cast_.members[*other];
    if (member.controller.has_slot || member.controller.events.contains(event.string)) return;
    faults_.Error(
        event,
        "the actor " + Quoted(member.name) + " never fires the event " + Quoted(event.string),
        Nearest(event.string, member.controller.events, "events of its clips"));
  }

  // A single scale is for all of a vector. A source's single number is for all of a vector scale.
  // Returns whether the result is a vector.
  bool SetScaleAndOffset(const JsonValue& binding, const Range& range, Cue& cue) const {
    const ParameterValue scale = ValueOr(binding["scale"], 1),
                         offset = ValueOr(binding["offset"], 0);
    bool fits = true;
    for (size_t i = 0; i < 3; ++i) {
      const size_t part = range.is_vector() ? i : 0;
      const double factor = scale.numbers[range.is_vector() && !scale.is_vector ? 0 : i];
      cue.scale[i] = (range.high.numbers[part] - range.low.numbers[part]) * factor;
      cue.offset[i] = range.low.numbers[part] * factor + offset.numbers[i];
      fits &= Abs(cue.scale[i]) <= kLargest && Abs(cue.offset[i]) <= kLargest;
    }
    if (!fits)
      faults_.Error(binding, "the binding's numbers come to more than 1e9", "Check its 'scale'.");
    return range.is_vector() || scale.is_vector || offset.is_vector;
  }

  void AddConditions(const JsonValue& list, Cue& cue) {
    const Conditions when = ParseConditions(list, faults_);
    if (!CanHold(when)) {
      faults_.Error(list, "the binding's conditions can't all hold",
                    "For one or the other, write two bindings.");
    }
    cue.first_condition = tables_.conditions.size();
    cue.condition_count = when.size();
    for (const NamedCondition& condition : when) {
      tables_.conditions.emplace_back(condition.test).parameter = HashName(condition.parameter);
      tested_.insert(condition.parameter);
    }
  }

  void WarnOfLooseEnds() const {
    const Summary& controller = actor_.controller;
    for (const std::string& name : set_) {
      if (controller.parameters.contains(name) || tested_.contains(name)) continue;
      faults_.Warning(
          Subject() + " sets " + Quoted(name) + ", which neither its controller nor a 'when' reads",
          controller.triggers.contains(name) ? "That is a trigger, so bind it with 'trigger'."
                                             : Nearest(name, controller.parameters, "parameters"));
    }
    for (const std::string& name : triggered_) {
      if (controller.triggers.contains(name)) continue;
      faults_.Warning(Subject() + " fires " + Quoted(name) +
                          ", which no transition of its controller waits for",
                      Nearest(name, controller.triggers, "triggers"));
    }
    for (const std::string& name : tested_) {
      if (set_.contains(name) || controller.parameters.contains(name)) continue;
      faults_.Warning(
          "a 'when' of " + Subject() + " reads " + Quoted(name) + ", which nothing sets",
          kHowToSet);
    }
  }

  void WarnOfLooseVectors() const {
    for (const std::string& name : actor_.targets) {
      if (set_.contains(name)) continue;
      faults_.Warning("a transformation of " + Subject() + " has the target " + Quoted(name) +
                          ", which nothing sets",
                      kHowToSet);
    }
    for (const auto& [name, is_vector] : is_bound_to_vector_) {
      if (is_vector || !actor_.vectors.contains(name)) continue;
      faults_.Warning(Subject() + " binds " + Quoted(name) +
                          " to a single number, but a transformation reads it as a vector",
                      "Give the binding a 'scale' of three numbers.");
    }
  }

  // Only neighbours add up. Bound parameters keep the order of their first bindings, as a `when`
  // sees what those before it have set.
  void GroupByParameter() {
    std::map<std::pair<NameHash, uint64_t>, size_t> ranks;
    for (const Cue& cue : cues_) {
      if (cue.source != Source::kStart)
        ranks.emplace(std::pair(cue.parameter, cue.triggers), ranks.size() + 1);
    }
    std::ranges::stable_sort(cues_, {}, [&](const Cue& cue) {
      const auto found = ranks.find({cue.parameter, cue.triggers});
      return found == ranks.end() ? 0 : found->second;
    });
  }

  const Cast& cast_;
  const size_t index_;
  const Cast::Member& actor_;
  CueTables& tables_;
  Diagnostics& diagnostics_;
  const Faults faults_;
  std::vector<Cue> cues_;
  Names set_, triggered_, tested_;
  std::map<std::string, bool> is_bound_to_vector_;  // By any of the parameter's bindings.
};

}  // namespace

Field StartParametersField() {
  return MapOf(NumberOrVector(
      "parameters", "The values to start with, by name: a number, a flag or three numbers."));
}

Field BindingsField() {
  return Objects(
      "bindings",
      "What sets its parameters in each step. Each has a parameter or a trigger, and one source.",
      {Text("parameter", "The parameter to set. Several bindings of one add up."),
       Text("trigger", "The trigger to fire, each time that the value comes to be above 0.5."),
       NumberOrVector("value", "A source: this number, flag or vector."),
       Text("input",
            "A source: a control, such as \"key.KeyW\", \"mouse.left\" or \"gamepad.left_x\"."),
       Seconds("every", "A source: a timer that gives 1 for one step, this many seconds apart.",
               1e-6),
       Number("chance", "How likely the timer is to strike each time. Default: 1.", 0, 1),
       {.name = "random",
        .kind = FieldKind::kObject,
        .help = "Makes the timer draw a value, which lasts until it strikes again.",
        .fields = {NumberOrVector("min", "A number or three. Default: 0."),
                   NumberOrVector("max", "A number or three. Default: 1.")}},
       Text("distance_to", "A source: the distance to that actor, in metres."),
       Text("bearing_to", "A source: the angle to that actor, in degrees. Left is above 0."),
       Text("direction_to",
            "A source: the unit vector to that actor, along the ground and in the world."),
       Text("event", "A source: 1 after that event, and for as long as it lasts."),
       Text("of", "The actor that fires the event. Default: this one."),
       NumberOrVector("scale",
                      "Multiplies the source: a number, or three to make a vector. Default: 1."),
       NumberOrVector("offset", "Is added after that: a number or three. Default: 0."),
       Seconds("smoothing",
               "The seconds in which it comes two thirds of the way to a new value. Default: 0."),
       WhenField()});
}

uint64_t AddCues(const Cast& cast, size_t actor, CueTables& tables, Diagnostics& diagnostics) {
  return ActorCues(cast, actor, tables, diagnostics).Run();
}

}  // namespace sinew::packer::controllers
