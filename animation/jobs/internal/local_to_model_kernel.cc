#include "sinew/animation/jobs/internal/local_to_model_kernel.h"

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/skeleton_format.h"
#include "sinew/animation/internal/soa_pose.h"
#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/quad_matrix.h"
#include "sinew/base/simd/soa.h"

// A pose is in channel order, which has nothing to do with the hierarchy. So the first pass makes
// local matrices a vector at a time and parks each in its joint's place in the output, and the
// second walks the hierarchy and replaces them. Neither needs scratch memory or a gather.

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

constexpr Matrix kIdentity;

// Turns four rows into four columns, within each group of four lanes.
SINEW_SIMD_INLINE void Transpose(Floats a, Floats b, Floats c, Floats d, Floats (&columns)[4]) {
  const hn::Repartition<uint64_t, FloatTag> pairs;
  const auto ab_low = hn::BitCast(pairs, hn::InterleaveLower(kFloats, a, b));
  const auto cd_low = hn::BitCast(pairs, hn::InterleaveLower(kFloats, c, d));
  const auto ab_high = hn::BitCast(pairs, hn::InterleaveUpper(kFloats, a, b));
  const auto cd_high = hn::BitCast(pairs, hn::InterleaveUpper(kFloats, c, d));
  columns[0] = hn::BitCast(kFloats, hn::InterleaveLower(pairs, ab_low, cd_low));
  columns[1] = hn::BitCast(kFloats, hn::InterleaveUpper(pairs, ab_low, cd_low));
  columns[2] = hn::BitCast(kFloats, hn::InterleaveLower(pairs, ab_high, cd_high));
  columns[3] = hn::BitCast(kFloats, hn::InterleaveUpper(pairs, ab_high, cd_high));
}

// Stores each lane of the four rows as the quad number `quad` of that lane's matrix.
template <int kGroup = 0>
SINEW_SIMD_INLINE void StoreQuads(const Floats (&columns)[4], float* const* matrices, size_t quad) {
#pragma GCC unroll 4
  for (size_t i = 0; i < 4; ++i) {
    hn::Store(hn::ExtractBlock<kGroup>(columns[i]), kQuad, matrices[4 * kGroup + i] + 4 * quad);
  }
  if constexpr (4 * (kGroup + 1) < kLanes) StoreQuads<kGroup + 1>(columns, matrices, quad);
}

// A parked matrix is three quads: each axis, with one coordinate of the translation after it.
void ParkLocalMatrices(const float* pose, const uint16_t* joints, size_t count, Matrix* output) {
  alignas(16) float unused[12];
  for (size_t first = 0; first < count; first += kLanes) {
    const SoaMatrix m = ToMatrix(LoadTransform(pose + TransformOffset(first)));
    float* matrices[kLanes];
#pragma GCC unroll 16
    for (size_t lane = 0; lane < kLanes; ++lane) {
      const size_t joint = joints[first + lane];
      matrices[lane] = joint == kNoIndex ? unused : reinterpret_cast<float*>(output + joint);
    }
    Floats columns[4];
    Transpose(m.x.x, m.x.y, m.x.z, m.translation.x, columns);
    StoreQuads(columns, matrices, 0);
    Transpose(m.y.x, m.y.y, m.y.z, m.translation.y, columns);
    StoreQuads(columns, matrices, 1);
    Transpose(m.z.x, m.z.y, m.z.z, m.translation.z, columns);
    StoreQuads(columns, matrices, 2);
  }
}

SINEW_SIMD_INLINE QuadMatrix TimesParked(const QuadMatrix& parent, const Matrix& parked) {
  const QuadMatrix local = LoadMatrix(parked);
  return {TransformVector(parent, local.x), TransformVector(parent, local.y),
          TransformVector(parent, local.z),
          TransformVector(parent, hn::Broadcast<3>(local.x), hn::Broadcast<3>(local.y),
                          hn::Broadcast<3>(local.z)) +
              parent.translation};
}

SINEW_SIMD_INLINE QuadMatrix Scaled(const QuadMatrix& m, const Float3& scale) {
  return {m.x * hn::Set(kQuad, scale.x), m.y * hn::Set(kQuad, scale.y),
          m.z * hn::Set(kQuad, scale.z), m.translation};
}

void UpdateAll(const LocalToModelJob& job, const Matrix& root) {
  const SkeletonTables& tables = SkeletonTables::Of(*job.skeleton);
  Matrix* output = job.output.data();
  const Float3* scales = job.joint_scales.empty() ? nullptr : job.joint_scales.data();
  QuadMatrix model = LoadMatrix(root);

  ParkLocalMatrices(PoseAccess::Data(job.pose), tables.joint_of_channel,
                    job.pose.shape().transform_count, output);
  if (tables.resting_count > 0) {
    ParkLocalMatrices(tables.resting_pose, tables.joint_of_resting, tables.resting_count, output);
  }

  // The walk is depth-first, so the parent is usually the last joint, and still in registers.
  size_t last = kNoIndex;
  for (const WalkStep step : Span(tables.steps, tables.joint_count)) {
    if (step.parent != last)
      model = LoadMatrix(step.parent == kNoIndex ? root : output[step.parent]);
    model = TimesParked(model, output[step.joint]);
    if (scales != nullptr) model = Scaled(model, scales[step.joint]);
    StoreMatrix(model, output[step.joint]);
    last = step.joint;
  }
}

// Takes one joint at a time, so that the cost follows the size of the part.
void UpdatePart(const LocalToModelJob& job, const Matrix& root) {
  const SkeletonTables& tables = SkeletonTables::Of(*job.skeleton);
  size_t index = job.from == kNoJoint ? 0 : tables.joints[job.from].step;
  size_t end = job.from == kNoJoint ? tables.joint_count : tables.joints[job.from].end_step;
  if (job.to != kNoJoint) end = tables.joints[job.to].step + size_t{1};

  while (index < end) {
    const WalkStep step = tables.steps[index];
    const JointRecord& joint = tables.joints[step.joint];
    if (job.to != kNoJoint && !joint.Holds(tables.joints[job.to])) {
      index = joint.end_step;
      continue;
    }
    const float* lane = joint.channel == kNoIndex
                            ? tables.resting_pose + TransformOffset(joint.resting)
                            : PoseAccess::Data(job.pose) + TransformOffset(joint.channel);
    const SoaMatrix local = ToMatrix(Splat(ReadTransform(lane)));
    const QuadMatrix parent = LoadMatrix(step.parent == kNoIndex ? root : job.output[step.parent]);
    const auto times = [&parent](const SoaFloat3& v) {
      return TransformVector(parent, hn::ExtractBlock<0>(v.x), hn::ExtractBlock<0>(v.y),
                             hn::ExtractBlock<0>(v.z));
    };
    QuadMatrix model = {times(local.x), times(local.y), times(local.z),
                        times(local.translation) + parent.translation};
    if (!job.joint_scales.empty()) model = Scaled(model, job.joint_scales[step.joint]);
    StoreMatrix(model, job.output[step.joint]);
    ++index;
  }
}

}  // namespace

void LocalToModel(const LocalToModelJob& job) {
  // A copy, as the root may be one of the matrices that are about to change.
  const Matrix root = job.root != nullptr ? *job.root : kIdentity;
  if (job.from == kNoJoint && job.to == kNoJoint) {
    UpdateAll(job, root);
  } else {
    UpdatePart(job, root);
  }
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
