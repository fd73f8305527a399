#include "sinew/animation/jobs/internal/full_body_solver.h"

#include "sinew/animation/jobs/internal/full_body_easing.h"
#include "sinew/animation/jobs/internal/full_body_search.h"
#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/animation/jobs/internal/linkage.h"

namespace sinew::internal {
namespace {

bool IsRange(AngleRange range) {
  constexpr auto kHalfTurn = static_cast<float>(kPi);
  return -kHalfTurn <= range.min && range.min <= range.max && range.max <= kHalfTurn;
}

// A job's state: the need, which is the pose's own error; the search's failures; three errors for
// each slot of an aim; and an offset for each slot of a freedom. The job may have none.
class State {
 public:
  static size_t Size(size_t joint_count, size_t effector_count) {
    return FirstOffset(effector_count) + Linkage::kFreedomsOfJoint * joint_count;
  }

  explicit State(const FullBodyIkJob& job)
      : numbers_(job.state.data(),
                 job.state.empty() ? 0 : Size(job.joints.size(), job.effectors.size())),
        first_offset_(FirstOffset(job.effectors.size())) {
    for (const float number : numbers_) {
      if (!(Abs(number) <= kFarthestPoint)) Clear();
    }
  }

  bool has_run() const { return !numbers_.empty() && numbers_[kNeed] > 0; }

  LastSearch last_search() const {
    if (!has_run()) return {};
    return {numbers_.subspan(first_offset_), static_cast<int>(Abs(numbers_[kFailures]))};
  }

  SinceLastRun Since(Ticks step, float need) const {
    return {.offsets = numbers_.subspan(first_offset_),
            .errors = numbers_.subspan(kFirstError),
            .seconds = static_cast<float>(TicksToSeconds(step)),
            .need_change = Abs(need - numbers_[kNeed]) / Max(need, numbers_[kNeed])};
  }

  void Clear() const {
    for (float& number : numbers_) number = 0;
  }

  void Keep(const Linkage& linkage, float need, int failures) const {
    if (numbers_.empty()) return;
    Clear();
    numbers_[kNeed] = need;
    numbers_[kFailures] = static_cast<float>(failures);
    for (const Linkage::Aim& aim : linkage.aims()) {
      const Float3 error = Linkage::FadedError(aim);
      float* kept = &numbers_[kFirstError + 3 * aim.slot];
      kept[0] = error.x;
      kept[1] = error.y;
      kept[2] = error.z;
    }
    for (const Linkage::Freedom& freedom : linkage.freedoms())
      numbers_[first_offset_ + freedom.slot] = linkage.OffsetOf(freedom);
  }

 private:
  static constexpr size_t kNeed = 0, kFailures = 1, kFirstError = 2;

  static size_t FirstOffset(size_t effector_count) { return kFirstError + 6 * effector_count; }

  Span<float> numbers_;
  size_t first_offset_;
};

}  // namespace

bool HasSoundLimits(const IkJoint& joint) {
  const Float3 travel = joint.travel;
  return Length(Cross(Normalize(joint.bone), Normalize(joint.hinge))) > 1e-3f &&
         IsRange(joint.twist) && IsRange(joint.bend) && IsRange(joint.tilt) &&
         joint.origin <= RangeOrigin::kPose && sinew::IsFinite(joint.neutral) &&
         IsWithinRange(travel) && travel.x >= 0 && travel.y >= 0 && travel.z >= 0 &&
         joint.mobility >= 0 && joint.mobility <= 1;
}

size_t FullBodyScratchSize(size_t joint_count, size_t effector_count) {
  return Linkage::ScratchSize(joint_count, effector_count);
}

size_t FullBodyStateSize(size_t joint_count, size_t effector_count) {
  return State::Size(joint_count, effector_count);
}

float SolveFullBody(const FullBodyIkJob& job) {
  const State state(job);
  Linkage linkage(job, state.last_search().offsets);
  if (job.weight > 0 && linkage.MeasureErrors() > Linkage::kTolerance) {
    const float need = linkage.LargestFadedError();
    const int failures = SearchForPose(linkage, job.iterations, state.last_search());
    if (state.has_run()) EaseFromLastRun(linkage, state.Since(job.step, need));
    linkage.WritePose();
    state.Keep(linkage, need, failures);
  } else {
    state.Clear();
  }
  float miss = 0;
  for (const Linkage::Aim& aim : linkage.aims()) {
    if (!aim.is_rotation)
      miss = Max(miss, Distance(PlaceOf(job.body, aim.joint), aim.asked.target));
  }
  return miss;
}

}  // namespace sinew::internal
