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

SINEW_SIMD_INLINE Transform LocalOf(const RetargetLink& link, const float* pose) {
  if (link.channel < 0) return link.rest;
  return ReadTransform(pose + TransformOffset(static_cast<size_t>(link.channel)));
}

void Travel(const RetargeterTables& tables, const float* source, float* output) {
  const RetargetLink* links = tables.links.data();
  for (const RetargetTravel& travel : tables.travels) {
    Float3 point = travel.point;
    for (const RetargetLink& link : Span(links, travel.link_count)) {
      point = sinew::TransformPoint(LocalOf(link, source), point);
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

// How far the lower foot is above the floor. Only heights matter, so only each joint's row of Y is
// worked out, and not its whole matrix.
float LiftOf(Span<const RetargetLegLink> links, const float* pose) {
  constexpr float kFarthest = 1e9f;
  float lift = kFarthest, height = 0;
  Float3 up;
  for (const RetargetLegLink& link : links) {
    if (link.is_root != 0) {
      height = 0;
      up = {0, 1, 0};
    }
    const Transform local = LocalOf(link.joint, pose);
    height += sinew::Dot(up, local.translation);
    up = sinew::Rotate(sinew::Conjugate(local.rotation), up) * local.scale;
    lift = sinew::Clamp(height - link.standing, -kFarthest, lift);
  }
  return lift;
}

// Nothing within the slack, and all of it from twice that.
float BeyondSlack(float distance, float slack) {
  return sinew::Clamp(2 * (distance - slack), 0, distance);
}

// It lets go as the feet leave the floor, since a body that lies or flies is not held up by them.
void Stand(const RetargetFooting& footing, Span<const RetargetLegLink> links, const float* source,
           float* output) {
  constexpr float kHolds = 0.1f, kLetsGo = 0.4f;  // In lengths of a leg.
  const float lift = LiftOf(links.first(footing.source_links), source);
  const float is = LiftOf(links.subspan(footing.source_links), output);
  const float wanted =
      lift < 0 ? -BeyondSlack(-lift, footing.slack_below) : BeyondSlack(lift, footing.slack_above);
  const float hold =
      sinew::Clamp((kLetsGo - sinew::Abs(lift) / footing.leg_length) / (kLetsGo - kHolds), 0, 1);
  const Float3 shift = footing.up * ((wanted * footing.scale - is) * hold);
  float* translation = output + TransformOffset(footing.channel, kTranslationRow);
  translation[0] += shift.x;
  translation[kBlockLanes] += shift.y;
  translation[2 * kBlockLanes] += shift.z;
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
  if (!tables.footings.empty()) Stand(tables.footings[0], tables.leg_links, from, to);
  for (const RetargetValue& value : tables.values) {
    to[ValuesOffset(shape.transform_count) + value.output] =
        from[ValuesOffset(source.shape().transform_count) + value.input];
  }
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
