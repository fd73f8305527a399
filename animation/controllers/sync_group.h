#ifndef SINEW_ANIMATION_CONTROLLERS_SYNC_GROUP_H_
#define SINEW_ANIMATION_CONTROLLERS_SYNC_GROUP_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/controllers/graph.h"
#include "sinew/animation/internal/pace.h"
#include "sinew/base/containers/span.h"

namespace sinew::internal {

// The children of a blend, at their present weights. The *followers* share one phase, and the
// others keep their own time. A child with no weight stands still.
class SyncGroup {
 public:
  static constexpr size_t kMaxChildren = 64;

  // The weights add up to 1. `candidates` has a bit for each child that may follow. Where some
  // candidates have sync points or root motion, those with neither don't: an idle keeps its pace.
  SyncGroup(Use use, Span<const float> weights, uint64_t candidates, bool only_heaviest_is_heard);

  // That of the whole blend.
  const Gait& gait() const { return gait_; }
  int segments() const { return cycle_.segments(); }
  // Whether a follower has any weight. If none has, the phase stands still.
  bool has_pace() const { return pace_total_ > 0; }
  size_t heaviest() const { return heaviest_; }

  double SegmentLength(int64_t segment, int count) const;
  // Where the heaviest follower is at its time 0.
  Phase PhaseAtStart(int count) const;
  // How long it takes from segment 0 to the phase.
  double TimeAt(const Phase& phase) const;

  // Puts the followers at a phase.
  void Place(const Phase& phase) const;
  // `rate` is how much faster than their own pace the followers go.
  Motion Advance(Phase& phase, const Step& step, double rate = 1) const;
  Travel Follow(const Step& step, const Stride& stride) const;

 private:
  bool Follows(size_t child) const { return (followers_ >> child & 1) != 0; }
  Step StepOf(size_t child, const Step& step) const;

  Use use_;
  Span<const float> weights_;
  bool only_heaviest_is_heard_;
  size_t heaviest_ = 0;
  uint64_t followers_ = 0;
  Cycle cycle_;
  Gait gait_;
  double pace_total_ = 0;
  float paces_[kMaxChildren];  // How much say each has in the length of a segment.
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_SYNC_GROUP_H_
