// Turns keys as a file stores them into keys with explicit tangents.

#ifndef SINEW_PACKER_IMPORT_FBX_TANGENTS_H_
#define SINEW_PACKER_IMPORT_FBX_TANGENTS_H_

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace sinew::packer::internal::fbx {

using Tick = int64_t;  // The file's unit of time.

// What a run of keys has in common.
struct KeyAttributes {
  uint32_t flags = 0;
  // The bits of four floats. Usually the slope out of the key, the slope into the next, and their
  // weights. For a TCB key, its tension, continuity and bias.
  std::array<uint32_t, 4> data = {};
};

struct StoredKey {
  Tick time = 0;
  double value = 0;
  const KeyAttributes* attributes = nullptr;
};

// A control point of a Bezier curve, seen from its key.
struct Tangent {
  double slope = 0;         // In units a second.
  double weight = 1.0 / 3;  // How far it reaches, as a part of the time between the keys.
};

// A key, and the way from it to the next.
struct Key {
  enum class Shape : uint8_t { kHold, kLine, kCubic };

  Tick time = 0;
  double value = 0;
  Shape shape = Shape::kHold;
  Tangent leaving, arriving;
};

// A clamped tangent is flat where a neighbour's value is within `clamp_tolerance`.
std::vector<Key> ResolveTangents(std::span<const StoredKey> stored, Tick ticks_per_second,
                                 double clamp_tolerance);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_TANGENTS_H_
