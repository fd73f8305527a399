#ifndef SINEW_ANIMATION_TRANSFORMATIONS_ATTITUDE_H_
#define SINEW_ANIMATION_TRANSFORMATIONS_ATTITUDE_H_

#include <stdint.h>

#include "sinew/animation/transformations/corrector.h"

namespace sinew::internal {

// AttitudeJob, with a mix of postures. After its start come
//
//   u32 change_count, leg_count, pelvis;  the Changes;  the Legs
//
// Joints are indices into its names. A pelvis of kNoPelvis is none.
class Attitude : public Corrector {
 public:
  static constexpr char kTypeName[] = "attitude";
  static constexpr uint32_t kNoPelvis = ~uint32_t{0};

  // What one posture does to one joint.
  struct Change {
    using Word = uint64_t;

    uint64_t joint;
    Value weight;
    double turn[3], offset[3];  // As in PostureJoint.
  };

  struct Leg {
    using Word = uint64_t;

    uint64_t hip, knee, foot;
    double hinge[3];
  };

  Status Load(AssetReader& reader);

  Status Fits(const Skeleton& skeleton, Span<const int> joints) const;
  void Apply(const Correction& correction) const;

 private:
  Span<const Change> changes_;
  Span<const Leg> legs_;
  uint32_t pelvis_ = kNoPelvis;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_TRANSFORMATIONS_ATTITUDE_H_
