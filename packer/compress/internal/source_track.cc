#include "sinew/packer/compress/internal/source_track.h"

#include <algorithm>
#include <cmath>

#include "sinew/base/containers/span.h"

namespace sinew::packer::internal {
KeySpan KeySpan::At(const std::vector<Ticks>& keys, Ticks time) {
  const auto next = std::upper_bound(keys.begin(), keys.end(), time);
  if (next == keys.begin()) return {};
  const auto key = static_cast<size_t>(next - keys.begin() - 1);
  if (next == keys.end()) return {.key = key};
  const Ticks length = *next - keys[key];
  return {key, static_cast<double>(time - keys[key]) / static_cast<double>(length),
          TicksToSeconds(length)};
}

SourceTrack::SourceTrack(const RawTrack& track)
    : property_(track.property),
      interpolation_(track.interpolation),
      width_(static_cast<size_t>(Width(track.property))),
      stride_(width_ * (track.interpolation == Interpolation::kCubic ? 3 : 1)),
      numbers_(track.values) {
  if (property_ != Property::kRotation || interpolation_ == Interpolation::kCubic) return;
  double sign = 1;
  for (size_t key = 0; key < key_count(); ++key) {
    // Keys half a turn apart have no shorter arc, and go the way that their signs were written.
    if (const double cosine = key > 0 ? Dot(Key(key - 1), Key(key)) : 0; cosine != 0) {
      sign = cosine < 0 ? -1 : 1;
    }
    // Leave a key that is as near unit length as floats get, rather than round it a second time.
    const double square = Dot(Key(key), Key(key));
    const double factor = std::abs(square - 1) < 1e-6 ? sign : sign / std::sqrt(square);
    if (factor == 1) continue;
    for (float& number : Span(&numbers_[key * stride_], stride_)) {
      number = static_cast<float>(number * factor);
    }
  }
}

bool SourceTrack::IsConstant() const {
  const bool cubic = interpolation_ == Interpolation::kCubic;
  for (size_t key = 1; key < key_count(); ++key) {
    if (KeysDiffer(0, key)) return false;
    if (!cubic) continue;
    const DoubleQuaternion out = Numbers(key * stride_ - width_), in = Numbers(key * stride_);
    if (Dot(out, out) + Dot(in, in) > 0) return false;
  }
  return true;
}

bool SourceTrack::KeysDiffer(size_t a, size_t b) const {
  const DoubleQuaternion difference = Key(a) + Key(b) * -1;
  return Dot(difference, difference) > 0;
}

Double3 SourceTrack::Vector(const KeySpan& span) const {
  const Double3 from = Key(span.key).xyz;
  if (span.fraction == 0 || interpolation_ == Interpolation::kStep) return from;
  if (interpolation_ == Interpolation::kCubic) return Hermite(span).xyz;
  return from + (Key(span.key + 1).xyz - from) * span.fraction;
}

DoubleQuaternion SourceTrack::Rotation(const KeySpan& span) const {
  const DoubleQuaternion from = Key(span.key);
  if (span.fraction == 0 || interpolation_ == Interpolation::kStep) return Normalize(from);
  if (interpolation_ == Interpolation::kCubic) return Normalize(Hermite(span), Normalize(from));
  return QuickSlerp(from, Key(span.key + 1), span.fraction);
}

DoubleQuaternion SourceTrack::Numbers(size_t offset) const {
  const float* n = &numbers_[offset];
  if (width_ == 1) return {{n[0], 0, 0}, 0};
  return {{n[0], n[1], n[2]}, width_ == 4 ? n[3] : 0};
}

DoubleQuaternion SourceTrack::Key(size_t key) const {
  return Numbers(key * stride_ + (interpolation_ == Interpolation::kCubic ? width_ : 0));
}

DoubleQuaternion SourceTrack::Hermite(const KeySpan& span) const {
  const size_t next = (span.key + 1) * stride_;
  const double t = span.fraction, s = 1 - t;
  return Key(span.key) * (s * s * (1 + 2 * t)) + Key(span.key + 1) * (t * t * (1 + 2 * s)) +
         Numbers(next - width_) * (span.seconds * t * s * s) +
         Numbers(next) * (-span.seconds * t * t * s);
}

}  // namespace sinew::packer::internal
