#include "sinew/animation/transformations/aim.h"

#include "sinew/animation/jobs/aim_job.h"

namespace sinew::internal {

Status Aim::Load(AssetReader& reader) {
  ReadStart(reader);
  record_ = &ReadRecord<Record>(reader);
  return Finish<Aim>(reader, joint_names().size() == 1 && IsValue(record_->target) &&
                                 IsValue(record_->pole) && IsValue(record_->twist) &&
                                 AreWithinRange(record_->forward) &&
                                 AreWithinRange(record_->offset) && AreWithinRange(record_->up));
}

void Aim::Apply(const Correction& c) const {
  static_cast<void>(AimJob{.body = c.body,
                           .joint = c.joints[0],
                           .target = c.Point(record_->target),
                           .forward = ToFloat3(record_->forward),
                           .offset = ToFloat3(record_->offset),
                           .up = ToFloat3(record_->up),
                           .pole = c.Direction(record_->pole),
                           .twist = c.Number(record_->twist) * kRadiansPerDegree,
                           .weight = c.weight}
                        .Run());
}

}  // namespace sinew::internal
