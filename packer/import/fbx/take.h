// Takes, and how their layers add up to the value of a property.

#ifndef SINEW_PACKER_IMPORT_FBX_TAKE_H_
#define SINEW_PACKER_IMPORT_FBX_TAKE_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/packer/import/fbx/curve.h"
#include "sinew/packer/import/fbx/geometry_math.h"
#include "sinew/packer/import/fbx/scene.h"

namespace sinew::packer::internal::fbx {

// One number of a property. With no curve it may still have a constant value.
struct Component {
  const Curve* curve = nullptr;
  std::optional<double> constant;
};

// What one layer does to one property.
struct Contribution {
  enum class Blend : uint8_t { kAdd, kReplace, kMix };
  // Whether the numbers blend one by one, or as a rotation or as factors.
  enum class Arithmetic : uint8_t { kPlain, kRotation, kFactors };

  std::array<Component, 3> components;
  Blend blend = Blend::kReplace;
  Arithmetic arithmetic = Arithmetic::kPlain;
  Component percent = {.constant = 100};  // The layer's weight.
};

using CurveList = std::vector<const Curve*>;

// A property of up to three numbers, through one take.
struct AnimatedProperty {
  // `order` is for a rotation.
  Double3 At(Tick time, RotationOrder order = RotationOrder::kXyz) const;
  // Whether it has a curve, even a flat one.
  bool IsKeyed() const;
  // Adds the curves that make it change.
  void AddMovingCurves(CurveList& curves) const;

  Double3 rest;
  std::vector<Contribution> layers;
};

struct Take {
  // If the take leaves the property alone, it has no layers. `fallback` is for a missing one.
  AnimatedProperty Find(const Object& owner, std::string_view name, Double3 fallback = {}) const;

  const Object* stack = nullptr;  // Null for the rest pose, which is a take with nothing in it.
  Tick start = 0, stop = 0;
  Tick ticks_per_second = 1;
  // By the index of the object and the name of the property.
  std::map<std::pair<size_t, std::string_view>, std::vector<Contribution>> contributions;
};

// Those that have a key, in the file's order.
std::vector<Take> ReadTakes(const Scene& scene, Curves& curves);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_TAKE_H_
