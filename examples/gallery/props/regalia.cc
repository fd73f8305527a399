// Things to carry and to wear.

#include <vector>

#include "sinew/base/math/trigonometry.h"
#include "sinew/examples/gallery/props/facets.h"
#include "sinew/examples/gallery/props/props.h"

namespace props {
namespace {

using namespace sinew;
using namespace sinew::packer;

Part Painted(const char* name, Float3 color, bool is_cloth = false) {
  return {.material = {name, {color.x, color.y, color.z, 1}, is_cloth}};
}

Part Wood() { return Painted("wood", {0.25f, 0.11f, 0.04f}); }
Part Gold() { return Painted("gold", {0.9f, 0.52f, 0.05f}); }

RawSource Rigid(const char* name, const std::vector<Part>& parts) {
  return {.skeleton = {.joints = {{name}}},
          .meshes = {{.name = name, .joints = {{name}}, .parts = parts}}};
}

}  // namespace

RawSource MakeTorch() {
  Part handle = Wood(), cup = Gold(), flame = Painted("flame", {1, 0.3f, 0.02f});
  AddLathe(handle, 8, {{0, -0.2f}, {0.024f, -0.19f}, {0.036f, 0.36f}});
  AddLathe(cup, 8, {{0.03f, 0.3f}, {0.085f, 0.4f}, {0.095f, 0.46f}, {0, 0.44f}});
  AddLathe(flame, 5, {{0.05f, 0.44f}, {0.1f, 0.54f}, {0.06f, 0.65f}, {0, 0.8f}});
  return Rigid("torch", {handle, cup, flame});
}

RawSource MakeCrown() {
  Part band = Gold(), gems = Painted("ruby", {0.7f, 0.02f, 0.06f});
  AddLathe(band, 8, {{0.15f, 0}, {0.17f, 0}, {0.18f, 0.07f}, {0.15f, 0.07f}, {0.15f, 0}});
  for (int i = 0; i < 8; ++i) {
    const Quaternion round = FromAxisAngle({0, 1, 0}, kPi * i / 4);
    const Transform point = {
        Rotate(round, {0, 0.06f, 0.155f}), round * FromAxisAngle({1, 0, 0}, 0.2f), {1, 1, 0.3f}};
    AddLathe(band, 4, {{0.085f, 0}, {0, 0.14f}}, point);
    AddLathe(gems, 4, {{0, -0.028f}, {0.026f, 0}, {0, 0.028f}},
             {Rotate(round, {0, 0.035f, 0.165f})});
  }
  return Rigid("crown", {band, gems});
}

RawSource MakeBanner() {
  Part pole = Wood(), tip = Gold(), cloth = Painted("cloth", {0.03f, 0.2f, 0.75f}, true);
  AddLathe(pole, 8, {{0, -0.35f}, {0.02f, -0.35f}, {0.02f, 1.2f}});
  AddLathe(tip, 4, {{0.02f, 1.18f}, {0.05f, 1.24f}, {0, 1.38f}});
  // A pennant that ripples along -Z.
  const auto edge = [](int fold, float side) {
    return Float3{0.05f * Sin(1.1f * fold), 0.93f + side * (0.22f - 0.022f * fold), -0.1f * fold};
  };
  for (int i = 0; i < 8; ++i) {
    AddFace(cloth, {edge(i, -1), edge(i + 1, -1), edge(i + 1, 1), edge(i, 1)});
  }
  return Rigid("banner", {pole, tip, cloth});
}

}  // namespace props
