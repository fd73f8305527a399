// Simulates the stones of a tower that is blown apart. They strike the ground, but not each other.

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "sinew/base/math/matrix.h"
#include "sinew/base/math/trigonometry.h"
#include "sinew/examples/figure/take.h"
#include "sinew/examples/gallery/props/facets.h"
#include "sinew/examples/gallery/props/props.h"

namespace props {
namespace {

using namespace sinew;
using namespace sinew::packer;

constexpr int kCourses = 15, kStonesRound = 20, kFrames = 180, kSubsteps = 8;
constexpr float kHalf = 0.09f, kRadius = 0.67f;  // Of a stone, which is a cube, and of the tower.
constexpr float kInertia = 2 * kHalf * kHalf / 3, kBounce = 0.35f, kFriction = 0.7f;

struct Stone {
  // An impulse, for a mass of 1, at `arm` from the centre.
  void Push(Float3 arm, Float3 impulse) {
    velocity += impulse;
    spin += Cross(arm, impulse) / kInertia;
  }
  Float3 VelocityAt(Float3 arm) const { return velocity + Cross(spin, arm); }
  void StrikeGround(Float3 arm);
  void Step(float seconds);

  std::string name;
  Transform place;
  Float3 velocity, spin;
};

// How much a unit impulse along `way` changes the velocity at `arm`.
float Give(Float3 arm, Float3 way) { return 1 + Dot(Cross(arm, way), Cross(arm, way)) / kInertia; }

void Stone::StrikeGround(Float3 arm) {
  const float fall = -VelocityAt(arm).y;
  if (fall <= 0) return;
  const float lift = fall * (fall > 0.5f ? 1 + kBounce : 1) / Give(arm, {0, 1, 0});
  Push(arm, {0, lift, 0});
  const Float3 slip = VelocityAt(arm) * Float3{1, 0, 1}, way = Normalize(slip, {1, 0, 0});
  Push(arm, way * -std::min(Length(slip) / Give(arm, way), kFriction * lift));
}

void Stone::Step(float seconds) {
  velocity.y -= 9.81f * seconds;
  float lowest = 0;
  for (int i = 0; i < 8; ++i) {
    const Float3 corner = {i & 1 ? kHalf : -kHalf, i & 2 ? kHalf : -kHalf, i & 4 ? kHalf : -kHalf};
    const Float3 arm = Rotate(place.rotation, corner);
    if (place.translation.y + arm.y < 1e-3f) StrikeGround(arm);
    lowest = std::min(lowest, place.translation.y + arm.y);
  }
  place.translation += velocity * seconds - Float3{0, lowest, 0};
  const Quaternion turn = FromAxisAngle(Normalize(spin, {0, 1, 0}), Length(spin) * seconds);
  place.rotation = Normalize(turn * place.rotation);
}

// From 0 to 1, and the same each time.
float Chance(uint32_t& seed) {
  seed = seed * 1664525 + 1013904223;
  return (seed >> 8) / 16777216.f;
}

Stone Lay(int course, int index, uint32_t& seed) {
  const float angle = kPi * (2 * index + course % 2) / kStonesRound;
  const Quaternion facing = FromAxisAngle({0, 1, 0}, angle);
  const float share = static_cast<float>(course) / kCourses;
  const Float3 thrown = {Chance(seed) - 0.5f, 1 + 2.2f * share + 1.6f * Chance(seed),
                         0.3f + 1.7f * Chance(seed)};
  const Float3 spin = {10 * Chance(seed), 6 * Chance(seed) - 3, 6 * Chance(seed) - 3};
  return {"stone" + std::to_string(course * kStonesRound + index),
          {Rotate(facing, {0, kHalf * (2 * course + 1), kRadius}), facing},
          Rotate(facing, thrown),
          Rotate(facing, spin)};
}

void AddStone(const Stone& stone, Part& part, RawSource& tower) {
  constexpr float kFace = 0.97f * kHalf, kCorner = 1.414f * kFace;
  AddLathe(part, 4, {{0, -kFace}, {kCorner, -kFace}, {kCorner, kFace}, {0, kFace}}, stone.place);
  std::vector<RawMeshJoint>& joints = tower.meshes[0].joints;
  const uint16_t joint = joints.size();
  while (part.joints.size() < 4 * part.positions.size()) {
    part.joints.insert(part.joints.end(), {joint, 0, 0, 0});
    part.weights.insert(part.weights.end(), {1, 0, 0, 0});
  }
  joints.push_back({stone.name, ToMatrix(Inverse(stone.place))});
  tower.skeleton.joints.push_back({stone.name, 0, stone.place});
}

}  // namespace

RawSource MakeTower() {
  const auto paint = [](const char* name, Float4 color) {
    return Part{.influences = 4, .material = {name, color}};
  };
  RawSource tower = {.skeleton = {.joints = {{"ground"}}}, .meshes = {{.name = "stones"}}};
  std::vector<Part>& parts = tower.meshes[0].parts;
  parts = {paint("sand", {0.8f, 0.6f, 0.36f, 1}), paint("ochre", {0.66f, 0.42f, 0.2f, 1}),
           paint("brick", {0.62f, 0.1f, 0.06f, 1})};

  std::vector<Stone> stones;
  uint32_t seed = 1;
  for (int course = 0; course < kCourses; ++course) {
    const int spacing = course == kCourses - 1 ? 2 : 1;  // For battlements.
    for (int index = 0; index < kStonesRound; index += spacing) {
      Part& part = parts[course % 4 == 2 ? 2 : Chance(seed) < 0.35f];
      AddStone(stones.emplace_back(Lay(course, index, seed)), part, tower);
    }
  }
  tower.animations = {figure::Record("blast", kFrames, [&](figure::Take& take, float) {
    for (Stone& stone : stones) {
      take.Place(stone.name, stone.place);
      for (int i = 0; i < kSubsteps; ++i) stone.Step(1.f / (figure::kFramesPerSecond * kSubsteps));
    }
  })};
  return tower;
}

}  // namespace props
