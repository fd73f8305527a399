#include "sinew/packer/compress/internal/kernels/effects.h"

#include <float.h>

#include "sinew/packer/compress/internal/kernels/soa_joint.h"

namespace sinew::internal::SINEW_SIMD_TARGET {
namespace {

constexpr float kDamping = 0.02f;  // Corrections are noise to store, so hold a little back.

struct Twist {
  SoaFloat3 turn, shift;
};

// A twist t of a joint costs t'Ct. These are the rows of C.
struct Cost {
  Twist turn[3], shift[3];
};

struct Subtree {
  SoaMatrix model;
  Cost cost;
  Floats extent;     // How far from the joint its markers can lie, in its own units.
  Floats tolerance;  // The least.
};
static_assert(sizeof(Subtree) <= EffectsJob::kScratchPerJoint * sizeof(Batch));

SINEW_SIMD_INLINE Twist operator+(const Twist& a, const Twist& b) {
  return {a.turn + b.turn, a.shift + b.shift};
}
SINEW_SIMD_INLINE Twist operator-(const Twist& a, const Twist& b) {
  return {a.turn - b.turn, a.shift - b.shift};
}
SINEW_SIMD_INLINE Twist operator*(const Twist& t, Floats s) { return {t.turn * s, t.shift * s}; }

SINEW_SIMD_INLINE Floats Part(const SoaFloat3& v, size_t i) {
  return i == 0 ? v.x : i == 1 ? v.y : v.z;
}
SINEW_SIMD_INLINE const SoaFloat3& Column(const SoaMatrix& m, size_t i) {
  return i == 0 ? m.x : i == 1 ? m.y : m.z;
}
SINEW_SIMD_INLINE SoaFloat3 UnitAxis(size_t i) {
  return Splat(Float3{i == 0 ? 1.f : 0, i == 1 ? 1.f : 0, i == 2 ? 1.f : 0});
}
SINEW_SIMD_INLINE Floats Largest(const SoaFloat3& v) {
  return Greater(Greater(hn::Abs(v.x), hn::Abs(v.y)), hn::Abs(v.z));
}

// Effects only guide a search that checks itself, so overflow need only be made harmless.
SINEW_SIMD_INLINE void StoreFinite(const SoaFloat3& v, Batch* to, size_t lane) {
  HWY_UNROLL(3)
  for (size_t i = 0; i < 3; ++i) {
    const Floats part = Part(v, i);
    StoreFloats(hn::IfThenElseZero(hn::Lt(hn::Abs(part), Splat(1e30f)), part), to[i].of + lane);
  }
}

SINEW_SIMD_INLINE void StoreStiffness(Floats stiffness, Effect& effect, size_t lane) {
  StoreFloats(Confine(stiffness, Splat(0), Splat(FLT_MAX)), effect.stiffness.of + lane);
}

SINEW_SIMD_INLINE void LoadNumbers(const EffectsJob& job, size_t joint, size_t lane,
                                   JointNumbers& numbers) {
  for (size_t slot = 0; slot < kJointSlots; ++slot) {
    numbers[slot] = LoadFloats(job.numbers[joint * kJointSlots + slot].of + lane);
  }
}

// A marker at m from the joint moves by shift + turn x m. Markers come in opposite pairs, so their
// mean square has no term that mixes the two.
SINEW_SIMD_INLINE Subtree JointAlone(const EncoderJoint& joint, const SoaMatrix& model) {
  const Floats weight = Splat(1 / (joint.tolerance * joint.tolerance));
  const SoaFloat3 a = model.x * Splat(joint.markers.x), b = model.y * Splat(joint.markers.y),
                  c = model.z * Splat(joint.markers.z), zero = Splat(Float3{});
  const Floats squares = Dot(a, a) + Dot(b, b) + Dot(c, c);
  Subtree alone = {model, {}, Largest(Splat(joint.markers)), Splat(joint.tolerance)};
  HWY_UNROLL(3)
  for (size_t i = 0; i < 3; ++i) {
    const SoaFloat3 row =
        UnitAxis(i) * squares - (a * Part(a, i) + b * Part(b, i) + c * Part(c, i));
    alone.cost.turn[i] = {row * (weight * Splat(1 / 3.f)), zero};
    alone.cost.shift[i] = {zero, UnitAxis(i) * weight};
  }
  return alone;
}

// What a parent does to motions in its space.
struct ParentSpace {
  SoaMatrix turns;  // Takes angular velocities to model space, mirrors included.
  Floats square_scale;
  Mask is_rigid;  // The scale is so near uniform that a turn stays a turn.
};

SINEW_SIMD_INLINE ParentSpace SpaceOf(const SoaMatrix& m) {
  const SoaFloat3 squares = {Dot(m.x, m.x), Dot(m.y, m.y), Dot(m.z, m.z)};
  const Floats mean = (squares.x + squares.y + squares.z) * Splat(1 / 3.f);
  const Floats inverse = Splat(1) / Greater(mean, Splat(1e-30f));
  const SoaMatrix turns = {Cross(m.y, m.z) * inverse, Cross(m.z, m.x) * inverse,
                           Cross(m.x, m.y) * inverse, Splat(Float3{})};
  const Floats volume = Dot(turns.x, m.x);
  return {turns, Largest(squares), hn::Gt(volume * volume, Splat(0.8f) * mean)};
}

// The angular velocity, in the parent's space, as one stereographic coordinate grows.
SINEW_SIMD_INLINE SoaFloat3 TurnAxis(const SoaQuaternion& centre, const SoaFloat3& turn, size_t i) {
  const SoaFloat3 p = turn * Splat(1 / kTurnRadius);
  const Floats square = Dot(p, p), length = Splat(1) + square;
  const SoaFloat3 spin =
      UnitAxis(i) * (Splat(1) - square) + (Cross(p, UnitAxis(i)) + p * Part(p, i)) * Splat(2);
  return Rotate(centre, spin * (Splat(4 / kTurnRadius) / (length * length)));
}

// Fills in the effect of a number that turns or shifts the joint along `axis`. If it may correct,
// what it can make up for no longer costs anything.
SINEW_SIMD_INLINE void Weigh(const SoaFloat3& axis, bool turns, bool adjustable, Mask is_rigid,
                             Cost& cost, Effect& effect, size_t lane) {
  const Twist* rows = turns ? cost.turn : cost.shift;
  const Twist push = rows[0] * axis.x + rows[1] * axis.y + rows[2] * axis.z;
  const Floats stiffness = Dot(turns ? push.turn : push.shift, axis);
  StoreFinite(axis, effect.axis, lane);
  StoreStiffness(stiffness, effect, lane);
  if (!adjustable) return;

  const Mask corrects = hn::And(is_rigid, hn::Gt(stiffness, Splat(1e-30f)));
  const Twist gain = push * hn::IfThenElseZero(corrects, Splat(1 / (1 + kDamping)) / stiffness);
  StoreFinite(gain.turn, effect.gain, lane);
  StoreFinite(gain.shift, effect.gain + 3, lane);
  HWY_UNROLL(3)
  for (size_t i = 0; i < 3; ++i) {
    cost.turn[i] = cost.turn[i] - gain * Part(push.turn, i);
    cost.shift[i] = cost.shift[i] - gain * Part(push.shift, i);
  }
}

// The parent's turn shifts the joint by turn x offset, which changes the cost on both its sides.
SINEW_SIMD_INLINE void AddToParent(Subtree& joint, const JointNumbers& numbers, Subtree& parent) {
  const SoaFloat3 translation = ThreeAt(numbers, kTranslationSlot);
  const SoaFloat3 offset = TransformVector(parent.model, translation);
  Cost& cost = joint.cost;
  HWY_UNROLL(3)
  for (size_t i = 0; i < 3; ++i) {
    cost.turn[i].turn = cost.turn[i].turn + Cross(offset, cost.turn[i].shift);
    cost.shift[i].turn = cost.shift[i].turn + Cross(offset, cost.shift[i].shift);
  }
  HWY_UNROLL(3)
  for (size_t i = 0; i < 3; ++i) {
    const size_t j = (i + 1) % 3, k = (i + 2) % 3;
    const Twist moment = cost.shift[k] * Part(offset, j) - cost.shift[j] * Part(offset, k);
    parent.cost.turn[i] = parent.cost.turn[i] + cost.turn[i] + moment;
    parent.cost.shift[i] = parent.cost.shift[i] + cost.shift[i];
  }
  parent.extent = Greater(
      parent.extent, Length(translation) + Largest(ThreeAt(numbers, kScaleSlot)) * joint.extent);
  parent.tolerance = Lesser(parent.tolerance, joint.tolerance);
}

void FindEffectsFrom(const EffectsJob& job, size_t lane) {
  const SoaMatrix world = ToMatrix(Splat(Transform{}));
  auto* subtrees = reinterpret_cast<Subtree*>(job.scratch);
  JointNumbers numbers;
  for (size_t j = 0; j < job.joints.size(); ++j) {
    const EncoderJoint& joint = job.joints[j];
    LoadNumbers(job, j, lane, numbers);
    const SoaMatrix& above = joint.parent < 0 ? world : subtrees[joint.parent].model;
    subtrees[j] = JointAlone(joint, above * ToMatrix(Decode(joint, numbers)));
  }

  for (size_t j = job.joints.size(); j-- > 0;) {
    const EncoderJoint& joint = job.joints[j];
    LoadNumbers(job, j, lane, numbers);
    const SoaMatrix& above = joint.parent < 0 ? world : subtrees[joint.parent].model;
    const ParentSpace space = SpaceOf(above);
    Subtree& subtree = subtrees[j];
    Effect* effects = job.effects + j * kJointSlots;
    const uint8_t* adjustable = job.adjustable + j * kJointSlots;

    // A scale is no rigid motion, so all that it gets is a bound on its lever.
    const Floats lever = subtree.extent / subtree.tolerance;
    for (size_t i = 3; i-- > 0;) {
      StoreStiffness(space.square_scale * lever * lever, effects[kScaleSlot + i], lane);
      Weigh(Column(above, i), /*turns=*/false, adjustable[kTranslationSlot + i] != 0,
            space.is_rigid, subtree.cost, effects[kTranslationSlot + i], lane);
    }
    const SoaQuaternion centre = TurnFromCentre(Splat(joint.centre), Splat(Float3{}));
    for (size_t i = 3; i-- > 0 && joint.keyed_rotation;) {
      const SoaFloat3 axis = TurnAxis(centre, ThreeAt(numbers, kTurnSlot), i);
      Weigh(TransformVector(space.turns, axis), /*turns=*/true, adjustable[kTurnSlot + i] != 0,
            space.is_rigid, subtree.cost, effects[kTurnSlot + i], lane);
    }
    if (joint.parent >= 0) AddToParent(subtree, numbers, subtrees[joint.parent]);
  }
}

}  // namespace

void FindEffects(const EffectsJob& job) {
  for (size_t lane = 0; lane < job.frame_count; lane += kLanes) FindEffectsFrom(job, lane);
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET
