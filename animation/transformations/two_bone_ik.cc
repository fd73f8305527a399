#include "sinew/animation/transformations/two_bone_ik.h"

#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/animation/jobs/two_bone_ik_job.h"

namespace sinew::internal {

Status TwoBoneIk::Load(AssetReader& reader) {
  ReadStart(reader);
  record_ = &ReadRecord<Record>(reader);
  return Finish<TwoBoneIk>(reader, joint_names().size() == 3 && IsValue(record_->target) &&
                                       IsValue(record_->pole) && IsValue(record_->twist) &&
                                       IsValue(record_->softness) &&
                                       AreWithinRange(record_->hinge));
}

Status TwoBoneIk::Fits(const Skeleton& skeleton, Span<const int> joints) const {
  if (IsMovableChain(skeleton, joints)) return {};
  return {StatusCode::kMismatch, "the joints of a two_bone_ik are not each below the last"};
}

void TwoBoneIk::Apply(const Correction& c) const {
  static_cast<void>(TwoBoneIkJob{.body = c.body,
                                 .start = c.joints[0],
                                 .middle = c.joints[1],
                                 .end = c.joints[2],
                                 .target = c.Point(record_->target),
                                 .pole = c.Direction(record_->pole),
                                 .twist = c.Number(record_->twist) * kRadiansPerDegree,
                                 .softness = Clamp(c.Number(record_->softness), 0, 1),
                                 .weight = c.weight,
                                 .hinge = ToFloat3(record_->hinge)}
                        .Run());
}

}  // namespace sinew::internal
