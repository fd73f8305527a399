#ifndef SINEW_PACKER_RAW_RAW_ANIMATION_H_
#define SINEW_PACKER_RAW_RAW_ANIMATION_H_

#include <cstdint>
#include <string>
#include <vector>

#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// The part of a channel that a track keys.
enum class Property : uint8_t {
  kTranslation,  // x, y, z in metres, in the parent's space.
  kRotation,     // x, y, z, w. Either sign, and any length but zero.
  kScale,        // x, y, z.
  kValue,        // The one number of a float or weight channel.
};

// These mean what they do in glTF. Linear rotations follow the shorter arc at a constant speed.
enum class Interpolation : uint8_t { kStep, kLinear, kCubic };

// Holds its first value before its first key, and its last after its last.
struct RawTrack {
  std::string channel;
  Property property = Property::kRotation;
  Interpolation interpolation = Interpolation::kLinear;

  // In seconds: at least one, none negative, never decreasing. Two equal times make a jump.
  std::vector<double> times;
  // The property's numbers for each key in turn. A cubic key has three sets: the incoming tangent,
  // the value and the outgoing tangent. Tangents are in units a second.
  std::vector<float> values;
};

// Runs from time 0 to its last key. At most one track keys each property of a channel.
struct RawAnimation {
  std::string name;
  std::vector<RawTrack> tracks;
  double least_duration = 0;  // In seconds. If the last key is earlier, the pose holds until then.
};

// How many numbers make one value of the property.
constexpr int Width(Property property) {
  if (property == Property::kValue) return 1;
  return property == Property::kRotation ? 4 : 3;
}

// The first thing wrong with the track's keys, for a message. Empty if they are sound.
std::string FindFault(const RawTrack& track);

// Reports every fault, and returns whether there was none. The skeleton must be valid.
bool Validate(const RawAnimation& animation, const RawSkeleton& skeleton, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_RAW_RAW_ANIMATION_H_
