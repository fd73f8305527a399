#ifndef SINEW_TESTS_ANIMATION_ACTORS_ROUGHNESS_H_
#define SINEW_TESTS_ANIMATION_ACTORS_ROUGHNESS_H_

#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/base/math/matrix.h"
#include "sinew/tests/support/worst.h"

namespace sinew::testing {

// Follows an actor's joints, in its own space, and its root motion. A jump in position is a change
// that stays large however short the steps are. A jump in velocity is the same for the change of
// that change, divided by the step.
class Roughness {
 public:
  explicit Roughness(Ticks step) : seconds_(static_cast<float>(TicksToSeconds(step))) {}

  // After each step.
  void Note(Actor& actor) {
    const Span<const Matrix> model = actor.model();
    places_.resize(model.size() + 1);
    velocities_.resize(places_.size());
    for (size_t i = 0; i < places_.size(); ++i) {
      const Float3 place =
          i < model.size() ? Translation(model[i]) : places_[i] + actor.root_motion().translation;
      const Float3 velocity = (place - places_[i]) / seconds_;
      if (notes_ > 0) position = Worst(position, Distance(place, places_[i]));
      if (notes_ > 1) velocity_change = Worst(velocity_change, Distance(velocity, velocities_[i]));
      places_[i] = i < model.size() ? place : Float3();
      velocities_[i] = velocity;
    }
    ++notes_;
  }

  float position = 0;         // The largest move in a step, in metres.
  float velocity_change = 0;  // The largest change in a step, in metres a second.

 private:
  float seconds_;
  int notes_ = 0;
  std::vector<Float3> places_, velocities_;
};

}  // namespace sinew::testing

#endif  // SINEW_TESTS_ANIMATION_ACTORS_ROUGHNESS_H_
