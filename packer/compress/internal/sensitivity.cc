#include "sinew/packer/compress/internal/sensitivity.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sinew::packer::internal {
namespace {

constexpr size_t kTurn = 0, kShift = 3;  // The halves of a twist.
constexpr double kDamping = 0.02;        // Corrections are noise to store, so hold a little back.

double Largest(Double3 v) { return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)}); }

// What a parent does to motions in its space.
struct ParentSpace {
  explicit ParentSpace(const DoubleMatrix& m) {
    const double mean_square =
        (Dot(m.axes[0], m.axes[0]) + Dot(m.axes[1], m.axes[1]) + Dot(m.axes[2], m.axes[2])) / 3;
    const double inverse = mean_square > 1e-60 ? 1 / mean_square : 0;
    for (size_t i = 0; i < 3; ++i) {
      turns.axes[i] = Cross(m.axes[(i + 1) % 3], m.axes[(i + 2) % 3]) * inverse;
      square_scale = std::max(square_scale, Dot(m.axes[i], m.axes[i]));
    }
    const double volume = Dot(turns.axes[0], m.axes[0]);
    is_rigid = volume * volume > 0.8 * mean_square;
  }

  DoubleMatrix turns;  // Takes angular velocities to model space, mirrors included.
  double square_scale = 0;
  bool is_rigid = false;  // The scale is so near uniform that a turn stays a turn.
};

// Fills in the stiffness and gain of a number that moves one half of the twist along its axis.
void Weigh(Effect& effect, size_t half, bool adjustable, std::array<Twist, 6>& cost) {
  const Double3& a = effect.axis;
  Twist push;
  for (size_t i = 0; i < 6; ++i) {
    push[i] = cost[half][i] * a.x + cost[half + 1][i] * a.y + cost[half + 2][i] * a.z;
  }
  effect.stiffness = std::max(0.0, Dot(a, {push[half], push[half + 1], push[half + 2]}));
  effect.gain = {};
  if (!adjustable || effect.stiffness < 1e-30) return;

  const double inverse = 1 / (effect.stiffness * (1 + kDamping));
  for (size_t i = 0; i < 6; ++i) effect.gain[i] = push[i] * inverse;
  for (size_t row = 0; row < 6; ++row) {
    for (size_t i = 0; i < 6; ++i) cost[row][i] -= push[row] * effect.gain[i];
  }
}

}  // namespace

Sensitivity::Sensitivity(const ErrorMeasure& measure, const Chart& chart)
    : measure_(measure), chart_(chart), effects_(measure.rig().joint_count() * kJointSlots) {}

void Sensitivity::Analyse(const Posture& posture, const Numbers& numbers,
                          const std::vector<bool>& adjustable) {
  static constexpr DoubleMatrix kIdentity;
  const Rig& rig = measure_.rig();
  costs_.assign(rig.joint_count(), {});
  extents_.assign(rig.joint_count(), {0, std::numeric_limits<double>::infinity()});

  for (size_t joint = rig.joint_count(); joint-- > 0;) {
    const int parent = rig.joints[joint].parent;
    const DoubleMatrix& above = parent < 0 ? kIdentity : posture.model[static_cast<size_t>(parent)];
    const ParentSpace space(above);
    const size_t first = joint * kJointSlots;
    AddOwnMarkers(joint, posture.model[joint]);

    // A scale is no rigid motion, so all that it gets is a bound on its lever.
    const double lever = extents_[joint].length / extents_[joint].tolerance;
    for (size_t axis = 3; axis-- > 0;) {
      effects_[first + kScaleSlot + axis].stiffness = space.square_scale * lever * lever;
      const size_t number = first + kTranslationSlot + axis;
      effects_[number].axis = above.axes[axis];
      Weigh(effects_[number], kShift, adjustable[number] && space.is_rigid, costs_[joint]);
    }
    const std::array<Double3, 3> turn_axes = chart_.TurnAxes(joint, numbers);
    for (size_t axis = 3; axis-- > 0;) {
      const size_t number = first + kTurnSlot + axis;
      effects_[number].axis = TransformVector(space.turns, turn_axes[axis]);
      Weigh(effects_[number], kTurn, adjustable[number] && space.is_rigid, costs_[joint]);
    }
    if (parent >= 0) AddToParent(joint, static_cast<size_t>(parent), posture);
  }
}

// A marker at m from the joint moves by shift + turn x m. Markers come in opposite pairs, so their
// mean square has no term that mixes the two.
void Sensitivity::AddOwnMarkers(size_t joint, const DoubleMatrix& model) {
  const double tolerance = measure_.rig().joints[joint].tolerance;
  const double weight = 1 / (tolerance * tolerance);
  Cost& cost = costs_[joint];
  for (size_t axis = 0; axis < 3; ++axis) {
    cost[kShift + axis][kShift + axis] += weight;
    const Double3 m = model.axes[axis] * measure_.markers(joint)[axis];
    for (size_t row = 0; row < 3; ++row) {
      cost[kTurn + row][kTurn + row] += weight / 3 * Dot(m, m);
      for (size_t i = 0; i < 3; ++i) cost[kTurn + row][kTurn + i] -= weight / 3 * m[row] * m[i];
    }
  }
  Extent& extent = extents_[joint];
  extent = {std::max(extent.length, Largest(measure_.markers(joint))),
            std::min(extent.tolerance, tolerance)};
}

// The parent's turn shifts the joint by turn x offset, so the cost changes on both its sides.
void Sensitivity::AddToParent(size_t joint, size_t parent, const Posture& posture) {
  const Double3 r = posture.model[joint].origin - posture.model[parent].origin;
  Cost& cost = costs_[joint];
  for (Twist& row : cost) {
    const Double3 moment = Cross(r, {row[3], row[4], row[5]});
    for (size_t i = 0; i < 3; ++i) row[i] += moment[i];
  }
  for (size_t i = 0; i < 6; ++i) {
    const Double3 moment = Cross(r, {cost[3][i], cost[4][i], cost[5][i]});
    for (size_t row = 0; row < 3; ++row) cost[row][i] += moment[row];
  }
  for (size_t row = 0; row < 6; ++row) {
    for (size_t i = 0; i < 6; ++i) costs_[parent][row][i] += cost[row][i];
  }

  const DoubleTransform& local = posture.local.joints[joint];
  const double length = Length(local.translation) + Largest(local.scale) * extents_[joint].length;
  extents_[parent] = {std::max(extents_[parent].length, length),
                      std::min(extents_[parent].tolerance, extents_[joint].tolerance)};
}

}  // namespace sinew::packer::internal
