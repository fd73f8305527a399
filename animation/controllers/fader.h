#ifndef SINEW_ANIMATION_CONTROLLERS_FADER_H_
#define SINEW_ANIMATION_CONTROLLERS_FADER_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/controllers/graph.h"
#include "sinew/base/math/vector.h"

namespace sinew::internal {

// The state of a controller that plays one child at a time, and fades from each to the next. A new
// fade starts from the weights as they are, so it may come at any moment. Where that is not enough,
// because a child must start again while it still shows, the pose is inertialized instead.
class Fader {
 public:
  enum class Style : uint8_t {
    kCrossFade,
    kCrossFadeOrResume,  // A loop that still shows goes on from where it is.
    kInertialize,
  };

  size_t current() const { return children_[0]; }
  Ticks time_in_current() const { return time_in_current_; }
  float current_weight() const { return WeightAt(0, Faded()); }

  // Shows only this child, which the caller has reset.
  void Start(size_t child, Ticks time_in_child = 0);
  // `from` is the step that is left, at whose beginning it happens.
  void Switch(Use use, size_t child, Ticks fade, Style style, const Step& from);

  Motion Advance(Use use, const Step& step);
  void Mix(Use use, Mixer& mixer) const;
  bool IsSound(Use use) const;

 private:
  static constexpr uint32_t kMostShown = 4;

  float Faded() const;
  float WeightAt(size_t place, float faded) const;
  void FreezeWeights();
  Motion AdvanceFade(Use use, const Step& step);

  Ticks time_in_current_;
  Ticks elapsed_, duration_;  // Of the fade. Both are 0 without one.
  uint32_t count_;
  uint32_t children_[kMostShown];  // The current one first.
  float weights_[kMostShown];      // As they were when the fade began.

  // An inertialized pose coasts, and so does its root motion. Both of these are for each second.
  float coasting_;  // The share of `coast_` when the fade began.
  RootMotion coast_, velocity_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_FADER_H_
