#ifndef SINEW_EXAMPLES_FIGURE_TAKE_H_
#define SINEW_EXAMPLES_FIGURE_TAKE_H_

#include <initializer_list>
#include <string>

#include "sinew/base/math/transform.h"
#include "sinew/packer/raw/raw_animation.h"

namespace figure {

inline constexpr int kFramesPerSecond = 60;

// From 0 to 1, starting and ending at rest.
constexpr float Ease(float t) { return t * t * (3 - 2 * t); }

// A clip being recorded. Every frame must key the same channels in the same order.
class Take {
 public:
  explicit Take(const char* name) : clip_{name} {}

  void StartFrame(double time) {
    time_ = time;
    track_ = 0;
  }
  void Turn(const std::string& joint, sinew::Quaternion q) {
    Key(joint, Property::kRotation, {q.x, q.y, q.z, q.w});
  }
  void Place(const std::string& joint, const sinew::Transform& place) {
    const auto [x, y, z] = place.translation;
    Key(joint, Property::kTranslation, {x, y, z});
    Turn(joint, place.rotation);
  }
  void Weigh(const std::string& morph, float weight) { Key(morph, Property::kValue, {weight}); }
  const sinew::packer::RawAnimation& clip() const { return clip_; }

 private:
  using Property = sinew::packer::Property;

  void Key(const std::string& channel, Property property, std::initializer_list<float> value) {
    if (track_ == clip_.tracks.size()) clip_.tracks.push_back({channel, property});
    sinew::packer::RawTrack& track = clip_.tracks[track_++];
    track.times.push_back(time_);
    track.values.insert(track.values.end(), value);
  }

  sinew::packer::RawAnimation clip_;
  double time_ = 0;
  size_t track_ = 0;
};

// Calls `pose_at(take, phase)` for each frame, with a phase from 0 to 1.
sinew::packer::RawAnimation Record(const char* name, int frames, const auto& pose_at) {
  Take take(name);
  for (int frame = 0; frame <= frames; ++frame) {
    take.StartFrame(static_cast<double>(frame) / kFramesPerSecond);
    pose_at(take, static_cast<float>(frame) / frames);
  }
  return take.clip();
}

}  // namespace figure

#endif  // SINEW_EXAMPLES_FIGURE_TAKE_H_
