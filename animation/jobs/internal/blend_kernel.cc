#include "sinew/animation/jobs/internal/blend_kernel.h"

#include <stddef.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/soa_pose.h"
#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/soa.h"

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

// The two kinds of channel. Each says where a vector of them lies, and how they mix.

struct Transforms {
  using Value = SoaTransform;

  size_t first_channel() const { return 0; }
  size_t count() const { return shape.transform_count; }
  size_t Offset(size_t index) const { return TransformOffset(index); }

  [[gnu::always_inline]] static Value Load(const float* from) { return LoadTransform(from); }
  [[gnu::always_inline]] static void Store(const Value& t, float* to) { StoreTransform(t, to); }

  [[gnu::always_inline]] static Value Start(const Value& t, Floats share) {
    return {t.translation * share, t.rotation * share, t.scale * share};
  }
  [[gnu::always_inline]] static Value Add(const Value& sum, const Value& t, Floats share) {
    return {sum.translation + t.translation * share, AddShortWay(sum.rotation, t.rotation, share),
            sum.scale + t.scale * share};
  }
  [[gnu::always_inline]] static Value Finish(const Value& sum) {
    return {sum.translation, Normalize(sum.rotation), sum.scale};
  }

  [[gnu::always_inline]] static Value Apply(const Value& base, const Value& delta, Floats weight) {
    // The delta is mixed with identity. One normalization then serves that and the product.
    const Floats keep = Splat(1) - weight;
    SoaQuaternion turn = delta.rotation * FlipSign(weight, delta.rotation.w);
    turn.w = turn.w + keep;
    return {base.translation + delta.translation * weight, Normalize(base.rotation * turn),
            base.scale * (delta.scale * weight + SoaFloat3{keep, keep, keep})};
  }

  PoseShape shape;
};

struct Values {
  using Value = Floats;

  size_t first_channel() const { return shape.transform_count; }
  size_t count() const { return shape.value_count; }
  size_t Offset(size_t index) const { return ValuesOffset(shape.transform_count) + index; }

  static Value Load(const float* from) { return LoadFloats(from); }
  static void Store(Value value, float* to) { StoreFloats(value, to); }

  static Value Start(Value value, Floats share) { return value * share; }
  static Value Add(Value sum, Value value, Floats share) { return sum + value * share; }
  static Value Finish(Value sum) { return sum; }

  static Value Apply(Value base, Value delta, Floats weight) { return base + delta * weight; }

  PoseShape shape;
};

// A pose with the same share of every channel.
struct Source {
  const float* pose;
  float share;
};

// The usual case: the shares are worked out once.
template <typename Kind>
[[gnu::always_inline]] inline void MixEvenly(Kind kind, const Source* sources, size_t source_count,
                                             float* output) {
  for (size_t index = 0; index < kind.count(); index += kLanes) {
    const size_t offset = kind.Offset(index);
    auto sum = Kind::Start(Kind::Load(sources[0].pose + offset), Splat(sources[0].share));
    for (size_t i = 1; i < source_count; ++i) {
      sum = Kind::Add(sum, Kind::Load(sources[i].pose + offset), Splat(sources[i].share));
    }
    Kind::Store(Kind::Finish(sum), output + offset);
  }
}

Floats WeightsAt(const BlendLayer& layer, size_t channel) {
  const Span<const float> scales = layer.channel_weights;
  if (scales.empty()) return Splat(layer.weight);
  const Floats scale = LoadUpTo(scales.data() + channel, scales.size() - channel);
  return Splat(layer.weight) * Confine(scale, Splat(0), Splat(1));
}

// The same arithmetic, with shares for each lane. At least one layer has a weight.
template <typename Kind>
void MixByChannel(Kind kind, const BlendJob& job) {
  const Floats threshold = Splat(job.threshold);
  const BlendLayer* first = job.layers.begin();
  while (!(first->weight > 0)) ++first;
  const Span<const BlendLayer> others(first + 1, static_cast<size_t>(job.layers.end() - first - 1));

  for (size_t index = 0; index < kind.count(); index += kLanes) {
    const size_t channel = kind.first_channel() + index;
    const size_t offset = kind.Offset(index);
    const auto load = [offset](const ConstPose& pose) {
      return Kind::Load(PoseAccess::Data(pose) + offset);
    };

    const Floats first_weight = WeightsAt(*first, channel);
    Floats total = first_weight;
    for (const BlendLayer& layer : others) {
      if (layer.weight > 0) total = total + WeightsAt(layer, channel);
    }
    const Floats whole = Greater(total, threshold);

    auto sum = Kind::Start(load(first->pose), first_weight / whole);
    for (const BlendLayer& layer : others) {
      if (layer.weight > 0)
        sum = Kind::Add(sum, load(layer.pose), WeightsAt(layer, channel) / whole);
    }
    if (const Mask light = hn::Lt(total, threshold); !hn::AllFalse(kFloats, light)) {
      sum = Select(light, Kind::Add(sum, load(job.rest), (threshold - total) / whole), sum);
    }
    Kind::Store(Kind::Finish(sum), PoseAccess::MutableData(job.output) + offset);
  }
}

template <typename Kind>
void ApplyAdditive(Kind kind, const BlendLayer& layer, float* output) {
  const float* delta = PoseAccess::Data(layer.pose);
  for (size_t index = 0; index < kind.count(); index += kLanes) {
    const size_t offset = kind.Offset(index);
    const Floats weight = WeightsAt(layer, kind.first_channel() + index);
    Kind::Store(Kind::Apply(Kind::Load(output + offset), Kind::Load(delta + offset), weight),
                output + offset);
  }
}

constexpr size_t kMaxEvenLayers = 8;

// Returns how many sources it wrote, or 0 if the layers have channel weights or are too many.
size_t ShareEvenly(const BlendJob& job, Source (&sources)[kMaxEvenLayers + 1]) {
  float total = 0;
  for (const BlendLayer& layer : job.layers) total += layer.weight;
  const float whole = total > job.threshold ? total : job.threshold;

  size_t count = 0;
  for (const BlendLayer& layer : job.layers) {
    if (!(layer.weight > 0)) continue;
    if (count == kMaxEvenLayers || !layer.channel_weights.empty()) return 0;
    sources[count++] = {PoseAccess::Data(layer.pose), layer.weight / whole};
  }
  if (total < job.threshold) {
    sources[count++] = {PoseAccess::Data(job.rest), (job.threshold - total) / whole};
  }
  return count;
}

}  // namespace

void Blend(const BlendJob& job) {
  const Transforms transforms = {job.output.shape()};
  const Values values = {job.output.shape()};
  float* output = PoseAccess::MutableData(job.output);

  Source sources[kMaxEvenLayers + 1];
  if (const size_t count = ShareEvenly(job, sources); count > 0) {
    MixEvenly(transforms, sources, count, output);
    MixEvenly(values, sources, count, output);
  } else {
    MixByChannel(transforms, job);
    MixByChannel(values, job);
  }

  for (const BlendLayer& layer : job.additive_layers) {
    if (!(layer.weight > 0)) continue;
    ApplyAdditive(transforms, layer, output);
    ApplyAdditive(values, layer, output);
  }
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
