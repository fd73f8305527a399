#include "sinew/animation/transformations/foot_planting.h"

#include <stddef.h>

#include "sinew/animation/jobs/foot_planting_job.h"
#include "sinew/animation/jobs/internal/joint_edits.h"

namespace sinew::internal {
namespace {

static_assert(sizeof(FootState) % 8 == 0);
static_assert(FootPlantingJob::kMaxLegs == Corrector::kMaxGrounds);

bool IsSize(double x) { return x >= 0 && x <= kFarthestPoint; }

int JointAt(Span<const int> joints, uint64_t index) {
  return index == kNone ? kNoJoint : joints[static_cast<size_t>(index)];
}

Leg ToLeg(const FootPlanting::LegRecord& record, int ankle, Span<const int> joints) {
  return {.hip = JointAt(joints, record.hip),
          .knee = JointAt(joints, record.knee),
          .ankle = ankle,
          .toes = JointAt(joints, record.toes),
          .ankle_height = static_cast<float>(record.ankle_height),
          .toes_height = static_cast<float>(record.toes_height)};
}

}  // namespace

Status FootPlanting::Load(AssetReader& reader) {
  ReadStart(reader);
  record_ = &ReadRecord<Record>(reader);
  const auto count = static_cast<uint32_t>(Min<uint64_t>(record_->leg_count, kMaxGrounds));
  legs_ = reader.Array<LegRecord>(count);

  const size_t joints = joint_names().size();
  bool is_sound = count > 0 && count == record_->leg_count &&
                  (record_->pelvis == kNone || record_->pelvis < joints) &&
                  IsSize(record_->contact_height) && IsSize(record_->contact_speed) &&
                  IsValue(record_->max_slip) && IsSize(record_->max_step) &&
                  IsSize(record_->max_tilt) && record_->smoothing >= 0;
  for (const LegRecord& leg : legs_) {
    is_sound = is_sound && leg.hip < joints && leg.knee < joints &&
               (leg.toes == kNone || leg.toes < joints) &&
               AreWithinRange({leg.ankle_height, leg.toes_height, 0});
  }
  return Finish<FootPlanting>(
      reader, is_sound, {.state_size = count * uint32_t{sizeof(FootState)}, .ground_count = count});
}

Status FootPlanting::Fits(const Skeleton& skeleton, Span<const int> joints) const {
  const int pelvis = JointAt(joints, record_->pelvis);
  for (size_t i = 0; i < legs_.size(); ++i) {
    const Leg leg = ToLeg(legs_[i], joints[i], joints);
    if ((pelvis != kNoJoint && !IsBelow(skeleton, leg.hip, pelvis)) ||
        !IsBelow(skeleton, leg.knee, leg.hip) || !IsBelow(skeleton, leg.ankle, leg.knee) ||
        (leg.toes != kNoJoint && !IsBelow(skeleton, leg.toes, leg.ankle))) {
      return {StatusCode::kMismatch,
              "the pelvis and a leg's joints in a foot_planting are not each below the last"};
    }
  }
  return {};
}

void FootPlanting::Apply(const Correction& c) const {
  Leg legs[FootPlantingJob::kMaxLegs];
  for (size_t i = 0; i < legs_.size(); ++i) legs[i] = ToLeg(legs_[i], c.joints[i], c.joints);
  static_cast<void>(FootPlantingJob{
      .body = c.body,
      .legs = {legs, legs_.size()},
      .pelvis = JointAt(c.joints, record_->pelvis),
      .grounds = c.grounds,
      .step = c.step,
      .moved = c.moved,
      .contact_height = static_cast<float>(record_->contact_height),
      .contact_speed = static_cast<float>(record_->contact_speed),
      .max_slip = Clamp(c.Number(record_->max_slip), 0, kFarthestPoint),
      .max_step = static_cast<float>(record_->max_step),
      .max_tilt = static_cast<float>(record_->max_tilt) * kRadiansPerDegree,
      .smoothing = record_->smoothing,
      .weight = c.weight,
      .feet = {
          &c.state<FootState>(),
          legs_.size()}}.Run());
}

}  // namespace sinew::internal
