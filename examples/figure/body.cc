// The figure's skeleton and mesh, and its sword. Each limb is a tube through a few ellipses.

#include <cstdint>
#include <initializer_list>
#include <string>

#include "sinew/base/math/matrix.h"
#include "sinew/base/math/trigonometry.h"
#include "sinew/examples/figure/figure.h"

namespace figure {
namespace {

using namespace sinew;
using namespace sinew::packer;

constexpr Float3 kUp = {0, 1, 0}, kDown = {0, -1, 0}, kForward = {0, 0, 1};

struct Ring {
  int joint;
  Float3 centre;            // From the joint.
  Float2 radii;             // Along X, and across it.
  float parents_share = 0;  // Of the skin weight.
};

class Modeller {
 public:
  int AddJoint(const std::string& name, int parent, Float3 offset) {
    skeleton_.joints.push_back({name, parent, {.translation = offset}});
    places_.push_back(parent < 0 ? offset : places_[parent] + offset);
    return static_cast<int>(places_.size()) - 1;
  }

  // The rings follow one another along `axis`. Both ends are closed.
  void AddTube(Float3 axis, std::initializer_list<Ring> rings) {
    constexpr uint32_t kCorners = 8;
    const uint32_t start = AddVertex(*rings.begin(), {});
    for (const Ring& ring : rings) {
      for (uint32_t i = 0; i < kCorners; ++i) {
        const float angle = 2 * kPi * i / kCorners;
        AddVertex(ring, Float3{ring.radii.x * Cos(angle), 0, 0} +
                            Cross(axis, {1, 0, 0}) * (ring.radii.y * Sin(angle)));
      }
    }
    const uint32_t end = AddVertex(*(rings.end() - 1), {});
    for (uint32_t i = 0; i < kCorners; ++i) {
      uint32_t a = start + 1 + i, b = start + 1 + (i + 1) % kCorners;
      AddTriangle(start, b, a);
      for (; a + kCorners < end; a += kCorners, b += kCorners) {
        AddTriangle(a, b, b + kCorners);
        AddTriangle(a, b + kCorners, a + kCorners);
      }
      AddTriangle(a, b, end);
    }
  }

  RawSource Finish(const std::string& name, const RawMaterial& material) {
    for (Float3& normal : part_.normals) normal = Normalize(normal);
    part_.material = material;
    RawMesh mesh = {.name = name, .parts = {part_}};
    for (size_t i = 0; i < places_.size(); ++i) {
      const Matrix inverse_bind = ToMatrix(Transform{.translation = -places_[i]});
      mesh.joints.push_back({skeleton_.joints[i].name, inverse_bind});
    }
    return {.skeleton = skeleton_, .meshes = {mesh}};
  }

 private:
  uint32_t AddVertex(const Ring& ring, Float3 offset) {
    const int other = ring.parents_share > 0 ? skeleton_.joints[ring.joint].parent : 0;
    part_.positions.push_back(places_[ring.joint] + ring.centre + offset);
    part_.normals.emplace_back();
    for (const int joint : {ring.joint, other, 0, 0}) part_.joints.push_back(joint);
    part_.weights.insert(part_.weights.end(), {1 - ring.parents_share, ring.parents_share, 0, 0});
    return part_.positions.size() - 1;
  }

  void AddTriangle(uint32_t a, uint32_t b, uint32_t c) {
    const std::vector<Float3>& at = part_.positions;
    for (const uint32_t vertex : {a, b, c}) {
      part_.indices.push_back(vertex);
      part_.normals[vertex] += Cross(at[b] - at[a], at[c] - at[a]);
    }
  }

  RawSkeleton skeleton_;
  std::vector<Float3> places_;            // Of the joints, in model space.
  RawMeshPart part_ = {.influences = 4};  // As glTF has them.
};

void AddArm(Modeller& body, int chest, Side side) {
  const std::string suffix = side.suffix;
  const int upper = body.AddJoint("upperarm" + suffix, chest, side.Mirror({0.21f, 0.18f, 0}));
  const int lower = body.AddJoint("lowerarm" + suffix, upper, {0, -0.29f, 0});
  const int hand = body.AddJoint("hand" + suffix, lower, {0, -0.26f, 0});
  body.AddTube(kDown, {{upper, {0, 0.04f, 0}, {0.03f, 0.035f}},
                       {upper, {0, -0.03f, 0}, {0.05f, 0.055f}},
                       {lower, {}, {0.038f, 0.04f}, 0.5f},
                       {lower, {0, -0.07f, 0}, {0.04f, 0.042f}},
                       {hand, {}, {0.022f, 0.028f}, 0.5f},
                       {hand, {0, -0.07f, 0}, {0.02f, 0.045f}},
                       {hand, {0, -0.17f, 0}, {0.01f, 0.025f}}});
}

void AddLeg(Modeller& body, int hips, Side side) {
  const std::string suffix = side.suffix;
  const int upper = body.AddJoint("upperleg" + suffix, hips, side.Mirror(kHipsToLeftLeg));
  const int lower = body.AddJoint("lowerleg" + suffix, upper, {0, -kLegBone, 0});
  const int foot = body.AddJoint("foot" + suffix, lower, {0, -kLegBone, 0});
  const int toes = body.AddJoint("toes" + suffix, foot, kFootToToes);
  body.AddTube(kDown, {{upper, {0, 0.02f, 0}, {0.07f, 0.085f}, 0.5f},
                       {upper, {0, -0.12f, 0}, {0.078f, 0.085f}},
                       {lower, {}, {0.052f, 0.055f}, 0.5f},
                       {lower, {0, -0.12f, -0.01f}, {0.055f, 0.06f}},
                       {foot, {0, -0.01f, 0}, {0.032f, 0.038f}, 0.5f}});
  body.AddTube(kForward, {{foot, {0, -0.045f, -0.06f}, {0.03f, 0.035f}},
                          {foot, {0, -0.035f, 0.02f}, {0.042f, 0.045f}},
                          {toes, {0, 0.005f, 0}, {0.048f, 0.025f}, 0.5f},
                          {toes, {0, -0.005f, 0.07f}, {0.035f, 0.015f}}});
}

}  // namespace

RawSource MakeFigure() {
  Modeller body;
  const int hips = body.AddJoint("hips", -1, kHips);
  const int spine = body.AddJoint("spine", hips, {0, 0.1f, 0});
  const int chest = body.AddJoint("chest", spine, {0, 0.18f, 0});
  const int neck = body.AddJoint("neck", chest, {0, 0.24f, 0});
  const int head = body.AddJoint("head", neck, {0, 0.08f, 0});
  body.AddTube(kUp, {{hips, {0, -0.11f, 0}, {0.13f, 0.08f}},
                     {hips, {0, -0.02f, 0}, {0.165f, 0.11f}},
                     {spine, {}, {0.135f, 0.095f}, 0.5f},
                     {chest, {0, 0, 0.01f}, {0.155f, 0.115f}, 0.5f},
                     {chest, {0, 0.19f, 0}, {0.2f, 0.095f}},
                     {neck, {}, {0.055f, 0.055f}, 0.5f},
                     {head, {0, -0.02f, 0}, {0.048f, 0.052f}, 0.5f},
                     {head, {0, 0.02f, 0.02f}, {0.07f, 0.085f}},
                     {head, {0, 0.14f, 0.01f}, {0.085f, 0.1f}},
                     {head, {0, 0.22f, 0.01f}, {0.045f, 0.055f}}});
  for (const Side side : kSides) AddArm(body, chest, side);
  for (const Side side : kSides) AddLeg(body, hips, side);
  RawSource figure = body.Finish("body", {"clay", {0.8f, 0.45f, 0.25f, 1}});
  figure.animations = MakeClips();
  return figure;
}

RawSource MakeSword() {
  Modeller sword;
  const int grip = sword.AddJoint("sword", -1, {});
  sword.AddTube(kUp, {{grip, {0, -0.08f, 0}, {0.014f, 0.014f}},
                      {grip, {0, 0.06f, 0}, {0.014f, 0.014f}},
                      {grip, {0, 0.07f, 0}, {0.016f, 0.09f}},
                      {grip, {0, 0.09f, 0}, {0.006f, 0.025f}},
                      {grip, {0, 0.72f, 0}, {0.004f, 0.02f}},
                      {grip, {0, 0.8f, 0}, {0.001f, 0.001f}}});
  return sword.Finish("sword", {"steel", {0.6f, 0.62f, 0.66f, 1}});
}

}  // namespace figure
