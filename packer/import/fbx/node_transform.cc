#include "sinew/packer/import/fbx/node_transform.h"

#include <algorithm>
#include <cmath>

#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

// Less than this is the rounding of the file's numbers.
constexpr double kNoise = 1e-5;

bool IsUniform(Double3 scale) {
  return std::abs(scale.y - scale.x) + std::abs(scale.z - scale.x) <= kNoise * std::abs(scale.x);
}

bool HasZero(Double3 scale) {
  return std::min({std::abs(scale.x), std::abs(scale.y), std::abs(scale.z)}) < 1e-9;
}

Double3 Reciprocal(Double3 v) { return {1 / v.x, 1 / v.y, 1 / v.z}; }

// The length in the scene of a vector in the space of a node's joint, times a factor that is the
// same for all vectors.
double SceneLength(Double3 v, const Heritage& node) {
  const DoubleMatrix cofactors = Cofactors(node.lost_shear);
  const auto& [x, y, z] = cofactors.axes;
  return Length(Times(node.scale, {Dot(x, v), Dot(y, v), Dot(z, v)}));
}

// Sets the rotation that is nearest to `axes`, multiplies their lengths into the scale, and hands
// down what is left over. `signs` tell which axes are mirrored.
void FitAxes(const DoubleMatrix& axes, Double3 signs, const Heritage& parent, NodePose& pose) {
  const Double3 own_scale = pose.local.scale;
  pose.local.rotation = NearestRotation(axes * DoubleTransform{.scale = signs});
  const DoubleMatrix left = Product(ToMatrix({.rotation = Conjugate(pose.local.rotation)}), axes);
  for (size_t i = 0; i < 3; ++i) pose.local.scale[i] *= left.axes[i][i];

  for (size_t column = 0; column < 3; ++column) {
    Double3 stray = left.axes[column];
    stray[column] = 0;
    if (const double length = SceneLength(axes.axes[column], parent); length > 0) {
      const double miss = SceneLength(Rotate(pose.local.rotation, stray), parent);
      pose.misfit = std::max(pose.misfit, miss / length);
    }
    for (size_t row = 0; row < 3; ++row) {
      if (row == column || pose.local.scale[row] == 0) continue;
      pose.heritage.lost_shear.axes[column][row] =
          stray[row] * own_scale[column] / pose.local.scale[row];
    }
  }
  pose.heritage.has_lost_shear = true;
}

}  // namespace

bool Heritage::IsPlain() const { return !has_lost_shear && IsUniform(scale); }

NodeTransform::NodeTransform(const Object& node, const Take& take) {
  constexpr std::string_view kNames[kInputCount] = {
      "Lcl Translation", "RotationOffset", "RotationPivot", "ScalingOffset", "ScalingPivot",
      "PreRotation",     "Lcl Rotation",   "PostRotation",  "Lcl Scaling"};
  for (size_t i = 0; i < kInputCount; ++i) {
    inputs_[i] = take.Find(node, kNames[i], i == kScaling ? kOnes : Double3());
  }
  for (const Input pivot : {kRotationPivot, kScalingOffset, kScalingPivot}) {
    has_pivots_ |= !Equal(inputs_[pivot].rest, {}) || !inputs_[pivot].layers.empty();
  }

  const auto choice = [&](std::string_view name, int64_t fallback, int64_t count) {
    const int64_t value = node.properties.Integer(name, fallback);
    if (value < 0 || value >= count) {
      node.record.Fail(Quoted(node.name) + " has the unknown " + std::string(name) + " " +
                       std::to_string(value));
    }
    return value;
  };
  inheritance_ = static_cast<Inheritance>(choice("InheritType", 0, 3));
  if (node.properties.Flag("RotationActive") &&
      !node.properties.Flag("RotationSpaceForLimitOnly")) {
    // The seventh, "spheric XYZ", turns as the first does.
    order_ = static_cast<RotationOrder>(choice("RotationOrder", 0, 7) % 6);
  } else {
    inputs_[kPreRotation] = inputs_[kPostRotation] = {};
  }
}

DoubleTransform NodeTransform::OwnTransform(Tick time) const {
  const auto get = [&](Input input) { return inputs_[input].At(time); };
  DoubleTransform own;
  own.scale = get(kScaling);
  own.rotation = FromEuler(get(kPreRotation)) *
                 FromEuler(inputs_[kRotation].At(time, order_), order_) *
                 Conjugate(FromEuler(get(kPostRotation)));
  // The origin is scaled about one pivot and then turned about the other, each with an offset.
  const Double3 scaling_pivot = get(kScalingPivot), rotation_pivot = get(kRotationPivot);
  const Double3 scaled = get(kScalingOffset) + scaling_pivot - Times(own.scale, scaling_pivot);
  const Double3 turned = rotation_pivot + Rotate(own.rotation, scaled - rotation_pivot);
  own.translation = get(kTranslation) + get(kRotationOffset) + turned;
  return own;
}

Double3 NodeTransform::ReceivedScale(const Heritage& parent) const {
  if (inheritance_ == Inheritance::kMatrix) return kOnes;
  return inheritance_ == Inheritance::kAxisByAxis ? parent.scale : parent.received_scale;
}

NodePose NodeTransform::At(Tick time, const Heritage& parent) const {
  NodePose pose = {.local = OwnTransform(time)};
  const Double3 received = ReceivedScale(parent);
  pose.heritage = {received, Times(received, pose.local.scale)};
  pose.local.translation = TransformVector(parent.lost_shear, pose.local.translation);
  if (!compensates() && !parent.has_lost_shear) return pose;

  // A node that compensates undoes its parent's scale, turns, and applies the scale it receives.
  Double3 undone = kOnes;
  if (compensates()) {
    if (HasZero(parent.scale)) {  // That can't be undone.
      pose.misfit = Equal(received, parent.scale) && IsUniform(received) ? 0 : 1;
      return pose;
    }
    undone = Reciprocal(parent.scale);
  }
  const Double3 factors = Times(undone, received);
  if (!parent.has_lost_shear && IsUniform(undone)) {
    if (!Equal(received, parent.scale)) pose.local.scale = Times(pose.local.scale, factors);
    return pose;
  }
  const DoubleMatrix axes = parent.lost_shear * DoubleTransform{.scale = undone} *
                            DoubleTransform{.rotation = pose.local.rotation, .scale = received};
  FitAxes(
      axes,
      {std::copysign(1.0, factors.x), std::copysign(1.0, factors.y), std::copysign(1.0, factors.z)},
      parent, pose);
  return pose;
}

Heritage NodeTransform::HeritageAt(Tick time, const Heritage& parent) const {
  if (!parent.IsPlain()) return At(time, parent).heritage;
  const Double3 received = ReceivedScale(parent);
  return {received, Times(received, inputs_[kScaling].At(time))};
}

bool NodeTransform::IsAnimated() const {
  return std::any_of(inputs_.begin(), inputs_.end(), [](const AnimatedProperty& input) {
    return input.IsKeyed() || Length(input.At(0) - input.rest) > kNoise * (1 + Length(input.rest));
  });
}

bool NodeTransform::Affects(size_t input, Property part) const {
  if (part == Property::kScale) return input == kScaling;
  if (part == Property::kRotation) return input >= kPreRotation && input <= kPostRotation;
  return input < kPreRotation || has_pivots_;
}

bool NodeTransform::IsKeyed(Property part) const {
  for (size_t i = 0; i < kInputCount; ++i) {
    if (Affects(i, part) && inputs_[i].IsKeyed()) return true;
  }
  return false;
}

void NodeTransform::AddMovingCurves(Property part, CurveList& curves) const {
  for (size_t i = 0; i < kInputCount; ++i) {
    if (Affects(i, part)) inputs_[i].AddMovingCurves(curves);
  }
}

void Misfits::Add(const std::string& joint, double misfit) {
  constexpr double kVisible = 1e-3;  // 0.1 mm at 10 cm.
  if (misfit > kVisible) joints_.emplace_back(misfit, joint);
}

void Misfits::Report(const Record& place, const std::string& when, Ledger& ledger) {
  if (joints_.empty()) return;
  constexpr size_t kListed = 8;
  std::sort(joints_.rbegin(), joints_.rend());
  std::string list;
  for (size_t i = 0; i < std::min(joints_.size(), kListed); ++i) {
    list.append(i > 0 ? ", " : "").append(Quoted(joints_[i].second)).append(" ");
    list.append(Digits(std::round(joints_[i].first * 1000) / 10)).append("%");
  }
  if (joints_.size() > kListed) list += " and " + Grouped(joints_.size() - kListed) + " more";
  ledger.Warn(place,
              when + ", undoing a parent's uneven or zero scale needs a shear that no joint can " +
                  "hold. What these joints carry is off by about this part of its distance from " +
                  "them: " + list,
              "Scale the parents evenly, stretch by moving joints, or turn off segment scale "
              "compensation.");
}

}  // namespace sinew::packer::internal::fbx
