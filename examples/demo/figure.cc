#include "sinew/examples/demo/figure.h"

#include <algorithm>
#include <map>
#include <string>

#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/trigonometry.h"
#include "sinew/examples/figure/directions.h"

namespace demo {
namespace {

using figure::kSides;
using figure::kTurn;
using figure::Pitch;
using figure::Roll;
using figure::Side;
using sinew::Cos;
using sinew::Float3;
using sinew::Quaternion;
using sinew::Sin;
using sinew::packer::Property;
using sinew::packer::RawAnimation;
using sinew::packer::RawSkeleton;
using sinew::packer::RawTrack;

constexpr float kHipHeight = 0.95f;

// One frame of a clip.
struct Stance {
  float rise = 0;  // Of the hips, in metres.
  std::map<std::string, Quaternion> rotations;
};

RawSkeleton MakeSkeleton() {
  RawSkeleton skeleton;
  const auto add = [&](const std::string& name, int parent, Float3 offset) {
    skeleton.joints.push_back({name, parent, {.translation = offset}});
    return static_cast<int>(skeleton.joints.size()) - 1;
  };
  const int hips = add("hips", -1, {0, kHipHeight, 0});
  const int spine = add("spine", hips, {0, 0.1f, 0});
  const int neck = add("neck", spine, {0, 0.42f, 0});
  add("head", neck, {0, 0.2f, 0});
  for (const Side& side : kSides) {
    const auto limb = [&](std::string name, int parent, Float3 offset) {
      return add(name.append(side.suffix), parent, side.Mirror(offset));
    };
    const int shoulder = limb("shoulder", neck, {0.17f, -0.05f, 0});
    limb("hand", limb("elbow", shoulder, {0, -0.29f, 0}), {0, -0.29f, 0});
    const int knee = limb("knee", limb("hip", hips, {0.1f, -0.05f, 0}), {0, -0.43f, 0});
    limb("toe", limb("ankle", knee, {0, -0.43f, 0}), {0, -0.02f, 0.15f});
  }
  return skeleton;
}

// `effort` is 0 for a walk and 1 for a run.
Stance Stride(float phase, float effort) {
  Stance stance = {.rise = (0.02f - 0.06f * effort) * Cos(2 * phase) - 0.02f};
  stance.rotations["spine"] = Pitch(0.04f + 0.22f * effort);
  for (const Side& side : kSides) {
    const std::string suffix = side.suffix;
    const float forward = side.sign * Sin(phase);
    const float lift = std::max(0.0f, side.sign * Cos(phase + 0.5f));
    stance.rotations["hip" + suffix] = Pitch(-(0.42f + 0.3f * effort) * forward - 0.25f * effort);
    stance.rotations["knee" + suffix] = Pitch(0.1f + 0.3f * effort + (0.9f + 0.7f * effort) * lift);
    stance.rotations["shoulder" + suffix] =
        Pitch((0.45f + 0.45f * effort) * forward) * Roll(0.1f * side.sign);
    stance.rotations["elbow" + suffix] = Pitch(-0.35f - 1.15f * effort + 0.2f * forward);
  }
  return stance;
}

Stance Wave(float phase) {
  return {.rotations = {{"spine", Roll(-0.05f)},
                        {"shoulder.r", Roll(-1.9f + 0.1f * Sin(phase))},
                        {"elbow.r", Roll(-0.9f + 0.5f * Sin(phase))},
                        {"shoulder.l", Roll(0.7f)},
                        {"elbow.l", Roll(-1.4f)},
                        {"hip.l", Roll(0.08f)},
                        {"hip.r", Roll(-0.08f)}}};
}

// Keys one cycle of a motion, whose phase runs from 0 to 2 pi.
RawAnimation Bake(const std::string& name, double seconds, auto stance_at) {
  constexpr int kSteps = 32;
  RawTrack hips = {"hips", Property::kTranslation};
  std::map<std::string, RawTrack> tracks;
  for (int step = 0; step <= kSteps; ++step) {
    const double time = seconds * step / kSteps;
    const Stance stance = stance_at(kTurn * static_cast<float>(step) / kSteps);
    hips.times.push_back(time);
    hips.values.insert(hips.values.end(), {0, kHipHeight + stance.rise, 0});
    for (const auto& [joint, q] : stance.rotations) {
      RawTrack& track = tracks.emplace(joint, RawTrack{joint, Property::kRotation}).first->second;
      track.times.push_back(time);
      track.values.insert(track.values.end(), {q.x, q.y, q.z, q.w});
    }
  }
  RawAnimation clip = {name, {hips}};
  for (const auto& [joint, track] : tracks) clip.tracks.push_back(track);
  return clip;
}

}  // namespace

sinew::packer::RawSource MakeFigure() {
  return {
      MakeSkeleton(),
      {Bake("walk", 1.1, [](float phase) { return Stride(phase, 0); }),
       Bake("run", 0.7, [](float phase) { return Stride(phase, 1); }), Bake("wave", 0.6, Wave)}};
}

}  // namespace demo
