#ifndef SINEW_ANIMATION_JOBS_INTERNAL_FOOT_LOCKS_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_FOOT_LOCKS_H_

#include "sinew/animation/internal/settling.h"
#include "sinew/animation/jobs/foot_planting_job.h"

namespace sinew::internal {

// 1 up to 0, and then smoothly down to 0 at 1.
static inline float FadeOut(float x) {
  const float left = 1 - Clamp(x, 0, 1);
  return left * left * (3 - 2 * left);
}

static inline Float3 Level(Float3 v) { return {v.x, 0, v.z}; }

// A heel or toes.
struct FootTip {
  Float3 place;  // As animated.
  float lift;    // Above its standing height.
  float travel;  // Over the ground, in this run.
  Float3 print;  // Where on the ground it would be without a lock.
};

// For one run of a FootPlantingJob, finds each foot's slip: how far it is from where the animation
// has it. A lock starts wherever the foot is, and the slip outlasts it, so a foot never jumps.
class FootLocks {
 public:
  FootLocks(const FootPlantingJob& job, const Transform& moved, const Settling& settling);

  // For each foot, which is new in its first run. Gives how high a step lifts it.
  float Update(Float3 hip, const FootTip& heel, const FootTip& toes, bool is_new, FootState& foot);
  // After them all. If the actor has stood for a while, the foot that is farthest off takes a step.
  void Finish();

 private:
  bool IsSlow(float travel, float speed) const;
  FootContact ContactOf(Float3 hip, const FootTip& heel, const FootTip& toes, bool is_locked) const;
  bool AreOthersLocked(const FootState& foot) const;
  void Stride(Float3 print, FootState& foot) const;

  const FootPlantingJob& job_;
  const Transform& moved_;
  const Settling& settling_;
  const float seconds_;
  bool is_standing_;
  FootState* farthest_ = nullptr;  // Of the locked feet,
  Float3 farthest_print_;          // and its toes'.
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_FOOT_LOCKS_H_
