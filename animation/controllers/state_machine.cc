#include "sinew/animation/controllers/state_machine.h"

#include "sinew/animation/controllers/windows.h"

namespace sinew::internal {
namespace {

using Transition = StateMachine::Transition;

constexpr uint64_t BitOf(uint64_t index) { return uint64_t{1} << index % 64; }

// How long until the state's time allows the transition. A loop allows it once in each lap.
Ticks WaitFor(Use use, const Transition& transition) {
  const Fader& fader = StateMachine::FaderOf(use);
  const Ticks least = Max<Ticks>(transition.after - fader.time_in_current(), 0);
  if (transition.exit_time < 0) return least;

  const Use state = use.child(fader.current());
  state.Weigh();
  const Progress progress = state.GetProgress();
  if (progress.duration == Progress::kEndless) return Progress::kEndless;
  const Ticks wait = Scaled(progress.duration, transition.exit_time) - progress.time;
  if (wait >= least) return wait;
  if (!progress.loops || progress.duration <= 0) return least;
  return wait + RoundUp(least - wait, progress.duration);
}

}  // namespace

bool StateMachine::IsSound(const Transition& t) const {
  return (t.from == kNone || t.from < names_.size()) && t.to < names_.size() &&
         IsConditionRange(t.first_condition, t.condition_count, conditions_.size()) &&
         (t.trigger == kNone || IsParameter(t.trigger)) && Abs(t.exit_time) <= kLargestNumber &&
         IsTime(t.buffer) && IsTime(t.after) && IsTime(t.fade);
}

Status StateMachine::Load(AssetReader& reader) {
  ReadStart(reader);
  uint32_t first_state = 0, transition_count = 0, condition_count = 0;
  reader >> first_state >> transition_count >> condition_count;
  first_state_ = first_state;
  names_ = reader.Array<NameHash>(children().size());
  transitions_ = reader.Array<Transition>(transition_count);
  conditions_ = reader.Array<Condition>(condition_count);

  bool is_sound = first_state < names_.size() && transition_count <= kMaxTransitions;
  for (const Transition& transition : transitions_) is_sound &= IsSound(transition);
  for (const Condition& test : conditions_)
    is_sound &= IsParameter(test.parameter) && test.IsSound();
  uint64_t layout = 0;
  for (const NameHash name : names_) layout = Mixed(layout, name);
  return Finish<StateMachine>(reader, is_sound,
                              {.layout = layout, .state_size = sizeof(State), .cuts = true});
}

void StateMachine::Reset(Use use) const {
  Composite::Reset(use);
  FaderOf(use).Start(first_state_);
}

// Whether its trigger and its conditions allow it.
bool StateMachine::Holds(Use use, const Transition& transition) const {
  if (transition.trigger != kNone) {
    const Parameter& parameter = use.parameter(transition.trigger);
    if (parameter.trigger == Parameter::kIdle || parameter.trigger_age > transition.buffer ||
        (use.state<State>().used_triggers & BitOf(transition.trigger)) != 0 ||
        use.graph->is_seeking) {
      return false;
    }
  }
  for (const Condition& test :
       conditions_.subspan(static_cast<size_t>(transition.first_condition),
                           static_cast<size_t>(transition.condition_count))) {
    if (!test.HoldsFor(use.parameter(test.parameter).value)) return false;
  }
  return true;
}

StateMachine::Choice StateMachine::Choose(Use use, uint64_t visited) const {
  const size_t state = FaderOf(use).current();
  Choice choice;
  for (const Transition& t : transitions_) {
    if ((t.from != state && t.from != kNone) || !Holds(use, t)) continue;
    if (t.from == kNone && t.to == state && t.trigger == kNone) {
      // It would undo any later one at once.
      if (t.window == 0 && t.exit_time < 0 && t.after == 0) break;
      continue;
    }
    const bool is_open = t.window == 0 || IsInWindow(use.child(state), t.window);
    const Ticks wait = is_open ? WaitFor(use, t) : Progress::kEndless;
    choice.polls |= wait == Progress::kEndless;
    if (wait >= choice.wait || (wait == 0 && (visited & BitOf(t.to)) != 0)) continue;
    choice.transition = &t;
    choice.wait = wait;
  }
  return choice;
}

// The step is cut at each transition, so that the next state gets the rest of it.
Motion StateMachine::Advance(Use use, const Step& step) const {
  auto& [fader, step_number, used_triggers] = use.state<State>();
  if (Exchange(step_number, use.graph->step_number) != use.graph->step_number) used_triggers = 0;
  Motion motion;
  Ticks done = 0;
  uint64_t visited = 0;  // At this moment. No state is entered twice in no time.
  for (;;) {
    const Choice choice = Choose(use, visited);
    const Ticks span = choice.polls ? Min(choice.wait, kPollTime) : choice.wait;
    if (span > Max<Ticks>(step.length - done, 0) || !use.graph->Spend()) break;
    if (span > 0) {
      motion = motion * fader.Advance(use, step.Part(done, done + span));
      done += span;
      visited = 0;
    }
    if (span < choice.wait) continue;

    const Transition& next = *choice.transition;
    visited |= BitOf(fader.current()) | BitOf(next.to);
    if (next.trigger != kNone) {
      use.parameter(next.trigger).trigger = Parameter::kUsed;
      used_triggers |= BitOf(next.trigger);
    }
    fader.Switch(
        use, static_cast<size_t>(next.to), next.fade,
        next.inertializes != 0 ? Fader::Style::kInertialize : Fader::Style::kCrossFadeOrResume,
        step.Part(done, step.magnitude()));
  }
  if (done == 0) return fader.Advance(use, step);
  return motion * fader.Advance(use, step.Part(done, step.length));
}

// A machine ends with a state that no transition of its own leaves.
Progress StateMachine::GetProgress(Use use) const {
  const size_t state = FaderOf(use).current();
  const Progress progress = use.child(state).GetProgress();
  for (const Transition& transition : transitions_) {
    if (transition.from == state) return {progress.time, Progress::kEndless, false};
  }
  return progress;
}

}  // namespace sinew::internal
