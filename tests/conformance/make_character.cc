#include "sinew/tests/conformance/make_character.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sinew/platform/conformance/internal/dice.h"

namespace sinew::conformance {
namespace {

using packer::Interpolation;
using packer::Property;
using packer::RawAnimation;
using packer::RawMesh;
using packer::RawMeshPart;
using packer::RawSkeleton;
using packer::RawTrack;

constexpr int kJoints = 41;
constexpr int kValues = 19;
constexpr int kMorphTargets = 3;

// Joints 0 and 1 are a limb of their own, so small that the products on it are denormal. Value 0
// is as small.
constexpr int kTinyJoints = 2;

std::string JointName(int joint) { return "joint" + std::to_string(joint); }
std::string ValueName(int value) { return "value" + std::to_string(value); }

Quaternion RollRotation(Dice& dice) {
  return Normalize(ToQuaternion({dice.Signed(), dice.Signed(), dice.Signed(), dice.Signed()}));
}

RawSkeleton MakeSkeleton(Dice& dice) {
  const std::optional<ChannelType> types[] = {ChannelType::kRotation,
                                              ChannelType::kScaleRotationTranslation,
                                              ChannelType::kRotationTranslation,
                                              ChannelType::kTranslation,
                                              ChannelType::kScale,
                                              ChannelType::kRotation,
                                              std::nullopt};
  RawSkeleton skeleton;
  for (int i = 0; i < kJoints; ++i) {
    Transform rest = {dice.Signed3() / 4, RollRotation(dice)};
    if (i % 5 == 0) rest.scale += dice.Signed3() / 4;
    if (i % 13 == 12) rest.scale.x = -1;
    if (i < kTinyJoints) rest = {dice.Denormal3(), rest.rotation, Float3{1, 2, 3} * 1e-20f};
    int parent = i % 4 == 0 && i > kTinyJoints ? kTinyJoints + dice.Below(i - kTinyJoints) : i - 1;
    if (i == kTinyJoints) parent = -1;
    skeleton.joints.push_back({JointName(i), parent, rest, types[i % 7]});
  }
  for (int i = 0; i < kValues; ++i) {
    skeleton.extra_channels.push_back({ValueName(i),
                                       i % 4 == 3 ? ChannelType::kFloat : ChannelType::kWeight,
                                       i == 0 ? Abs(dice.Denormal()) : dice.Fraction()});
  }
  return skeleton;
}

struct Style {
  const char* name;
  int keys;
  double seconds;
  float motion;  // The most that a number moves from one key to the next.
};

RawTrack MakeTrack(const std::string& channel, Property property, Float4 value, const Style& style,
                   Dice& dice) {
  RawTrack track = {channel, property, static_cast<Interpolation>(dice.Below(3))};
  const auto append = [&](Float4 v) {
    const float numbers[] = {v.x, v.y, v.z, v.w};
    track.values.insert(track.values.end(), numbers, numbers + Width(property));
  };
  const auto roll = [&] {
    const float size = property == Property::kRotation ? style.motion : style.motion / 4;
    return Float4{dice.Signed(), dice.Signed(), dice.Signed(), dice.Signed()} * size;
  };
  const int keys = dice.Below(6) == 0 ? 1 : style.keys;
  const bool cubic = track.interpolation == Interpolation::kCubic;
  for (int key = 0; key < keys; ++key) {
    value += roll();
    if (property == Property::kRotation) value = Normalize(value);
    track.times.push_back(key == 0 ? 0 : style.seconds * key / (keys - 1));
    if (cubic) append(roll());
    append(value);
    if (cubic) append(roll());
  }
  return track;
}

// A third of the properties are left to the rest pose.
RawAnimation MakeClip(const RawSkeleton& skeleton, const Style& style, Dice& dice) {
  RawAnimation clip = {style.name};
  const auto key = [&](const std::string& channel, Property property, Float4 rest) {
    if (dice.Below(3) != 0) clip.tracks.push_back(MakeTrack(channel, property, rest, style, dice));
  };
  for (int i = 0; i < kJoints; ++i) {
    const auto& [name, parent, rest, type] = skeleton.joints[i];
    if (!type) continue;
    if (HasRotation(*type)) key(name, Property::kRotation, ToFloat4(rest.rotation));
    if (i < kTinyJoints) continue;
    if (HasTranslation(*type)) key(name, Property::kTranslation, ToFloat4(rest.translation, 0));
    if (HasScale(*type)) key(name, Property::kScale, ToFloat4(rest.scale, 0));
  }
  for (int i = 1; i < kValues; ++i) key(ValueName(i), Property::kValue, {0.5f, 0, 0, 0});

  const Float3 from = dice.Denormal3(), to = dice.Denormal3();
  clip.tracks.push_back({JointName(1),
                         Property::kTranslation,
                         Interpolation::kLinear,
                         {0, style.seconds},
                         {from.x, from.y, from.z, to.x, to.y, to.z}});
  return clip;
}

RawMeshPart MakePart(int influences, bool normals, bool tangents, Dice& dice) {
  constexpr int kVertices = 9;
  RawMeshPart part = {.influences = influences};
  part.morph_targets.resize(kMorphTargets);
  for (int i = 0; i < kVertices; ++i) {
    const auto roll = [&] { return i == 0 ? dice.Denormal3() : dice.Signed3(); };
    part.positions.push_back(roll());
    if (normals) part.normals.push_back(Normalize(dice.Signed3()));
    if (tangents) part.tangents.push_back(ToFloat4(Normalize(dice.Signed3()), i % 2 == 0 ? 1 : -1));
    part.indices.push_back(i);
    for (int j = 0; j < influences; ++j) {
      part.joints.push_back(static_cast<uint16_t>(i == 1 ? j + 1 : (i * 5 + j * 3) % kJoints));
      part.weights.push_back(dice.Fraction());
    }
    for (packer::RawMorphTarget& target : part.morph_targets) {
      const bool moves = i == 0 || dice.Below(2) == 0;
      target.positions.push_back(moves ? roll() : Float3{});
      if (normals) target.normals.push_back(moves ? roll() : Float3{});
      if (tangents) target.tangents.push_back(moves ? roll() : Float3{});
    }
  }
  return part;
}

RawMesh MakeMesh(Dice& dice) {
  RawMesh mesh = {"body"};
  for (int i = 0; i < kJoints; ++i) {
    // Backwards from a joint of ordinary size, which rigid parts follow, and then the tiny ones.
    const int joint = (kJoints + kTinyJoints - i) % kJoints;
    mesh.joints.push_back({JointName(joint), ToMatrix({dice.Signed3(), RollRotation(dice)})});
  }
  for (int i = 0; i < kMorphTargets; ++i) mesh.morph_channels.push_back(ValueName(i));
  for (const int influences : {0, 1, 2, 3, 4, 7})
    mesh.parts.push_back(MakePart(influences, true, true, dice));
  mesh.parts.push_back(MakePart(4, true, false, dice));
  mesh.parts.push_back(MakePart(2, false, false, dice));
  return mesh;
}

}  // namespace

packer::RawSource MakeCharacter() {
  constexpr Style kStyles[] = {{"baked", 33, 1, 0.05f},
                               {"sparse", 3, 0.5, 0.25f},
                               {"tumble", 9, 0.25, 0.7f},
                               {"still", 1, 0, 1}};
  Dice dice(1);
  packer::RawSource source = {MakeSkeleton(dice)};
  for (const Style& style : kStyles)
    source.animations.push_back(MakeClip(source.skeleton, style, dice));
  source.meshes.push_back(MakeMesh(dice));
  return source;
}

packer::RawSource MakeBiped(float thigh, float shin) {
  packer::RawSource source;
  std::vector<packer::RawJoint>& joints = source.skeleton.joints;
  const auto add = [&joints](std::string name, int parent, Float3 offset) {
    joints.push_back({.name = std::move(name), .parent = parent, .rest = {.translation = offset}});
    return static_cast<int>(joints.size()) - 1;
  };
  const int hips = add("Hips", -1, {0, thigh + shin, 0}), spine = add("Spine", hips, {0, 1, 0});
  add("Head", spine, {0, 0.5f, 0});
  for (const float x : {0.5f, -0.5f}) {
    const std::string side = x > 0 ? "Left" : "Right";
    const int arm = add(side + "Arm", spine, {x, 0, 0});
    add(side + "Hand", add(side + "ForeArm", arm, {x, 0, 0}), {x, 0, 0});
    const int leg = add(side + "UpLeg", hips, {x, 0, 0});
    add(side + "Foot", add(side + "Leg", leg, {0, -thigh, 0}), {0, -shin, 0});
  }
  return source;
}

}  // namespace sinew::conformance
