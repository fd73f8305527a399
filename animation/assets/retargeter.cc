#include "sinew/animation/assets/retargeter.h"

#include <stddef.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/skeleton_format.h"
#include "sinew/base/math/scalar.h"
#include "sinew/partitions/asset_reader.h"

namespace sinew {
namespace internal {
namespace {

bool IsSound(float number) { return Abs(number) <= 1e9f; }
bool IsSound(Float3 v) { return IsSound(v.x) && IsSound(v.y) && IsSound(v.z); }
bool IsSound(Quaternion q) { return Abs(Dot(q, q) - 1) < 1e-3f; }
bool IsSound(const Transform& t) {
  return IsSound(t.translation) && IsSound(t.rotation) && IsSound(t.scale);
}
bool IsSound(const RotationRows& rows, size_t lane) {
  return IsSound(Quaternion{rows[0][lane], rows[1][lane], rows[2][lane], rows[3][lane]});
}

bool IsSound(const ConstPose& pose) {
  const PoseShape& shape = pose.shape();
  for (int i = 0; i < shape.channel_count(); ++i) {
    if (i < shape.transform_count ? !IsSound(pose.GetTransform(i)) : !IsFinite(pose.GetValue(i))) {
      return false;
    }
  }
  return true;
}

bool IsTransformOffset(uint32_t offset, const PoseShape& shape) {
  const size_t block = offset / kBlockFloats, lane = offset % kBlockFloats;
  return lane < kBlockLanes && block * kBlockLanes + lane < shape.transform_count;
}

bool AreProductsSound(const RetargeterTables& tables, const PoseShape& source) {
  Span<const RetargetFactor> factors = tables.factors;
  for (const RetargetBatch& batch : tables.batches) {
    const uint32_t longest = batch.lengths[0];
    if (longest > factors.size()) return false;
    for (size_t lane = 0; lane < kBlockLanes; ++lane) {
      if (lane > 0 && batch.lengths[lane] > batch.lengths[lane - 1]) return false;
      if (!IsTransformOffset(batch.outputs[lane], tables.base.shape())) return false;
      if (!IsSound(batch.first, lane)) return false;
      for (size_t i = 0; i < longest; ++i) {
        const RetargetFactor& factor = factors[i];
        if (Abs(factor.signs[lane]) != (i < batch.lengths[lane] ? 1.0f : 0.0f) ||
            !IsTransformOffset(static_cast<uint32_t>(factor.inputs[lane]), source) ||
            !IsSound(factor.after, lane)) {
          return false;
        }
      }
    }
    factors = factors.subspan(longest);
  }
  return factors.empty();
}

bool AreTravelsAndValuesSound(const RetargeterTables& tables, const PoseShape& source) {
  const PoseShape& target = tables.base.shape();
  bool is_sound = true;
  uint64_t links_used = 0;
  for (const RetargetTravel& travel : tables.travels) {
    is_sound &= travel.channel < target.transform_count && IsSound(travel.point) &&
                IsSound(travel.x) && IsSound(travel.y) && IsSound(travel.z) &&
                IsSound(travel.shift);
    links_used += travel.link_count;
  }
  for (const RetargetLink& link : tables.links) {
    is_sound &= link.channel >= -1 && link.channel < source.transform_count && IsSound(link.rest);
  }
  for (const RetargetValue& value : tables.values) {
    is_sound &= value.input < source.value_count && value.output < target.value_count;
  }
  return is_sound && links_used == tables.links.size();
}

bool IsFootingSound(const RetargeterTables& tables, const PoseShape& source) {
  const PoseShape& target = tables.base.shape();
  bool is_sound = tables.footings.size() <= 1;
  for (const RetargetFooting& footing : tables.footings) {
    is_sound &= footing.channel < target.transform_count && IsSound(footing.up);
    const float sizes[] = {footing.scale, footing.leg_length, footing.slack_above,
                           footing.slack_below};
    for (const float size : sizes) is_sound &= size >= 0 && IsSound(size);
  }
  for (const RetargetLegStep& step : tables.leg_steps) {
    for (size_t leg = 0; leg < RetargetLegStep::kLegs; ++leg) {
      is_sound &= IsTransformOffset(step.inputs[leg], leg < 2 ? source : target) &&
                  (step.moves[leg] == 0 || step.moves[leg] == 1) && IsSound(step.standing[leg]);
      for (const auto& row : step.rest) is_sound &= IsSound(row[leg]);
    }
  }
  return is_sound;
}

ConstPose ReadPose(AssetReader& reader, const PoseShape& shape) {
  const size_t floats = PoseFloats(shape.transform_count, shape.value_count);
  return PoseAccess::View(
      shape, reinterpret_cast<const float*>(reader.Array<PoseQuad>(floats / 4).data()));
}

}  // namespace
}  // namespace internal

Status Retargeter::Load(AssetReader& reader) {
  PoseShape source, target;
  uint32_t batches = 0, factors = 0, travels = 0, links = 0;
  uint32_t footings = 0, leg_steps = 0, values = 0;
  reader >> source.channels_hash >> source.transform_count >> source.value_count;
  reader >> target.channels_hash >> target.transform_count >> target.value_count;
  reader >> scale_ >> batches >> factors >> travels >> links >> footings >> leg_steps >> values;
  tables_.batches = reader.Array<internal::RetargetBatch>(batches);
  tables_.factors = reader.Array<internal::RetargetFactor>(factors);
  tables_.travels = reader.Array<internal::RetargetTravel>(travels);
  tables_.links = reader.Array<internal::RetargetLink>(links);
  tables_.footings = reader.Array<internal::RetargetFooting>(footings);
  tables_.leg_steps = reader.Array<internal::RetargetLegStep>(leg_steps);
  tables_.values = reader.Array<internal::RetargetValue>(values);
  source_rest_pose_ = internal::ReadPose(reader, source);
  tables_.base = internal::ReadPose(reader, target);
  SINEW_RETURN_IF_ERROR(reader.status());

  if (!(scale_ > 0 && scale_ <= 1e6f) || !internal::IsSound(source_rest_pose_) ||
      !internal::IsSound(tables_.base) || !internal::AreProductsSound(tables_, source) ||
      !internal::AreTravelsAndValuesSound(tables_, source) ||
      !internal::IsFootingSound(tables_, source)) {
    return {StatusCode::kCorrupt, "a retargeter is damaged"};
  }
  return {};
}

}  // namespace sinew
