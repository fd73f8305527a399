#include "sinew/examples/game/cast/model.h"

#include <algorithm>
#include <utility>

#include "sinew/base/math/matrix.h"

namespace cast {
namespace {

using namespace sinew::packer;
using Weights = Model::Weights;

constexpr int kInfluences = 4;  // As glTF has them.
constexpr float kArmSpread = 35;

Transform InMetres(const Transform& t) { return {t.translation * kCentimetre, t.rotation}; }

Float4 Linear(uint32_t srgb) {
  const auto channel = [&](int shift) {
    const float c = (srgb >> shift & 255) / 255.f;
    return c * c * (0.75f + 0.25f * c);  // Near enough to the standard curve, without libm.
  };
  return {channel(16), channel(8), channel(0), 1};
}

Weights Mix(Weights a, const Weights& b, float share) {
  for (size_t i = 0; i < a.size(); ++i) a[i] = a[i] * (1 - share) + b[i] * share;
  return a;
}

Weights Only(int joint, size_t joint_count) {
  Weights weights(joint_count);
  weights[joint] = 1;
  return weights;
}

void AddHeaviest(RawMeshPart& part, Weights weights) {
  float kept[kInfluences], sum = 0;
  for (float& weight : kept) {
    const auto heaviest = std::ranges::max_element(weights);
    part.joints.push_back(*heaviest > 0 ? heaviest - weights.begin() : 0);
    weight = std::exchange(*heaviest, 0);
    sum += weight;
  }
  for (const float weight : kept) part.weights.push_back(weight / sum);
}

std::vector<Float3> NormalsOf(const Shape& shape) {
  std::vector<Float3> normals(shape.points.size());
  for (size_t i = 0; i < shape.corners.size(); i += 3) {
    const uint32_t a = shape.corners[i], b = shape.corners[i + 1], c = shape.corners[i + 2];
    const Float3 normal =
        Cross(shape.points[b] - shape.points[a], shape.points[c] - shape.points[a]);
    for (const uint32_t corner : {a, b, c}) normals[corner] += normal;
  }
  for (Float3& normal : normals) normal = Normalize(normal, {0, 1, 0});
  return normals;
}

std::vector<Float3> Changes(const std::vector<Float3>& from, std::vector<Float3> to) {
  for (size_t i = 0; i < to.size(); ++i) to[i] -= from.at(i);
  return to;
}

}  // namespace

void Region::Add(const Paint& paint, const Shape& shape) const {
  const Shape placed = (side.sign > 0 ? shape : shape.Mirrored()).In(space);
  const std::vector<Float3> normals = NormalsOf(placed);
  RawMeshPart& part = model.PartFor(paint);
  const uint32_t start = part.positions.size();
  for (const uint32_t corner : placed.corners) part.indices.push_back(start + corner);
  part.normals.insert(part.normals.end(), normals.begin(), normals.end());
  for (const Float3 point : placed.points) {
    part.positions.push_back(point * kCentimetre);
    AddHeaviest(part, skin(point));
  }
}

Model::Model(const Build& build) : build_(build) {
  const float legs = build.leg_scale;
  const int root = AddJoint("root", -1, {});
  const int hips = AddJoint("hips", root, {{0, kHipsHeight * legs, 0}});
  const int spine = AddJoint("spine", hips, {build.spine});
  const int chest = AddJoint("chest", spine, {build.chest});
  const int neck = AddJoint("neck", chest, {build.neck});
  AddJoint("head", neck, {build.head});
  for (const Side side : kSides) {
    const auto add = [&](const std::string& name, int parent, Float3 place, float roll = 0) {
      return AddJoint(name + side.suffix, parent,
                      {side.Mirror(place), Turned({.roll = side.sign * roll})});
    };
    const int shoulder = add("upperarm", chest, build.shoulder, kArmSpread);
    const int elbow = add("lowerarm", shoulder, {0, -build.upper_arm, 0});
    add("hand", elbow, {0, -build.forearm, 0});
    const int hip = add("upperleg", hips, {build.hip_width, -kHipsToLegs * legs, 0});
    const int knee = add("lowerleg", hip, {0, -kLegBone * legs, 0});
    const int ankle = add("foot", knee, {0, -kLegBone * legs, 0});
    add("toes", ankle, kAnkleToToes * legs);
  }
}

Region Model::Trunk() {
  return {
      *this, {}, kLeft, Along({Find("hips"), Find("spine"), Find("chest")}, 0.7f * build_.chest.y)};
}

Region Model::Neck() {
  return {
      *this, {}, kLeft, Along({Find("chest"), Find("neck"), Find("head")}, Length(build_.head))};
}

Region Model::Skirt() {
  const auto skin = [this](Float3 point) {
    const size_t count = places_.size();
    const float top = kHipsHeight * build_.leg_scale, width = build_.hip_width;
    const Weights thighs = Mix(Only(Find("upperleg.r"), count), Only(Find("upperleg.l"), count),
                               Ramp(point.x, -width, width));
    return Mix(Only(Find("hips"), count), thighs, 0.9f * Ramp(point.y, 1.05f * top, 0.78f * top));
  };
  return {*this, {}, kLeft, skin};
}

Region Model::Arm(Side side) {
  const int shoulder = Find("upperarm", side.suffix);
  return {*this, places_[shoulder], side,
          Along({shoulder, shoulder + 1, shoulder + 2}, 0.2f * build_.forearm)};
}

Region Model::Leg(Side side) {
  const int hip = Find("upperleg", side.suffix);
  return {*this, places_[hip], side,
          Along({Find("hips"), hip, hip + 1, hip + 2}, 7 * build_.leg_scale)};
}

Region Model::Foot(Side side) {
  const int ankle = Find("foot", side.suffix), toes = ankle + 1;
  const auto skin = [this, ankle, toes](Float3 point) {
    const float ahead = (point.z - places_[toes].translation.z) / build_.leg_scale;
    return Mix(Only(ankle, places_.size()), Only(toes, places_.size()), Ramp(ahead, -4, 2));
  };
  return {*this, places_[ankle], side, skin};
}

Region Model::Head(float size) {
  Region head = Rigid("head", kLeft);
  head.space.scale = {size, size, size};
  return head;
}

Region Model::Tail(const std::string& name, const std::string& parent,
                   const std::vector<Float3>& places) {
  const float blend = Distance(places[0], places[1]) / 2;
  return {*this, places_[Find(parent)], kLeft,
          Along(AddChain(name, Find(parent), places, nullptr), blend)};
}

Region Model::Pair(const std::string& name, const std::string& parent,
                   const std::vector<Float3>& left) {
  const float blend = Distance(left[0], left[1]) / 2, width = left[0].x;
  const Skin on_left = Along(AddChain(name, Find(parent), left, &kLeft), blend);
  const Skin on_right = Along(AddChain(name, Find(parent), left, &kRight), blend);
  return {*this, places_[Find(parent)], kLeft, [=](Float3 point) {
            return Mix(on_right(point), on_left(point), Ramp(point.x, -1.5f * width, 1.5f * width));
          }};
}

RawSource Model::Make(const Build& build, void (*sculpt)(Model&, const Expression&)) {
  Model model(build);
  sculpt(model, {});
  RawMesh mesh = {.name = kMeshName, .parts = model.parts_};
  for (size_t i = 0; i < model.places_.size(); ++i) {
    mesh.joints.push_back(
        {model.skeleton_.joints[i].name, ToMatrix(Inverse(InMetres(model.places_[i])))});
  }
  for (const Morph& morph : kMorphs) {
    Expression expression;
    expression.*morph.weight = 1;
    Model morphed(build);
    sculpt(morphed, expression);
    mesh.morph_channels.emplace_back(morph.channel);
    model.skeleton_.extra_channels.push_back({morph.channel, ChannelType::kWeight});
    for (size_t i = 0; i < mesh.parts.size(); ++i) {
      RawMeshPart& part = mesh.parts[i];
      part.morph_targets.push_back({Changes(part.positions, morphed.parts_[i].positions),
                                    Changes(part.normals, morphed.parts_[i].normals)});
    }
  }
  return {.skeleton = model.skeleton_, .meshes = {mesh}};
}

int Model::AddJoint(const std::string& name, int parent, const Transform& rest) {
  skeleton_.joints.push_back({name, parent, InMetres(rest)});
  places_.push_back(parent < 0 ? rest : places_[parent] * rest);
  return static_cast<int>(places_.size()) - 1;
}

// Gives the parent, and then the new joints.
std::vector<int> Model::AddChain(const std::string& name, int parent,
                                 const std::vector<Float3>& places, const Side* side) {
  std::vector<int> joints = {parent};
  for (size_t i = 0; i < places.size(); ++i) {
    const Float3 offset = places[i] - (i > 0 ? places[i - 1] : Float3());
    std::string joint = name + std::to_string(i + 1);
    if (side != nullptr) joint += side->suffix;
    joints.push_back(
        AddJoint(joint, joints.back(), {side != nullptr ? side->Mirror(offset) : offset}));
  }
  return joints;
}

int Model::Find(const std::string& name, const char* suffix) const {
  return std::ranges::find(skeleton_.joints, name + suffix, &RawJoint::name) -
         skeleton_.joints.begin();
}

Region Model::Rigid(const std::string& joint, Side side) {
  return {*this, places_[Find(joint)], side, Along({Find(joint)}, 0)};
}

Model::Skin Model::Along(const std::vector<int>& joints, float blend) const {
  return [this, joints, blend](Float3 point) {
    Weights weights = Only(joints[0], places_.size());
    float reached = 1;
    for (size_t i = 1; i < joints.size(); ++i) {
      const auto place = [&](size_t k) { return places_[joints[k]].translation; };
      const Float3 bone = i + 1 < joints.size() ? place(i + 1) - place(i) : place(i) - place(i - 1);
      const float passed = reached * Ramp(Dot(point - place(i), Normalize(bone)), -blend, blend);
      weights[joints[i - 1]] = reached - passed;
      weights[joints[i]] = reached = passed;
    }
    return weights;
  };
}

RawMeshPart& Model::PartFor(const Paint& paint) {
  for (RawMeshPart& part : parts_) {
    if (part.material.name == paint.name) return part;
  }
  parts_.push_back(
      {.influences = kInfluences, .material = {paint.name, Linear(paint.srgb), paint.is_cloth}});
  return parts_.back();
}

}  // namespace cast
