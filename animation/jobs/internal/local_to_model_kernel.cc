#include "sinew/animation/jobs/internal/local_to_model_kernel.h"

#include <stddef.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/skeleton_format.h"
#include "sinew/animation/internal/soa_pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/quad_matrix.h"
#include "sinew/base/simd/soa.h"

// A pose is in channel order, which has nothing to do with the hierarchy. So the first pass makes
// local matrices, a vector at a time, and the second walks the hierarchy, a joint at a time. It
// needs each local number in all four lanes, which a load gives, so nothing is ever transposed.

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

constexpr Matrix kIdentity;

// One column of every local matrix. The rows have a fixed length, so one address finds a lane's
// numbers in all of them.
template <size_t kMaxLanes>
struct alignas(64) ColumnRows {
  [[gnu::always_inline]] void Store(size_t lane, const SoaFloat3& column) {
    StoreFloats(column.x, x + lane);
    StoreFloats(column.y, y + lane);
    StoreFloats(column.z, z + lane);
  }
  [[gnu::always_inline]] Quad TransformedBy(const QuadMatrix& m, size_t lane) const {
    return TransformVector(m, hn::Set(kQuad, x[lane]), hn::Set(kQuad, y[lane]),
                           hn::Set(kQuad, z[lane]));
  }

  float x[kMaxLanes], y[kMaxLanes], z[kMaxLanes];
};

template <size_t kMaxLanes>
struct LocalMatrices {
  [[gnu::noinline]] void Make(size_t first_lane, const float* pose, size_t count) {
    for (size_t i = 0; i < count; i += kLanes) {
      const SoaMatrix local = ToMatrix(LoadTransform(pose + TransformOffset(i)));
      x.Store(first_lane + i, local.x);
      y.Store(first_lane + i, local.y);
      z.Store(first_lane + i, local.z);
      translation.Store(first_lane + i, local.translation);
    }
  }
  [[gnu::always_inline]] QuadMatrix Under(const QuadMatrix& parent, size_t lane) const {
    return {x.TransformedBy(parent, lane), y.TransformedBy(parent, lane),
            z.TransformedBy(parent, lane),
            translation.TransformedBy(parent, lane) + parent.translation};
  }

  ColumnRows<kMaxLanes> x, y, z, translation;
};

SINEW_SIMD_INLINE QuadMatrix Scaled(const QuadMatrix& m, const Float3& scale) {
  return {m.x * hn::Set(kQuad, scale.x), m.y * hn::Set(kQuad, scale.y),
          m.z * hn::Set(kQuad, scale.z), m.translation};
}

template <size_t kMaxLanes>
[[gnu::noinline]] void UpdateAll(const LocalToModelJob& job, Span<const WalkStep> steps,
                                 const Matrix& root) {
  const SkeletonTables& tables = SkeletonTables::Of(*job.skeleton);
  LocalMatrices<kMaxLanes> locals;
  locals.Make(0, PoseAccess::Data(job.pose), job.pose.shape().transform_count);
  if (tables.resting_count > 0) {
    locals.Make(tables.first_resting_lane, tables.resting_pose, tables.resting_count);
  }

  Matrix* output = job.output.data();
  const Span<const Float3> scales = job.joint_scales;
  // The walk is depth-first, so the parent is usually the last joint, and still in registers.
  QuadMatrix model = LoadMatrix(root);
  size_t last = kNoIndex;
  for (const WalkStep& step : steps) {
    if (step.parent != last) {
      model = LoadMatrix(step.parent == kNoIndex ? root : output[step.parent]);
    }
    last = step.joint;
    model = locals.Under(model, step.lane);
    if (!scales.empty()) [[unlikely]] {
      model = Scaled(model, scales[last]);
    }
    StoreMatrix(model, output[last]);
  }
}

// The same arithmetic with no scratch memory, at a cost that follows the number of joints updated.
[[gnu::noinline]] void UpdateOneByOne(const LocalToModelJob& job, Span<const WalkStep> steps,
                                      const Matrix& root) {
  const SkeletonTables& tables = SkeletonTables::Of(*job.skeleton);
  size_t index = job.from == kNoJoint ? 0 : tables.joints[job.from].step;
  size_t end = job.from == kNoJoint ? steps.size() : tables.joints[job.from].end_step;
  if (job.to != kNoJoint) end = tables.joints[job.to].step + size_t{1};

  while (index < end) {
    const WalkStep step = steps[index];
    if (job.to != kNoJoint && !tables.joints[step.joint].Holds(tables.joints[job.to])) {
      index = tables.joints[step.joint].end_step;
      continue;
    }
    const Transform transform = ReadTransform(tables.Lane(step, PoseAccess::Data(job.pose)));
    const SoaMatrix local = ToMatrix(Splat(transform));
    const QuadMatrix parent = LoadMatrix(step.parent == kNoIndex ? root : job.output[step.parent]);
    const auto times = [&parent](const SoaFloat3& v) {
      return TransformVector(parent, hn::ResizeBitCast(kQuad, v.x), hn::ResizeBitCast(kQuad, v.y),
                             hn::ResizeBitCast(kQuad, v.z));
    };
    QuadMatrix model = {times(local.x), times(local.y), times(local.z),
                        times(local.translation) + parent.translation};
    if (!job.joint_scales.empty()) model = Scaled(model, job.joint_scales[step.joint]);
    StoreMatrix(model, job.output[step.joint]);
    ++index;
  }
}

}  // namespace

void LocalToModel(const LocalToModelJob& job, Span<const WalkStep> steps) {
  // A copy, as the root may be one of the matrices that are about to change.
  const Matrix root = job.root != nullptr ? *job.root : kIdentity;
  const SkeletonTables& tables = SkeletonTables::Of(*job.skeleton);
  const size_t lanes = size_t{tables.first_resting_lane} + tables.resting_count;

  // Two sizes, so that a small skeleton takes 3 KB of stack and not 19.
  constexpr size_t kFewLanes = 64, kManyLanes = 400;
  if (job.from != kNoJoint || job.to != kNoJoint || lanes > kManyLanes) {
    UpdateOneByOne(job, steps, root);
  } else if (lanes > kFewLanes) {
    UpdateAll<kManyLanes>(job, steps, root);
  } else {
    UpdateAll<kFewLanes>(job, steps, root);
  }
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
