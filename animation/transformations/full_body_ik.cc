#include "sinew/animation/transformations/full_body_ik.h"

#include "sinew/animation/internal/rest_matrix.h"
#include "sinew/animation/internal/scratch_arrays.h"
#include "sinew/animation/jobs/internal/full_body_solver.h"
#include "sinew/animation/jobs/internal/joint_angles.h"
#include "sinew/animation/jobs/internal/joint_edits.h"

namespace sinew::internal {
namespace {

Quaternion RotationFor(const FullBodyIk::EffectorRecord& record, int joint, const Correction& c) {
  if (record.has_turn == 0) return RotationOf(c.body.model[static_cast<size_t>(joint)]);
  VectorValue degrees = record.turn;
  degrees.is_in_world = 0;
  const Quaternion rotation = FromTurnVector(c.Direction(degrees) * kRadiansPerDegree) *
                              RotationOf(RestMatrix(c.body, joint));
  return record.turn.is_in_world != 0 ? Conjugate(c.location.rotation) * rotation : rotation;
}

}  // namespace

Status FullBodyIk::Load(AssetReader& reader) {
  ReadStart(reader);
  uint32_t joint_count = 0, effector_count = 0, iterations = 0;
  reader >> joint_count >> effector_count >> iterations;
  joints_ = reader.Array<JointRecord>(joint_count);
  effectors_ = reader.Array<EffectorRecord>(effector_count);
  iterations_ = static_cast<int>(iterations);

  bool is_sound = joint_count <= FullBodyIkJob::kMaxJoints &&
                  effector_count <= FullBodyIkJob::kMaxEffectors &&
                  joint_names().size() == joint_count + effector_count && iterations_ >= 1 &&
                  iterations_ <= FullBodyIkJob::kMaxIterations;
  for (const JointRecord& record : joints_) is_sound = is_sound && HasSoundLimits(record.limits);
  for (const EffectorRecord& record : effectors_) {
    is_sound = is_sound && IsValue(record.target) && IsValue(record.turn) &&
               IsValue(record.weight) && IsValue(record.rotation_weight);
  }
  const size_t scratch_size = ScratchArrays::SizeOf<IkJoint>(joints_.size()) +
                              ScratchArrays::SizeOf<IkEffector>(effectors_.size()) +
                              FullBodyIkJob::ScratchSize(joints_.size(), effectors_.size());
  return Finish<FullBodyIk>(reader, is_sound,
                            {.state_size = static_cast<uint32_t>(StateSize() * sizeof(float)),
                             .scratch_size = static_cast<uint32_t>(scratch_size),
                             .layout = joint_count});
}

Status FullBodyIk::Fits(const Skeleton&, Span<const int> joints) const {
  for (size_t i = 0; i < joints_.size(); ++i) {
    for (size_t other = 0; other < i; ++other) {
      if (joints[other] == joints[i])
        return {StatusCode::kMismatch, "a full_body_ik lists a joint twice"};
    }
  }
  return {};
}

void FullBodyIk::Apply(const Correction& c) const {
  ScratchArrays scratch(c.scratch);
  const Span<IkJoint> joints = scratch.Take<IkJoint>(joints_.size());
  for (size_t i = 0; i < joints.size(); ++i) {
    joints[i] = joints_[i].limits;
    joints[i].joint = c.joints[i];
  }
  const Span<IkEffector> effectors = scratch.Take<IkEffector>(effectors_.size());
  for (size_t i = 0; i < effectors.size(); ++i) {
    const EffectorRecord& record = effectors_[i];
    const int joint = c.joints[joints.size() + i];
    effectors[i] = {.joint = joint,
                    .target = c.Point(record.target),
                    .weight = Clamp(c.Number(record.weight), 0, 1),
                    .rotation = RotationFor(record, joint, c),
                    .rotation_weight = Clamp(c.Number(record.rotation_weight), 0, 1),
                    .is_anchor = record.is_anchor != 0};
  }
  static_cast<void>(FullBodyIkJob{.body = c.body,
                                  .joints = joints,
                                  .effectors = effectors,
                                  .weight = c.weight,
                                  .iterations = iterations_,
                                  .state = {&c.state<float>(), StateSize()},
                                  .step = c.step,
                                  .scratch = scratch.rest()}
                        .Run());
}

}  // namespace sinew::internal
