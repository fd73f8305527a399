#ifndef SINEW_ANIMATION_ACTORS_INTERNAL_CUES_H_
#define SINEW_ANIMATION_ACTORS_INTERNAL_CUES_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/actors/internal/scene.h"
#include "sinew/animation/actors/stage.h"
#include "sinew/base/containers/span.h"

namespace sinew::internal {

struct CueState {
  Float3 value;  // What it gave last.
  uint32_t was_on;
  int64_t strike;  // The number of the last strike of its timer.
};

bool IsSound(const CueState& state);

// Sets one actor's parameters as its cues say.
struct Prompter {
  // For the cues that act only when the actor is made.
  void Start() const;
  void Drive(Span<const Input> inputs, Ticks clock, Ticks step) const;

  const Scene& scene;
  Span<Actor* const> actors;
  Actor& actor;
  Span<const Scene::Cue> cues;
  Span<CueState> states;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_ACTORS_INTERNAL_CUES_H_
