#include "sinew/tests/oracle/poses.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstddef>

namespace sinew::oracle {
namespace {

bool HasWeight(const PlainLayer& layer) { return layer.weight >= FLT_MIN; }

float WeightAt(const PlainLayer& layer, size_t channel) {
  if (layer.channel_weights.empty()) return layer.weight;
  const float scale = layer.channel_weights[channel];
  return layer.weight * (scale > 0 ? std::min(scale, 1.0f) : 0);
}

// Calls `add(pose, share, is_first)` for each pose that has a part in the channel.
template <typename Add>
void ForEachShare(Span<const PlainLayer> layers, const PlainPose& rest, float threshold,
                  size_t channel, Add add) {
  float total = 0;
  for (const PlainLayer& layer : layers) {
    if (HasWeight(layer)) total += WeightAt(layer, channel);
  }
  const float whole = std::max(total, threshold);
  bool first = true;
  for (const PlainLayer& layer : layers) {
    if (!HasWeight(layer)) continue;
    add(*layer.pose, WeightAt(layer, channel) / whole, first);
    first = false;
  }
  if (total < threshold) add(rest, (threshold - total) / whole, first);
}

float PairwiseDot(Float4 a, Float4 b) { return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w); }

Quaternion Unit(Float4 q) { return ToQuaternion(q * (1 / std::sqrt(PairwiseDot(q, q)))); }

Transform ApplyDelta(const Transform& base, const Transform& delta, float weight) {
  const float keep = 1 - weight;
  Float4 b = ToFloat4(delta.rotation) * (std::signbit(delta.rotation.w) ? -weight : weight);
  b.w += keep;
  return {base.translation + delta.translation * weight,
          Unit(PairwiseProduct(base.rotation, ToQuaternion(b))),
          base.scale * (delta.scale * weight + Float3{keep, keep, keep})};
}

Float4 Times(const Matrix& m, Float3 v) {
  return m.columns[0] * v.x + m.columns[1] * v.y + m.columns[2] * v.z;
}

}  // namespace

void Blend(Span<const PlainLayer> layers, Span<const PlainLayer> additive_layers,
           const PlainPose& rest, float threshold, PlainPose& output) {
  for (size_t i = 0; i < rest.transforms.size(); ++i) {
    Float3 translation, scale;
    Float4 rotation;
    ForEachShare(layers, rest, threshold, i, [&](const PlainPose& pose, float share, bool first) {
      const Transform& t = pose.transforms[i];
      const Float4 q = ToFloat4(t.rotation);
      translation = first ? t.translation * share : translation + t.translation * share;
      scale = first ? t.scale * share : scale + t.scale * share;
      rotation = first ? q * share
                       : rotation + q * (std::signbit(PairwiseDot(rotation, q)) ? -share : share);
    });
    Transform result = {translation, Unit(rotation), scale};
    for (const PlainLayer& layer : additive_layers) {
      if (!HasWeight(layer)) continue;
      result = ApplyDelta(result, layer.pose->transforms[i], WeightAt(layer, i));
    }
    output.transforms[i] = result;
  }

  for (size_t i = 0; i < rest.values.size(); ++i) {
    const size_t channel = rest.transforms.size() + i;
    float value = 0;
    ForEachShare(layers, rest, threshold, channel,
                 [&](const PlainPose& pose, float share, bool first) {
                   value = first ? pose.values[i] * share : value + pose.values[i] * share;
                 });
    for (const PlainLayer& layer : additive_layers) {
      if (HasWeight(layer)) value += layer.pose->values[i] * WeightAt(layer, channel);
    }
    output.values[i] = value;
  }
}

void LocalToModel(Span<const int> parents, Span<const Transform> locals, const Matrix& root,
                  Span<const Float3> scales, Span<Matrix> output) {
  for (size_t joint = 0; joint < parents.size(); ++joint) {
    const Transform& local = locals[joint];
    const auto [x, y, z, w] = local.rotation;
    const float xx = x * (x + x), yy = y * (y + y), zz = z * (z + z);
    const float xy = x * (y + y), xz = x * (z + z), yz = y * (z + z);
    const float wx = w * (x + x), wy = w * (y + y), wz = w * (z + z);

    const Matrix& parent = parents[joint] < 0 ? root : output[parents[joint]];
    Float4* columns = output[joint].columns;
    columns[0] = Times(parent, Float3{1 - yy - zz, xy + wz, xz - wy} * local.scale.x);
    columns[1] = Times(parent, Float3{xy - wz, 1 - xx - zz, yz + wx} * local.scale.y);
    columns[2] = Times(parent, Float3{xz + wy, yz - wx, 1 - xx - yy} * local.scale.z);
    columns[3] = Times(parent, local.translation) + parent.columns[3];
    if (scales.empty()) continue;
    columns[0] = columns[0] * scales[joint].x;
    columns[1] = columns[1] * scales[joint].y;
    columns[2] = columns[2] * scales[joint].z;
  }
}

}  // namespace sinew::oracle
