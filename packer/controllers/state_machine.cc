#include "sinew/animation/controllers/state_machine.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/base/hash/name.h"
#include "sinew/packer/controllers/compilers.h"
#include "sinew/packer/controllers/internal/composite_builder.h"
#include "sinew/packer/controllers/internal/conditions.h"
#include "sinew/packer/controllers/internal/fields.h"
#include "sinew/packer/controllers/internal/machine_plan.h"
#include "sinew/packer/support/nearest.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::controllers {
namespace {

using sinew::internal::Condition;
using sinew::internal::kNone;
using sinew::internal::StateMachine;

constexpr char kAnyState[] = "*";
// One with a list in 'from' counts for each state.
constexpr size_t kMaxTransitions = sinew::internal::StateMachine::kMaxTransitions;
constexpr size_t kMaxTransitionsFromOne = 4'096;  // "*" is a state too.

class MachineCompiler {
 public:
  MachineCompiler(const Definition& definition, const CompileContext& context)
      : fields_(definition.fields),
        notes_(context.notes),
        diagnostics_(context.diagnostics),
        builder_(definition, context) {}

  AssetBytes Run() {
    if (!faults().CheckCount(fields_["states"], sinew::internal::kMaxNodes)) return std::nullopt;
    for (const JsonValue& state : fields_["states"].children) AddState(state);
    if (!fields_["start"].is_null()) plan_.start = FindState(fields_["start"]);
    for (const JsonValue& entry : fields_["transitions"].children) {
      if (!AddTransition(entry)) break;
    }
    if (faults().any()) return std::nullopt;

    CheckFlow(plan_, faults());
    builder_.summary().is_endless = IsEndless(plan_);
    builder_.summary().switches = true;
    notes_.names["states"] = plan_.names;
    return builder_.Finish([this](AssetWriter& writer) { Write(writer); });
  }

 private:
  const Faults& faults() const { return builder_.faults(); }

  void AddState(const JsonValue& state) {
    if (state.key.empty() || state.key == kAnyState) {
      faults().Error(state, Quoted(state.key) + " is not a state's name",
                     "Choose another. '*' means any state.");
    }
    places_.emplace(state.key, plan_.names.size());
    plan_.names.push_back(state.key);
    plan_.states.push_back(builder_.AddChild(state));
  }

  // The first, after an error.
  size_t FindState(const JsonValue& name) const {
    if (const auto found = places_.find(name.string); found != places_.end()) return found->second;
    faults().Error(
        name, "there is no state " + Quoted(name.string),
        IsWorthSuggesting(diagnostics_) ? Nearest(name.string, plan_.names, "states") : "");
    return 0;
  }

  std::vector<uint64_t> FindSources(const JsonValue& from) const {
    const auto is_text = [](const JsonValue& value) {
      return value.kind == JsonValue::Kind::kString;
    };
    if (from.key.empty() || from.string == kAnyState) return {kNone};
    if (is_text(from)) return {FindState(from)};
    std::vector<uint64_t> states;
    if (from.kind == JsonValue::Kind::kArray && std::ranges::all_of(from.children, is_text)) {
      for (const JsonValue& name : from.children) states.push_back(FindState(name));
    }
    if (states.empty()) {
      faults().Error(from, "'from' must be a state's name, or a list of them",
                     "For any state, write \"*\" or leave it out.");
    }
    return states;
  }

  // False past a limit.
  bool AddTransition(const JsonValue& entry) {
    if (!entry["buffer"].is_null() && entry["trigger"].is_null()) {
      faults().Error(entry["buffer"], "'buffer' has no effect without a 'trigger'",
                     "Add one, or remove it.");
    }
    const Conditions when = ParseConditions(entry["when"], faults());
    StateMachine::Transition record = {
        .to = FindState(entry["to"]),
        .first_condition = conditions_.size(),
        .condition_count = when.size(),
        .trigger = builder_.AddTrigger(entry["trigger"]),
        .buffer = TicksOr(entry["buffer"], 0),
        .window = entry["window"].is_null() ? 0 : HashName(entry["window"].string),
        .exit_time = NumberOr(entry["exit_time"], -1),
        .after = TicksOr(entry["after"], 0),
        .fade = TicksOr(entry["fade"], 0.2),
        .inertializes = FlagOr(entry["inertialize"], false)};
    for (const NamedCondition& condition : when) {
      conditions_.emplace_back(condition.test).parameter =
          builder_.AddParameter(condition.parameter);
      NoteRange(condition);
    }
    for (const uint64_t from : FindSources(entry["from"])) {
      record.from = from;
      if (!HasRoom(entry, from)) return false;
      plan_.transitions.push_back({&entry, when, record});
    }
    return true;
  }

  bool HasRoom(const JsonValue& entry, uint64_t from) {
    const bool is_full = plan_.transitions.size() == kMaxTransitions;
    if (!is_full && ++counts_from_[from] <= kMaxTransitionsFromOne) return true;
    faults().Error(entry,
                   is_full ? "it has more transitions than the limit of " + Grouped(kMaxTransitions)
                           : "more transitions have this 'from' than the limit of " +
                                 Grouped(kMaxTransitionsFromOne),
                   "Share the states among several machines, and nest those.");
    return false;
  }

  // It takes in both sides of the threshold, and both values of a flag.
  void NoteRange(const NamedCondition& condition) {
    const auto& [parameter, test] = condition;
    const bool wants_negative = test.flags == Condition::kBelow && test.number == 0;
    for (const double value : {wants_negative ? -1.0 : 0.0, 1.0, 1.25 * test.number}) {
      builder_.NoteValue(parameter, value);
    }
    if ((test.flags & Condition::kOfLength) != 0) builder_.NoteVector(parameter);
  }

  void Write(AssetWriter& writer) const {
    std::vector<NameHash> names;
    names.reserve(plan_.names.size());
    for (const std::string& name : plan_.names) names.push_back(HashName(name));
    std::vector<StateMachine::Transition> records;
    records.reserve(plan_.transitions.size());
    for (const MachinePlan::Transition& transition : plan_.transitions)
      records.push_back(transition.record);
    writer << static_cast<uint32_t>(plan_.start) << static_cast<uint32_t>(records.size())
           << static_cast<uint32_t>(conditions_.size());
    writer.Array(names);
    writer.Array(records);
    writer.Array(conditions_);
  }

  const JsonValue& fields_;
  Notes& notes_;
  const Diagnostics& diagnostics_;
  CompositeBuilder builder_;
  MachinePlan plan_;
  std::map<std::string_view, size_t> places_;  // Of the states, by name.
  std::map<uint64_t, size_t> counts_from_;
  std::vector<Condition> conditions_;
};

}  // namespace

std::vector<Field> StateMachineFields() {
  return {
      Required(MapOf(Child("states", "The clip or controller of each state, by its name."))),
      Text("start", "The state to start in. Default: the first."),
      Objects(
          "transitions", "The soonest that can be taken is, and among equals the first.",
          {{.name = "from",
            .kind = FieldKind::kAnything,
            .help = "A state's name, or a list of them. Default: \"*\", which is any state."},
           Required(Text("to", "The state to enter.")),
           WhenField(),
           Text("trigger",
                "A trigger that must have been fired. Taking the transition uses it up."),
           Seconds("buffer",
                   "How old the trigger may be, in seconds. Default: 0, which is this step."),
           Text("window",
                "An event with a duration, of a clip in the state, that must be going on."),
           Number("exit_time", "The moment to leave, in passes of the state: 1 is its end.", 0),
           Seconds("after", "The least time in the state, in seconds. Default: 0."),
           Seconds("fade", "In seconds. Default: 0.2."),
           Flag("inertialize",
                "Cuts at once and smooths the jump, in place of a cross-fade. Default: false.")})};
}

AssetBytes CompileStateMachine(const Definition& definition, const CompileContext& context) {
  return MachineCompiler(definition, context).Run();
}

}  // namespace sinew::packer::controllers
