#ifndef SINEW_ANIMATION_CONTROLLERS_STATE_MACHINE_H_
#define SINEW_ANIMATION_CONTROLLERS_STATE_MACHINE_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/controllers/composite.h"
#include "sinew/animation/controllers/condition.h"
#include "sinew/animation/controllers/fader.h"

namespace sinew::internal {

// Each child is a state. After its start come
//
//   u32 first_state, transition_count, condition_count
//   u64 the name of each state;  Transition;  Condition
class StateMachine : public Composite {
 public:
  static constexpr char kTypeName[] = "state_machine";
  static constexpr size_t kMaxTransitions = 65'536;

  // Of those that can be taken, the soonest is, and among equals the first.
  struct Transition {
    using Word = uint64_t;

    uint64_t from;  // A state, or kNone for any.
    uint64_t to;

    // All that is given must hold.
    uint64_t first_condition, condition_count;
    uint64_t trigger;  // A parameter, or kNone.
    Ticks buffer;      // How old the trigger may be.
    NameHash window;   // An event of the state that must be open, or 0.
    double exit_time;  // In passes of the state. Below 0 for any time.
    Ticks after;       // The least time in the state.

    Ticks fade;
    uint64_t inertializes;
  };

  Status Load(AssetReader& reader);

  Span<const NameHash> state_names() const { return names_; }
  static Fader& FaderOf(Use use) { return use.state<State>().fader; }

  void Reset(Use use) const;
  Motion Advance(Use use, const Step& step) const;
  Progress GetProgress(Use use) const;
  void Mix(Use use, Mixer& mixer) const { FaderOf(use).Mix(use, mixer); }
  bool IsSound(Use use) const { return FaderOf(use).IsSound(use); }

 private:
  struct State {
    Fader fader;
    // A bit for each trigger that it has used in that step, of which it may get several pieces.
    uint64_t step_number, used_triggers;
  };

  struct Choice {
    const Transition* transition = nullptr;
    Ticks wait = Progress::kEndless;
    bool polls = false;  // Another may open at any time.
  };

  bool IsSound(const Transition& transition) const;
  bool Holds(Use use, const Transition& transition) const;
  // `visited` has a bit for each state that may not be entered at once.
  Choice Choose(Use use, uint64_t visited) const;

  size_t first_state_ = 0;
  Span<const NameHash> names_;
  Span<const Transition> transitions_;
  Span<const Condition> conditions_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_STATE_MACHINE_H_
