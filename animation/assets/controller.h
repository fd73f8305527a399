#ifndef SINEW_ANIMATION_ASSETS_CONTROLLER_H_
#define SINEW_ANIMATION_ASSETS_CONTROLLER_H_

#include "sinew/base/ticks.h"

namespace sinew {

namespace internal {
struct Behavior;
}

// How far a controller has come, in its own time.
struct Progress {
  static constexpr Ticks kEndless = Ticks{1} << 61;

  Ticks time = 0;      // It runs on through the laps of a loop.
  Ticks duration = 0;  // Of one pass, at the present parameters. It may be kEndless.
  bool loops = false;
};

// Anything that yields a pose over time: a clip, a blend, a state machine. An Actor plays it.
// Loader::Find<Controller>() finds those of every type.
class Controller {
 public:
  static constexpr char kTypeName[] = "controller";
  using Family = Controller;

  // Whether its poses are changes to another pose, for BlendJob::additive_layers.
  bool is_additive() const { return is_additive_; }

 protected:
  friend struct internal::Behavior;

  // Null for a clip, so that a game that only samples clips links no code to play them.
  const internal::Behavior* behavior_ = nullptr;
  bool is_additive_ = false;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_CONTROLLER_H_
