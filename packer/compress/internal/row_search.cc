#include "sinew/packer/compress/internal/row_search.h"

#include "sinew/animation/internal/clip_format.h"
#include "sinew/animation/internal/soa_stereographic.h"
#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/soa.h"

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

// The scales that the lanes try. An empty row has an inverse of 0.
struct Scales {
  Floats scale, inverse;
};

// A decoded joint, and how far it has turned from the source's.
struct Placed {
  SoaMatrix model;
  SoaFloat3 turn;
};

constexpr size_t kPlacedFloats = 15 * kLanes;
static_assert(sizeof(Placed) == kPlacedFloats * sizeof(float));

SINEW_SIMD_INLINE Scales ScalesFrom(int first_code) {
  alignas(64) float scales[kLanes], inverses[kLanes];
  for (size_t lane = 0; lane < kLanes; ++lane) {
    const int code = first_code + static_cast<int>(lane);
    scales[lane] = RowScale(static_cast<uint8_t>(Max(code, 0)));
    inverses[lane] = code == RowSearch::kEmptyRow ? 0 : 1 / scales[lane];
  }
  return {LoadFloats(scales), LoadFloats(inverses)};
}

// Keeps to the floats that 32 bits hold.
SINEW_SIMD_INLINE Floats NearestInteger(Floats value) {
  return hn::ConvertTo(kFloats, hn::NearestInt(Confine(value, Splat(-2e9f), Splat(2e9f))));
}

SINEW_SIMD_INLINE SoaFloat3 MissedBy(const SoaFloat3& origin, const SearchJoint& joint) {
  return origin - Splat(joint.origin) - Splat(joint.origin_remainder);
}

// Rounds the joint's components in turn, each aiming off by what makes up for the error so far.
SINEW_SIMD_INLINE Placed Place(const SearchJoint& joint, const SearchComponent* components,
                               const Placed& parent, const Scales& scales, float* integers) {
  Floats numbers[9];
  for (size_t slot = 0; slot < 9; ++slot) numbers[slot] = Splat(joint.numbers[slot]);
  SoaFloat3 turn = parent.turn + Splat(joint.fixed_turn);
  SoaFloat3 shift =
      MissedBy(TransformPoint(parent.model, {numbers[3], numbers[4], numbers[5]}), joint);

  for (size_t i = 0; i < joint.component_count; ++i) {
    const SearchComponent& c = components[i];
    const Floats aim =
        Splat(c.target) - (Dot(Splat(c.turn_gain), turn) + Dot(Splat(c.shift_gain), shift));
    const Floats integer =
        NearestInteger((aim * Splat(1 / c.step) - Splat(c.prediction)) * scales.inverse);
    StoreFloats(integer, integers + i * kLanes);
    const Floats decoded = (Splat(c.prediction) + integer * scales.scale) * Splat(c.step);
    numbers[c.slot] = decoded;

    const SoaFloat3 motion = Splat(c.axis) * (decoded - Splat(c.target));
    if (c.slot < 3) {
      turn = turn + motion;
    } else {
      shift = shift + motion;
    }
  }

  const SoaQuaternion rotation =
      joint.keyed_rotation
          ? TurnFromCentre(Splat(joint.centre), {numbers[0], numbers[1], numbers[2]})
          : Splat(joint.rest_rotation);
  const SoaTransform local = {
      {numbers[3], numbers[4], numbers[5]}, rotation, {numbers[6], numbers[7], numbers[8]}};
  return {parent.model * ToMatrix(local), turn};
}

// As ErrorMeasure::Compare(), but squared.
SINEW_SIMD_INLINE Mask IsWithinTolerance(const SoaMatrix& model, const SearchJoint& joint) {
  const SoaFloat3 shift = MissedBy(model.translation, joint);
  const Floats room = Splat(joint.tolerance * joint.tolerance) - Dot(shift, shift);
  const auto fits = [&](const SoaFloat3& axis, const Float3& source, float marker) {
    const SoaFloat3 swing = (axis - Splat(source)) * Splat(marker);
    return hn::Le(Dot(swing, swing) + Splat(2) * hn::Abs(Dot(shift, swing)), room);
  };
  return hn::And(hn::And(fits(model.x, joint.axes[0], joint.markers.x),
                         fits(model.y, joint.axes[1], joint.markers.y)),
                 fits(model.z, joint.axes[2], joint.markers.z));
}

// Gives the lanes, of those in `holding`, whose scale holds for every joint.
SINEW_SIMD_INLINE Mask Try(const RowSearch& search, const Scales& scales, Mask holding) {
  const Placed world = {ToMatrix(Splat(Transform{})), Splat(Float3{})};
  auto* placed = reinterpret_cast<Placed*>(search.scratch + search.components.size() * kLanes);
  size_t first = 0;
  for (size_t j = 0; j < search.joints.size() && !hn::AllFalse(kFloats, holding); ++j) {
    const SearchJoint& joint = search.joints[j];
    placed[j] = Place(joint, search.components.data() + first,
                      joint.parent < 0 ? world : placed[joint.parent], scales,
                      search.scratch + first * kLanes);
    if (search.checks) holding = hn::And(holding, IsWithinTolerance(placed[j].model, joint));
    first += joint.component_count;
  }
  return holding;
}

}  // namespace

int SearchRow(const RowSearch& search) {
  for (int code = search.first_code; code <= search.last_code; code += static_cast<int>(kLanes)) {
    const Mask wanted = hn::FirstN(kFloats, static_cast<size_t>(search.last_code - code + 1));
    const intptr_t lane = hn::FindFirstTrue(kFloats, Try(search, ScalesFrom(code), wanted));
    if (lane < 0) continue;
    for (size_t i = 0; i < search.components.size(); ++i) {
      search.integers[i] =
          static_cast<int32_t>(search.scratch[i * kLanes + static_cast<size_t>(lane)]);
    }
    return code + static_cast<int>(lane);
  }
  return RowSearch::kNoRow;
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
