#ifndef SINEW_ANIMATION_ACTORS_INTERNAL_POSE_HISTORY_H_
#define SINEW_ANIMATION_ACTORS_INTERNAL_POSE_HISTORY_H_

#include <stdint.h>

#include "sinew/animation/controllers/cut.h"
#include "sinew/animation/pose.h"
#include "sinew/base/ticks.h"

namespace sinew::internal {

// Which of an actor's stored poses are the last two that it showed, and which it showed before the
// last cut. They only change roles, so that none is ever copied.
struct PoseHistory {
  static constexpr uint32_t kPoses = 4;

  struct Pair {
    Ticks clock;  // Of `last`.
    Ticks gap;    // From `before` to `last`. 0 if there is no velocity to be had from them.
    uint16_t last, before;
    uint32_t is_filled;
  };

  Pair recent, at_cut;
};

// A view of that history, which hides the controllers' cuts.
class ShownPoses {
 public:
  ShownPoses(PoseHistory& history, Cut& cut, Span<const float> cut_shares, const PoseShape& shape,
             float* poses)
      : history_(history), cut_(cut), cut_shares_(cut_shares), shape_(shape), poses_(poses) {}

  // Where to make the pose for this moment. Follow it with HideCut().
  Pose Next(Ticks clock) const;
  // Does nothing outside the fade that follows a cut.
  void HideCut(Ticks clock, Pose pose) const;

  // Clears the lanes that hold no channel, as those depend on the width of the CPU's vectors.
  void ClearPadding() const;
  bool IsSound(Ticks clock) const;

 private:
  Pose PoseAt(uint32_t index) const;

  PoseHistory& history_;
  Cut& cut_;
  Span<const float> cut_shares_;
  const PoseShape& shape_;
  float* poses_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_ACTORS_INTERNAL_POSE_HISTORY_H_
