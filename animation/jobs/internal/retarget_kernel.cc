#include "sinew/animation/jobs/internal/retarget_kernel.h"

#include <stddef.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/soa_pose.h"
#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/soa.h"

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

SINEW_SIMD_INLINE SoaQuaternion GatherRotations(const float* pose, const int32_t* offsets) {
  const auto indices = hn::LoadU(hn::RebindToSigned<FloatTag>(), offsets);
  return {hn::GatherIndex(kFloats, pose, indices),
          hn::GatherIndex(kFloats, pose + kBlockLanes, indices),
          hn::GatherIndex(kFloats, pose + 2 * kBlockLanes, indices),
          hn::GatherIndex(kFloats, pose + 3 * kBlockLanes, indices)};
}

SINEW_SIMD_INLINE SoaQuaternion Product(const RetargetBatch& batch, const RetargetFactor* factors,
                                        size_t lane, const float* source) {
  SoaQuaternion product = LoadRotation(batch.first[0] + lane);
  for (const RetargetFactor& factor : Span(factors, batch.lengths[lane])) {
    const Floats sign = LoadFloats(factor.signs + lane);
    SoaQuaternion rotation = GatherRotations(source, factor.inputs + lane);
    rotation.w = rotation.w * sign;
    const SoaQuaternion longer = product * rotation * LoadRotation(factor.after[0] + lane);
    product = Select(hn::Eq(sign, Splat(0)), product, longer);
  }
  return product;
}

void Turn(const RetargeterTables& tables, const float* source, float* output) {
  const RetargetFactor* factors = tables.factors.data();
  for (const RetargetBatch& batch : tables.batches) {
    alignas(64) RotationRows products;
    for (size_t lane = 0; lane < kBlockLanes && batch.lengths[lane] != 0; lane += kLanes) {
      StoreRotation(Product(batch, factors, lane, source), products[0] + lane);
    }
    for (size_t lane = 0; lane < kBlockLanes && batch.lengths[lane] != 0; ++lane) {
      float* rotation = output + batch.outputs[lane];
      for (size_t row = 0; row < 4; ++row) rotation[row * kBlockLanes] = products[row][lane];
    }
    factors += batch.lengths[0];
  }
}

void Travel(const RetargeterTables& tables, const float* source, float* output) {
  const RetargetLink* links = tables.links.data();
  for (const RetargetTravel& travel : tables.travels) {
    Float3 point = travel.point;
    for (const RetargetLink& link : Span(links, travel.link_count)) {
      point = sinew::TransformPoint(
          link.channel < 0
              ? link.rest
              : ReadTransform(source + TransformOffset(static_cast<size_t>(link.channel))),
          point);
    }
    links += travel.link_count;
    float* translation = output + TransformOffset(travel.channel, kTranslationRow);
    const auto row = [&](float Float3::* axis) {
      return travel.x.*axis * point.x + travel.y.*axis * point.y + travel.z.*axis * point.z +
             travel.shift.*axis;
    };
    translation[0] = row(&Float3::x);
    translation[kBlockLanes] = row(&Float3::y);
    translation[2 * kBlockLanes] = row(&Float3::z);
  }
}

}  // namespace

void Retarget(const RetargeterTables& tables, const ConstPose& source, const Pose& output) {
  const float* from = PoseAccess::Data(source);
  float* to = PoseAccess::MutableData(output);
  const PoseShape& shape = output.shape();
  __builtin_memcpy(to, PoseAccess::Data(tables.base),
                   PoseFloats(shape.transform_count, shape.value_count) * sizeof(float));
  Turn(tables, from, to);
  Travel(tables, from, to);
  for (const RetargetValue& value : tables.values) {
    to[ValuesOffset(shape.transform_count) + value.output] =
        from[ValuesOffset(source.shape().transform_count) + value.input];
  }
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
