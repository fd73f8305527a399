#include "sinew/animation/transformations/head_tracking.h"

#include "sinew/animation/jobs/head_tracking_job.h"
#include "sinew/animation/jobs/internal/joint_edits.h"

namespace sinew::internal {

Status HeadTracking::Load(AssetReader& reader) {
  ReadStart(reader);
  record_ = &ReadRecord<Record>(reader);
  shares_ = reader.Array<float>(joint_names().size());

  bool has_share = false;
  bool is_sound = IsValue(record_->target) && AreWithinRange(record_->forward) &&
                  AreWithinRange(record_->offset) && record_->max_yaw >= 0 &&
                  record_->max_yaw <= kMostYaw && record_->max_pitch >= 0 &&
                  record_->max_pitch <= kMostPitch && record_->smoothing >= 0;
  for (const float share : shares_) {
    has_share = has_share || share >= FLT_MIN;
    is_sound = is_sound && share > -FLT_MIN && share <= kFarthestPoint;
  }
  return Finish<HeadTracking>(reader, is_sound && has_share,
                              {.state_size = RoundUp<uint32_t>(sizeof(GazeState), 8)});
}

Status HeadTracking::Fits(const Skeleton& skeleton, Span<const int> joints) const {
  if (IsMovableChain(skeleton, joints)) return {};
  return {StatusCode::kMismatch, "the joints of a head_tracking are not each below the last"};
}

void HeadTracking::Apply(const Correction& c) const {
  static_cast<void>(
      HeadTrackingJob{.body = c.body,
                      .joints = c.joints,
                      .shares = shares_,
                      .target = c.Point(record_->target),
                      .forward = ToFloat3(record_->forward),
                      .offset = ToFloat3(record_->offset),
                      .max_yaw = static_cast<float>(record_->max_yaw) * kRadiansPerDegree,
                      .max_pitch = static_cast<float>(record_->max_pitch) * kRadiansPerDegree,
                      .limits_from = record_->is_limited_from_pose != 0 ? GazeLimits::kFromPose
                                                                        : GazeLimits::kFromBody,
                      .step = c.step,
                      .moved = c.moved,
                      .smoothing = record_->smoothing,
                      .weight = c.weight,
                      .state = &c.state<GazeState>()}
          .Run());
}

}  // namespace sinew::internal
