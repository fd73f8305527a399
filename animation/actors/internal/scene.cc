#include "sinew/animation/actors/internal/scene.h"

#include <stddef.h>

#include "sinew/animation/internal/ranges.h"
#include "sinew/base/math/scalar.h"

namespace sinew::internal {
namespace {

bool AreSound(Span<const double> numbers) {
  for (const double number : numbers) {
    if (!(Abs(number) <= kLargestNumber)) return false;
  }
  return true;
}

bool HasUnitLength(Span<const double> numbers) {
  double square = 0;
  for (const double number : numbers) square += number * number;
  return Abs(square - 1) < 1e-3;
}

}  // namespace

bool Scene::IsSound(const Cue& cue) const {
  const bool has_timer = cue.source == Source::kTimer || cue.source == Source::kRandom;
  return cue.source <= Source::kEvent && cue.other < roles_.size() &&
         cue.every >= (has_timer ? 1 : 0) && cue.every <= kLongestTime && cue.chance >= 0 &&
         cue.chance <= 1 && AreSound(cue.scale) && AreSound(cue.offset) && IsTime(cue.smoothing) &&
         IsConditionRange(cue.first_condition, cue.condition_count, conditions_.size());
}

Status Scene::Load(AssetReader& reader) {
  uint32_t reference_count = 0, role_count = 0, cue_count = 0, condition_count = 0;
  uint32_t transformation_count = 0;
  reader >> reference_count >> role_count >> cue_count >> condition_count >> transformation_count;
  const Span<const AssetId> ids = reader.Array<AssetId>(reference_count);
  const Span<const NameHash> types = reader.Array<NameHash>(reference_count);
  roles_ = reader.Array<Role>(role_count);
  cues_ = reader.Array<Cue>(cue_count);
  conditions_ = reader.Array<Condition>(condition_count);
  transformations_ = reader.Array<AssetId>(transformation_count);
  SINEW_RETURN_IF_ERROR(reader.status());
  for (size_t i = 0; i < ids.size(); ++i) reader.Resolve(ids[i], types[i]);
  SINEW_RETURN_IF_ERROR(reader.status());

  bool is_sound = true;
  uint64_t cues_used = 0;
  for (const Role& role : roles_) {
    is_sound &= AreSound(role.position) && HasUnitLength(role.rotation) &&
                role.cue_count <= kMaxCues && role.first_transformation <= transformation_count &&
                role.transformation_count <= transformation_count - role.first_transformation;
    cues_used += role.cue_count;
  }
  for (const Cue& cue : cues_) is_sound &= IsSound(cue);
  for (const Condition& condition : conditions_) is_sound &= condition.IsSound();
  if (!is_sound || cues_used != cues_.size()) return {StatusCode::kCorrupt, "a scene is damaged"};
  return {};
}

}  // namespace sinew::internal
