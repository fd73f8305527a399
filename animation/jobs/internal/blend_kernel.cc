#include "sinew/animation/jobs/internal/blend_kernel.h"

#include <stddef.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/soa_pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/internal/utility.h"
#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/soa.h"

// A channel is the sum, in order, of each pose times its share. Every path here does just that
// arithmetic, so the one taken never shows in the result. Each reads all of a row's inputs before
// it writes the row, so the output may be an input.

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

// The usual case: each pose has one share for all channels.

struct Source {
  const float* pose;
  Floats share;
};

constexpr size_t kMaxEvenLayers = 8;

// Returns at least two sources, or none if the layers have channel weights or are too many.
Span<Source> ShareEvenly(const BlendJob& job, Source (&sources)[kMaxEvenLayers + 1]) {
  size_t count = 0;
  float total = 0;
  for (const BlendLayer& layer : job.layers) {
    if (!HasWeight(layer)) continue;
    if (count == kMaxEvenLayers || !layer.channel_weights.empty()) return {};
    sources[count++] = {PoseAccess::Data(layer.pose), Splat(layer.weight)};
    total += layer.weight;
  }
  if (total < job.threshold) {
    sources[count++] = {PoseAccess::Data(job.rest), Splat(job.threshold - total)};
    total = job.threshold;
  }
  if (count == 1) sources[count++] = {sources[0].pose, Splat(0)};
#pragma GCC unroll 1
  for (size_t i = 0; i < count; ++i) sources[i].share = sources[i].share / Splat(total);
  return {sources, count};
}

// Rotations are summed on the stack, this many at a time. Summing and normalizing one vector of
// them is a long chain of latencies; in separate loops, neighbouring vectors overlap.
constexpr size_t kBatch = 64;
constexpr size_t kBatchVectors = kBatch / kLanes;

// These two mix the first `count` transforms, up to kBatch.

SINEW_SIMD_INLINE void MixTwo(Source a, Source b, size_t count, float* output) {
  SoaQuaternion sums[kBatchVectors];
  Floats squares[kBatchVectors];

  for (size_t i = 0; i * kLanes < count; ++i) {
    const size_t at = TransformOffset(i * kLanes);
    sums[i] = AddShortWay(LoadRotation(a.pose + at) * a.share, LoadRotation(b.pose + at), b.share);
    squares[i] = Dot(sums[i], sums[i]);
  }
  for (size_t i = 0; i * kLanes < count; ++i) {
    const size_t at = TransformOffset(i * kLanes);
    const Floats inverse_length = Splat(1) / ExactSqrt(squares[i]);
#pragma GCC unroll 6
    for (size_t row = kTranslationRow; row < kBlockRows; ++row) {
      const Floats sum = LoadRow(a.pose + at, row) * a.share + LoadRow(b.pose + at, row) * b.share;
      StoreRow(sum, output + at, row);
    }
    StoreRotation(sums[i] * inverse_length, output + at);
  }
}

[[gnu::noinline]] void MixMany(Span<const Source> sources, size_t count, float* output) {
  const Source a = sources[0], b = sources[1];
  SoaQuaternion sums[kBatchVectors];

  for (size_t i = 0; i * kLanes < count; ++i) {
    const size_t at = TransformOffset(i * kLanes);
    sums[i] = AddShortWay(LoadRotation(a.pose + at) * a.share, LoadRotation(b.pose + at), b.share);
  }
  for (size_t index = 2; index < sources.size(); ++index) {
    const Source next = sources[index];
    for (size_t i = 0; i * kLanes < count; ++i) {
      sums[i] =
          AddShortWay(sums[i], LoadRotation(next.pose + TransformOffset(i * kLanes)), next.share);
    }
  }
  for (size_t i = 0; i * kLanes < count; ++i) {
    const size_t at = TransformOffset(i * kLanes);
    SoaFloat3 translation = LoadFloat3(a.pose + at, kTranslationRow) * a.share;
    SoaFloat3 scale = LoadFloat3(a.pose + at, kScaleRow) * a.share;
#pragma GCC unroll 1
    for (const Source& next : sources.subspan(1)) {
      translation = translation + LoadFloat3(next.pose + at, kTranslationRow) * next.share;
      scale = scale + LoadFloat3(next.pose + at, kScaleRow) * next.share;
    }
    StoreFloat3(translation, output + at, kTranslationRow);
    StoreFloat3(scale, output + at, kScaleRow);
  }
  for (size_t i = 0; i * kLanes < count; ++i) {
    StoreRotation(Normalize(sums[i]), output + TransformOffset(i * kLanes));
  }
}

// Moves the sources along as it goes.
void MixEvenly(Span<Source> sources, PoseShape shape, float* output) {
  for (size_t first = 0; first < shape.value_count; first += kLanes) {
    const size_t at = ValuesOffset(shape.transform_count) + first;
    Floats sum = LoadFloats(sources[0].pose + at) * sources[0].share;
#pragma GCC unroll 1
    for (const Source& next : sources.subspan(1))
      sum = sum + LoadFloats(next.pose + at) * next.share;
    StoreFloats(sum, output + at);
  }
  for (size_t left = shape.transform_count;; left -= kBatch) {
    if (sources.size() == 2) {
      MixTwo(sources[0], sources[1], internal::Min(left, kBatch), output);
    } else {
      MixMany(sources, internal::Min(left, kBatch), output);
    }
    if (left <= kBatch) break;
#pragma GCC unroll 1
    for (Source& source : sources) source.pose += TransformOffset(kBatch);
    output += TransformOffset(kBatch);
  }
}

// The general case: shares for each lane, written once for both kinds of channel.

struct Transforms {
  size_t first_channel() const { return 0; }
  size_t count() const { return shape.transform_count; }
  size_t Offset(size_t index) const { return TransformOffset(index); }

  SINEW_SIMD_INLINE SoaTransform Load(const float* from) { return LoadTransform(from); }
  SINEW_SIMD_INLINE void Store(const SoaTransform& t, float* to) { StoreTransform(t, to); }

  SINEW_SIMD_INLINE SoaTransform Start(const SoaTransform& t, Floats share) {
    return {t.translation * share, t.rotation * share, t.scale * share};
  }
  SINEW_SIMD_INLINE SoaTransform Add(const SoaTransform& sum, const SoaTransform& t, Floats share) {
    return {sum.translation + t.translation * share, AddShortWay(sum.rotation, t.rotation, share),
            sum.scale + t.scale * share};
  }
  SINEW_SIMD_INLINE SoaTransform Finish(const SoaTransform& sum) {
    return {sum.translation, Normalize(sum.rotation), sum.scale};
  }

  SINEW_SIMD_INLINE SoaTransform Apply(const SoaTransform& base, const SoaTransform& delta,
                                       Floats weight) {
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
  size_t first_channel() const { return shape.transform_count; }
  size_t count() const { return shape.value_count; }
  size_t Offset(size_t index) const { return ValuesOffset(shape.transform_count) + index; }

  static Floats Load(const float* from) { return LoadFloats(from); }
  static void Store(Floats value, float* to) { StoreFloats(value, to); }

  static Floats Start(Floats value, Floats share) { return value * share; }
  static Floats Add(Floats sum, Floats value, Floats share) { return sum + value * share; }
  static Floats Finish(Floats sum) { return sum; }

  static Floats Apply(Floats base, Floats delta, Floats weight) { return base + delta * weight; }

  PoseShape shape;
};

SINEW_SIMD_INLINE Floats WeightsAt(const BlendLayer& layer, size_t channel) {
  const Span<const float> scales = layer.channel_weights;
  if (scales.empty()) return Splat(layer.weight);
  const Floats scale = LoadUpTo(scales.data() + channel, scales.size() - channel);
  return Splat(layer.weight) * Confine(scale, Splat(0), Splat(1));
}

// At least one layer has a weight.
template <typename Kind>
[[gnu::noinline]] void MixByChannel(Kind kind, const BlendJob& job) {
  size_t skipped = 0;
  while (!HasWeight(job.layers[skipped])) ++skipped;
  const BlendLayer& first = job.layers[skipped];
  const Span<const BlendLayer> others = job.layers.subspan(skipped + 1);
  const Floats threshold = Splat(job.threshold);

  for (size_t index = 0; index < kind.count(); index += kLanes) {
    const size_t channel = kind.first_channel() + index;
    const size_t at = kind.Offset(index);

    const Floats first_weight = WeightsAt(first, channel);
    Floats total = first_weight;
    for (const BlendLayer& layer : others) {
      if (HasWeight(layer)) total = total + WeightsAt(layer, channel);
    }
    const Floats whole = Greater(total, threshold);

    auto sum = Kind::Start(Kind::Load(PoseAccess::Data(first.pose) + at), first_weight / whole);
    for (const BlendLayer& layer : others) {
      if (!HasWeight(layer)) continue;
      const Floats share = WeightsAt(layer, channel) / whole;
      sum = Kind::Add(sum, Kind::Load(PoseAccess::Data(layer.pose) + at), share);
    }
    if (const Mask light = hn::Lt(total, threshold); !hn::AllFalse(kFloats, light)) {
      const Floats share = (threshold - total) / whole;
      sum = Select(light, Kind::Add(sum, Kind::Load(PoseAccess::Data(job.rest) + at), share), sum);
    }
    Kind::Store(Kind::Finish(sum), PoseAccess::MutableData(job.output) + at);
  }
}

template <typename Kind>
[[gnu::noinline]] void ApplyAdditive(Kind kind, const BlendLayer& layer, float* output) {
  const float* delta = PoseAccess::Data(layer.pose);
  for (size_t index = 0; index < kind.count(); index += kLanes) {
    const size_t at = kind.Offset(index);
    const Floats weight = WeightsAt(layer, kind.first_channel() + index);
    Kind::Store(Kind::Apply(Kind::Load(output + at), Kind::Load(delta + at), weight), output + at);
  }
}

}  // namespace

void Blend(const BlendJob& job) {
  const PoseShape& shape = job.output.shape();
  float* output = PoseAccess::MutableData(job.output);

  Source storage[kMaxEvenLayers + 1];
  if (const Span<Source> sources = ShareEvenly(job, storage); !sources.empty()) {
    MixEvenly(sources, shape, output);
  } else {
    MixByChannel(Transforms{shape}, job);
    MixByChannel(Values{shape}, job);
  }

  for (const BlendLayer& layer : job.additive_layers) {
    if (!HasWeight(layer)) continue;
    ApplyAdditive(Transforms{shape}, layer, output);
    ApplyAdditive(Values{shape}, layer, output);
  }
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
