#include "sinew/packer/controllers/internal/machine_plan.h"

#include <algorithm>
#include <cstdint>
#include <map>

#include "sinew/packer/support/nearest.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::controllers {
namespace {

using sinew::internal::kNone;
using Transition = MachinePlan::Transition;

// As at run time, one from any state enters its own only by a trigger.
bool LeadsFrom(const Transition& transition, size_t state) {
  const auto& record = transition.record;
  return record.from == state ||
         (record.from == kNone && (record.to != state || record.trigger != kNone));
}

std::string Describe(const MachinePlan& plan, const Transition& transition) {
  const auto name = [&](uint64_t state) {
    return state == kNone ? "any state" : Quoted(plan.names[static_cast<size_t>(state)]);
  };
  return "the transition from " + name(transition.record.from) + " to " +
         name(transition.record.to);
}

void CheckCanFire(const MachinePlan& plan, const Transition& transition, const Faults& faults) {
  const JsonValue& entry = *transition.entry;
  const auto refuse = [&](const JsonValue& at, const std::string& why, const std::string& fix) {
    faults.Error(at, Describe(plan, transition) + " can never fire: " + why, fix);
  };
  const JsonValue& window = entry["window"];
  const bool from_any = transition.record.from == kNone;
  const size_t first = from_any ? 0 : static_cast<size_t>(transition.record.from);
  const size_t end = from_any ? plan.states.size() : first + 1;
  bool leaves_any = false, has_window = window.is_null(), ends = entry["exit_time"].is_null();
  for (size_t i = first; i < end && !(leaves_any && has_window && ends); ++i) {
    if (!LeadsFrom(transition, i)) continue;
    const Summary& state = plan.states[i];
    leaves_any = true;
    has_window = has_window || state.has_slot || state.windows.contains(window.string);
    ends |= !state.is_endless;
  }

  if (!leaves_any) {
    return refuse(entry, "there is no other state",
                  "To start the state again, give it a 'from' or a 'trigger'.");
  }
  if (!CanHold(transition.when)) {
    refuse(entry["when"], "its conditions can't all hold",
           "For one or the other, write two transitions.");
  }
  if (!has_window) {
    Names windows, events;
    for (size_t i = first; i < end; ++i) {
      if (!LeadsFrom(transition, i)) continue;
      windows.insert(plan.states[i].windows.begin(), plan.states[i].windows.end());
      events.insert(plan.states[i].events.begin(), plan.states[i].events.end());
    }
    refuse(window, "no clip there has the window " + Quoted(window.string),
           events.contains(window.string) ? "That event needs a 'duration'."
                                          : Nearest(window.string, windows, "windows"));
  }
  if (!ends) {
    refuse(entry["exit_time"], "what plays there has no end for 'exit_time' to count",
           "Use 'after', which is in seconds.");
  }
}

// Whether `first` is open whenever `second` is, and no later.
bool Hides(const Transition& first, const Transition& second) {
  const auto &a = first.record, &b = second.record;
  const bool leaves_the_same =
      b.from == kNone
          ? a.from == kNone && (a.trigger != kNone || (a.to == b.to && b.trigger == kNone))
          : LeadsFrom(first, static_cast<size_t>(b.from));
  return leaves_the_same &&
         (a.trigger == kNone || (a.trigger == b.trigger && a.buffer >= b.buffer)) &&
         (a.window == 0 || a.window == b.window) &&
         (a.exit_time < 0 || a.exit_time == b.exit_time) && a.after <= b.after &&
         Imply(second.when, first.when);
}

void WarnOfHiddenTransitions(const MachinePlan& plan, const Faults& faults) {
  std::map<uint64_t, std::vector<const Transition*>> earlier;  // By the state that they leave.
  for (const Transition& later : plan.transitions) {
    const Transition* first = &later;
    for (const uint64_t from : {later.record.from, kNone}) {
      const std::vector<const Transition*>& rivals = earlier[from];
      const auto hider = std::ranges::find_if(
          rivals, [&](const Transition* rival) { return Hides(*rival, later); });
      if (hider != rivals.end()) first = std::min(first, *hider);
      if (from == kNone) break;
    }
    earlier[later.record.from].push_back(&later);
    if (first == &later) continue;
    faults.Warning(Describe(plan, later) + " is hidden by " + Describe(plan, *first) +
                       ", which is open whenever it is",
                   "The first that is open is taken, so list the narrower one first.");
  }
}

void WarnOfUnreachedStates(const MachinePlan& plan, const Faults& faults) {
  std::multimap<uint64_t, size_t> targets;  // By the state that they are reached from.
  for (const Transition& transition : plan.transitions) {
    const auto& record = transition.record;
    targets.emplace(record.from == kNone ? plan.start : record.from,
                    static_cast<size_t>(record.to));
  }
  std::vector<bool> is_reached(plan.states.size());
  for (std::vector<size_t> pending = {plan.start}; !pending.empty();) {
    const size_t state = pending.back();
    pending.pop_back();
    if (is_reached[state]) continue;
    is_reached[state] = true;
    for (auto [next, end] = targets.equal_range(state); next != end; ++next)
      pending.push_back(next->second);
  }
  for (size_t i = 0; i < is_reached.size(); ++i) {
    if (is_reached[i]) continue;
    faults.Warning("nothing reaches the state " + Quoted(plan.names[i]),
                   "Add a transition to it, unless the game forces it.");
  }
}

}  // namespace

void CheckFlow(const MachinePlan& plan, const Faults& faults) {
  for (const Transition& transition : plan.transitions) CheckCanFire(plan, transition, faults);
  if (faults.any()) return;
  WarnOfHiddenTransitions(plan, faults);
  WarnOfUnreachedStates(plan, faults);
}

bool IsEndless(const MachinePlan& plan) {
  std::vector<bool> goes_on(plan.states.size());
  for (size_t i = 0; i < goes_on.size(); ++i) goes_on[i] = plan.states[i].is_endless;
  for (const Transition& transition : plan.transitions) {
    if (transition.record.from != kNone)
      goes_on[static_cast<size_t>(transition.record.from)] = true;
  }
  return std::find(goes_on.begin(), goes_on.end(), false) == goes_on.end();
}

}  // namespace sinew::packer::controllers
