#include "sinew/animation/controllers/blend.h"

#include <stddef.h>

#include "sinew/animation/jobs/internal/blend_weights.h"

namespace sinew::internal {

Status Blender::Load(AssetReader& reader) {
  ReadStart(reader);
  record_ = &ReadRecord<Record>(reader);
  bool is_sound = !children().empty() && children().size() <= SyncGroup::kMaxChildren;
  if (record_->geometry == kNone) {
    values_ = reader.Array<Value>(children().size());
    for (const Value& value : values_) is_sound &= IsValue(value);
  } else {
    points_ = reader.Array<Float2>(children().size());
    is_sound = is_sound && record_->geometry <= UINT8_MAX &&
               Abs(record_->period) <= kLargestNumber && HasSoundPoints(WeightsJob()) &&
               IsValue(record_->x) && IsValue(record_->y);
  }
  return Finish<Blender>(reader, is_sound, {.state_size = SizeWithWeights<State>()});
}

BlendWeightsJob Blender::WeightsJob() const {
  return {.points = points_,
          .geometry = static_cast<BlendGeometry>(record_->geometry),
          .period = static_cast<float>(record_->period)};
}

SyncGroup Blender::GroupOf(Use use) const {
  return {use, use.weights<State>(), (record_->flags & Record::kSyncs) != 0 ? ~uint64_t{0} : 0,
          (record_->flags & Record::kOnlyHeaviestIsHeard) != 0};
}

void Blender::NormalizeValues(Use use, Span<float> weights) const {
  float total = 0;
  for (size_t i = 0; i < weights.size(); ++i) {
    weights[i] = Max(0.f, values_[i].In(use));
    total += weights[i];
  }
  if (total == 0) total = weights[0] = 1;
  for (float& weight : weights) weight /= total;
}

void Blender::Weigh(Use use) const {
  const Span<float> weights = use.weights<State>();
  if (values_.empty()) {
    BlendWeightsJob job = WeightsJob();
    job.position = {record_->x.In(use), record_->y.In(use)};
    job.weights = weights;
    FindBlendWeights(job);
  } else {
    NormalizeValues(use, weights);
  }
  if (extent().depth == 2) return;  // Clips have nothing to weigh.
  for (size_t i = 0; i < weights.size(); ++i) {
    if (weights[i] > 0) use.child(i).Weigh();
  }
}

void Blender::Reset(Use use) const {
  Composite::Reset(use);
  Weigh(use);
  const SyncGroup group = GroupOf(use);
  const Phase start = group.PhaseAtStart(group.segments());
  use.state<State>() = {start, start};
  group.Place(start);
}

Motion Blender::Advance(Use use, const Step& step) const {
  Weigh(use);
  return GroupOf(use).Advance(use.state<State>().phase, step);
}

Travel Blender::Follow(Use use, const Step& step, const Stride& stride) const {
  use.state<State>().phase = {stride.segment, stride.to};
  return GroupOf(use).Follow(step, stride);
}

Motion Blender::Velocity(Use use) const {
  const Span<float> weights = use.weights<State>();
  Motion sum;
  for (size_t i = 0; i < weights.size(); ++i) sum = sum + use.child(i).Velocity() * weights[i];
  return sum;
}

Progress Blender::GetProgress(Use use) const {
  const SyncGroup group = GroupOf(use);
  const Gait& gait = group.gait();
  if (!group.has_pace()) return use.child(group.heaviest()).GetProgress();
  const State& state = use.state<State>();
  // The extra ticks make sure that rounding never stops a clamped clip short of its end.
  return {RoundToTicks(group.TimeAt(state.phase) - group.TimeAt(state.start)),
          RoundToTicks(group.TimeAt({group.segments(), 0}) + (gait.loops ? 0 : 2)), gait.loops};
}

void Blender::Mix(Use use, Mixer& mixer) const {
  const Span<float> weights = use.weights<State>();
  for (size_t i = 0; i < weights.size(); ++i) mixer.Average(use.child(i), weights[i]);
}

bool Blender::IsSound(Use use) const {
  const State& state = use.state<State>();
  return internal::IsSound(state.phase) && internal::IsSound(state.start) &&
         AreWeights(use.weights<State>());
}

}  // namespace sinew::internal
