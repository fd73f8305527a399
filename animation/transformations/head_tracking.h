#ifndef SINEW_ANIMATION_TRANSFORMATIONS_HEAD_TRACKING_H_
#define SINEW_ANIMATION_TRANSFORMATIONS_HEAD_TRACKING_H_

#include <stdint.h>

#include "sinew/animation/transformations/corrector.h"

namespace sinew::internal {

// HeadTrackingJob on all of its joints. One Record follows its start, and then a float for each
// joint, its share.
class HeadTracking : public Corrector {
 public:
  static constexpr char kTypeName[] = "head_tracking";
  static constexpr double kMostYaw = 170, kMostPitch = 80;

  struct Record {
    using Word = uint64_t;

    VectorValue target;
    double forward[3], offset[3];
    double max_yaw, max_pitch;  // In degrees.
    uint64_t is_limited_from_pose;
    Ticks smoothing;
  };

  Status Load(AssetReader& reader);

  Status Fits(const Skeleton& skeleton, Span<const int> joints) const;
  void Apply(const Correction& correction) const;

 private:
  const Record* record_ = nullptr;
  Span<const float> shares_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_TRANSFORMATIONS_HEAD_TRACKING_H_
