#include "sinew/animation/transformations/corrector.h"

#include "sinew/animation/jobs/internal/joint_edits.h"

namespace sinew::internal {

static_assert(kLargestNumber <= kFarthestPoint, "the jobs must take any parameter");

bool AreWithinRange(const double (&numbers)[3]) {
  return Abs(numbers[0]) <= kFarthestPoint && Abs(numbers[1]) <= kFarthestPoint &&
         Abs(numbers[2]) <= kFarthestPoint;
}

bool VectorValue::IsSound(size_t parameter_count) const {
  return parameter == kNone ? AreWithinRange(constant) : parameter < parameter_count;
}

float Correction::Number(const Value& value) const {
  if (value.parameter == kNone) return static_cast<float>(value.constant);
  return parameters[parameter_indices[value.parameter]].value.x;
}

Float3 Correction::Direction(const VectorValue& value) const {
  const Float3 v = value.parameter == kNone ? ToFloat3(value.constant)
                                            : parameters[parameter_indices[value.parameter]].value;
  return value.is_in_world != 0 ? Confined(FromWorld(v)) : v;
}

Float3 Correction::Point(const VectorValue& value) const {
  if (value.is_in_world == 0) return Direction(value);
  double at[3] = {value.constant[0], value.constant[1], value.constant[2]};
  if (value.parameter != kNone) {
    const Float3 v = parameters[parameter_indices[value.parameter]].value;
    at[0] = v.x;
    at[1] = v.y;
    at[2] = v.z;
  }
  return Confined(
      FromWorld(Confined(ToFloat3({at[0] - location.x, at[1] - location.y, at[2] - location.z}))));
}

void Corrector::ReadStart(AssetReader& reader) {
  uint32_t joint_count = 0, parameter_count = 0;
  reader >> joint_count >> parameter_count;
  joint_names_ = reader.Array<NameHash>(joint_count);
  parameters_ = reader.Array<NameHash>(parameter_count);
  weight_ = &ReadRecord<Value>(reader);
}

void Corrector::ApplyInPart(const Correction& correction) const {
  __builtin_memset(correction.state_bytes, 0, needs_.state_size);
}

Status Corrector::Finish(AssetReader& reader, bool is_sound, const Needs& needs) {
  SINEW_RETURN_IF_ERROR(reader.status());
  if (!is_sound || !IsValue(*weight_) || joint_names_.size() > kMaxJoints ||
      parameters_.size() > kMaxParameters ||
      needs.ground_count > Min<size_t>(kMaxGrounds, joint_names_.size())) {
    return {StatusCode::kCorrupt, "a transformation is damaged"};
  }
  needs_ = needs;
  for (const NameHash name : joint_names_) needs_.layout = Mixed(needs_.layout, name);
  return {};
}

}  // namespace sinew::internal
