#ifndef SINEW_ANIMATION_TRANSFORMATIONS_FULL_BODY_IK_H_
#define SINEW_ANIMATION_TRANSFORMATIONS_FULL_BODY_IK_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/jobs/full_body_ik_job.h"
#include "sinew/animation/transformations/corrector.h"

namespace sinew::internal {

// FullBodyIkJob. After its start come
//
//   u32 joint_count, effector_count, iterations;  the JointRecords;  the EffectorRecords
//
// Its names are those of the joints, and then those of the effectors.
class FullBodyIk : public Corrector {
 public:
  static constexpr char kTypeName[] = "full_body_ik";

  struct JointRecord {
    using Word = uint32_t;

    IkJoint limits;  // Its `joint` plays no part.
  };

  struct EffectorRecord {
    using Word = uint64_t;

    VectorValue target;
    VectorValue turn;  // From the joint's rotation at rest: along the axis, in degrees.
    Value weight, rotation_weight;
    uint64_t has_turn;  // Else the rotation to keep is the pose's.
    uint64_t is_anchor;
  };

  Status Load(AssetReader& reader);

  Span<const JointRecord> joints() const { return joints_; }

  Status Fits(const Skeleton& skeleton, Span<const int> joints) const;
  void Apply(const Correction& correction) const;

 private:
  size_t StateSize() const { return FullBodyIkJob::StateSize(joints_.size(), effectors_.size()); }

  Span<const JointRecord> joints_;
  Span<const EffectorRecord> effectors_;
  int iterations_ = 0;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_TRANSFORMATIONS_FULL_BODY_IK_H_
