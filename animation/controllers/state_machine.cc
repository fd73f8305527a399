#include "sinew/animation/controllers/state_machine.h"

namespace sinew::internal {
namespace {

using Transition = StateMachine::Transition;

// Other machines of the actor can still use a trigger in the step in which this one has.
uint32_t MarkOf(Use use) { return Parameter::kPending + 1 + use.node->state; }

// Without a trigger, a transition from any state would enter its own for as long as it holds.
bool LeadsFrom(const Transition& transition, size_t state) {
  return transition.from == state ||
         (transition.from == kNone && (transition.to != state || transition.trigger != kNone));
}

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
         t.first_condition <= conditions_.size() &&
         t.condition_count <= conditions_.size() - t.first_condition &&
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

  bool is_sound = first_state < names_.size();
  for (const Transition& transition : transitions_) is_sound &= IsSound(transition);
  for (const Condition& test : conditions_)
    is_sound &= IsParameter(test.parameter) && test.IsSound();
  uint64_t layout = 0;
  for (const NameHash name : names_) layout = Mixed(layout, name);
  return Finish<StateMachine>(reader, is_sound,
                              {.layout = layout, .state_size = sizeof(Fader), .cuts = true});
}

void StateMachine::Reset(Use use) const {
  Composite::Reset(use);
  FaderOf(use).Start(first_state_);
}

bool StateMachine::IsOpen(Use use, const Transition& transition) const {
  if (transition.trigger != kNone) {
    const Parameter& parameter = use.parameter(transition.trigger);
    if (parameter.trigger == Parameter::kIdle || parameter.trigger == MarkOf(use) ||
        parameter.trigger_age > transition.buffer || use.graph->is_seeking) {
      return false;
    }
  }
  for (const Condition& test :
       conditions_.subspan(static_cast<size_t>(transition.first_condition),
                           static_cast<size_t>(transition.condition_count))) {
    if (!test.HoldsFor(use.parameter(test.parameter).value)) return false;
  }
  const Node& state = use.node->children[FaderOf(use).current()];
  return transition.window == 0 ||
         use.graph->events.IsOpen(transition.window, state.state, state.state_end);
}

// The step is cut at each transition, so that the next state gets the rest of it.
Motion StateMachine::Advance(Use use, const Step& step) const {
  const auto bit = [](uint64_t state) { return uint64_t{1} << state % 64; };
  Fader& fader = FaderOf(use);
  Motion motion;
  Ticks done = 0;
  uint64_t visited = 0;  // At this moment. No state is entered twice in no time.
  for (;;) {
    const Transition* next = nullptr;
    Ticks wait = step.length < 0 ? 1 : step.length - done + 1;
    for (const Transition& transition : transitions_) {
      if (!LeadsFrom(transition, fader.current()) || !IsOpen(use, transition)) continue;
      const Ticks its_wait = WaitFor(use, transition);
      if (its_wait >= wait || (its_wait == 0 && (visited & bit(transition.to)) != 0)) continue;
      next = &transition;
      wait = its_wait;
    }
    if (next == nullptr || !use.graph->Spend()) break;

    if (wait > 0) {
      motion = motion * fader.Advance(use, step.Part(done, done + wait));
      done += wait;
      visited = 0;
    }
    visited |= bit(fader.current()) | bit(next->to);
    if (next->trigger != kNone) use.parameter(next->trigger).trigger = MarkOf(use);
    fader.Switch(
        use, static_cast<size_t>(next->to), next->fade,
        next->inertializes != 0 ? Fader::Style::kInertialize : Fader::Style::kCrossFadeOrResume,
        done == 0 ? step.begin : step.TimeAt(done));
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
