#include "sinew/animation/transformations/attitude.h"

#include "sinew/animation/internal/scratch_arrays.h"
#include "sinew/animation/jobs/attitude_job.h"
#include "sinew/animation/jobs/internal/joint_edits.h"

namespace sinew::internal {
namespace {

PostureLeg LegOf(const Attitude::Leg& leg, Span<const int> joints) {
  return {joints[static_cast<size_t>(leg.hip)], joints[static_cast<size_t>(leg.knee)],
          joints[static_cast<size_t>(leg.foot)], ToFloat3(leg.hinge)};
}

}  // namespace

Status Attitude::Load(AssetReader& reader) {
  ReadStart(reader);
  uint32_t change_count = 0, leg_count = 0;
  reader >> change_count >> leg_count >> pelvis_;
  changes_ = reader.Array<Change>(change_count);
  legs_ = reader.Array<Leg>(leg_count);

  const size_t count = joint_names().size();
  bool is_sound = leg_count <= AttitudeJob::kMaxLegs &&
                  (pelvis_ == kNoPelvis ? leg_count == 0 : pelvis_ < count);
  for (const Change& change : changes_) {
    is_sound = is_sound && change.joint < count && IsValue(change.weight) &&
               AreWithinRange(change.turn) && AreWithinRange(change.offset);
  }
  for (const Leg& leg : legs_) {
    is_sound = is_sound && leg.hip < count && leg.knee < count && leg.foot < count &&
               AreWithinRange(leg.hinge);
  }
  return Finish<Attitude>(
      reader, is_sound,
      {.scratch_size = static_cast<uint32_t>(ScratchArrays::SizeOf<PostureJoint>(count))});
}

Status Attitude::Fits(const Skeleton& skeleton, Span<const int> joints) const {
  for (const Leg& record : legs_) {
    const PostureLeg leg = LegOf(record, joints);
    const int chain[] = {joints[pelvis_], leg.hip, leg.knee, leg.ankle};
    if (!IsMovableChain(skeleton, chain)) {
      return {StatusCode::kMismatch, "the joints of an attitude's leg are not each below the last"};
    }
  }
  return {};
}

void Attitude::Apply(const Correction& c) const {
  const Span<PostureJoint> mix = ScratchArrays(c.scratch).Take<PostureJoint>(joint_names().size());
  for (size_t i = 0; i < mix.size(); ++i) mix[i] = {.joint = c.joints[i]};
  for (const Change& change : changes_) {
    const float weight = Clamp(c.Number(change.weight), 0, 1);
    PostureJoint& part = mix[static_cast<size_t>(change.joint)];
    part.turn += ToFloat3(change.turn) * weight;
    part.offset += ToFloat3(change.offset) * weight;
  }
  PostureLeg legs[AttitudeJob::kMaxLegs];
  for (size_t i = 0; i < legs_.size(); ++i) legs[i] = LegOf(legs_[i], c.joints);
  static_cast<void>(AttitudeJob{.body = c.body,
                                .posture = mix,
                                .pelvis = pelvis_ == kNoPelvis ? kNoJoint : c.joints[pelvis_],
                                .legs = {legs, legs_.size()},
                                .weight = c.weight}
                        .Run());
}

}  // namespace sinew::internal
