#include "sinew/tests/support/exact_source.h"

#include <algorithm>

namespace sinew::testing::exact {
namespace {

using packer::Interpolation;
using packer::Property;
using packer::RawTrack;

// As glTF defines it, with key times rounded to ticks.
Vector Evaluate(const RawTrack& track, Ticks time) {
  const bool cubic = track.interpolation == Interpolation::kCubic;
  const auto numbers = [&](size_t key, size_t set = 1) {
    const auto width = static_cast<size_t>(packer::Width(track.property));
    Vector v = {};
    std::copy_n(&track.values[(cubic ? 3 * key + set : key) * width], width, v.begin());
    return v;
  };
  const auto next = static_cast<size_t>(
      std::ranges::upper_bound(track.times, time, {}, SecondsToTicks) - track.times.begin());
  if (next == 0) return numbers(0);
  if (next == track.times.size() || track.interpolation == Interpolation::kStep)
    return numbers(next - 1);

  const Ticks start = SecondsToTicks(track.times[next - 1]),
              length = SecondsToTicks(track.times[next]) - start;
  const double t = static_cast<double>(time - start) / static_cast<double>(length);
  const Vector a = numbers(next - 1), b = numbers(next);
  if (cubic) {
    const double t2 = t * t, t3 = t2 * t;
    return Mix(Mix(a, 2 * t3 - 3 * t2 + 1, b, 3 * t2 - 2 * t3), 1,
               Mix(numbers(next - 1, 2), t3 - 2 * t2 + t, numbers(next, 0), t3 - t2),
               TicksToSeconds(length));
  }
  if (track.property != Property::kRotation) return Mix(a, 1 - t, b, t);
  const double cosine = Dot(Unit(a), Unit(b)),
               angle = std::max(std::acos(std::min(std::abs(cosine), 1.0)), 1e-9);
  return Mix(Unit(a), std::sin((1 - t) * angle), Unit(b),
             std::copysign(std::sin(t * angle), cosine));
}

Affine ToAffine(const Local& local) {
  const auto [x, y, z, w] = Unit(local[1]);
  Affine m = {{{w * w + x * x - y * y - z * z, 2 * (x * y + w * z), 2 * (x * z - w * y)},
               {2 * (x * y - w * z), w * w - x * x + y * y - z * z, 2 * (y * z + w * x)},
               {2 * (x * z + w * y), 2 * (y * z - w * x), w * w - x * x - y * y + z * z},
               {local[0][0], local[0][1], local[0][2], 1}}};
  for (size_t axis = 0; axis < 3; ++axis) m[axis] = Mix(m[axis], local[2][axis], {}, 0);
  return m;
}

}  // namespace

Local LocalOf(const Transform& t, float value) {
  return {Widen(ToFloat4(t.translation, 0)), Widen(ToFloat4(t.rotation)),
          Widen(ToFloat4(t.scale, 0)), Vector{value}};
}

Affine Times(const Affine& a, Affine b) {
  for (Vector& c : b) c = Mix(Mix(a[0], c[0], a[1], c[1]), 1, Mix(a[2], c[2], a[3], c[3]), 1);
  return b;
}

Affine Place(const Local& local, ChannelType type) {
  return IsValue(type) ? Affine{{{}, {}, {}, local[3]}} : ToAffine(local);
}

Source::Source(const packer::RawSkeleton& skeleton, const packer::RawAnimation& animation)
    : raw_(skeleton), animation_(animation) {
  const auto add = [&](const std::string& name, const Local& rest) {
    index_[name] = rest_.size();
    rest_.push_back(rest);
  };
  for (const auto& joint : skeleton.joints) add(joint.name, LocalOf(joint.rest));
  for (const auto& extra : skeleton.extra_channels) {
    add(extra.name, LocalOf(extra.rest, extra.rest_value));
  }
}

std::vector<Affine> Source::At(Ticks time) const {
  std::vector<Local> locals = rest_;
  for (const RawTrack& track : animation_.tracks) {
    locals[index_.at(track.channel)][static_cast<size_t>(track.property)] = Evaluate(track, time);
  }
  std::vector<Affine> model;
  for (const auto& joint : raw_.joints) {
    const Affine local = ToAffine(locals[model.size()]);
    model.push_back(joint.parent < 0 ? local : Times(model[joint.parent], local));
  }
  for (const auto& extra : raw_.extra_channels)
    model.push_back(Place(locals[model.size()], extra.type));
  return model;
}

}  // namespace sinew::testing::exact
