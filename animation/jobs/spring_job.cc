#include "sinew/animation/jobs/spring_job.h"

#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/animation/jobs/internal/spring_chain.h"
#include "sinew/base/internal/utility.h"
#include "sinew/base/math/trigonometry.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

using internal::ColliderPlace;
using internal::IsWithinRange;
using internal::kFarthestPoint;
using internal::Max;
using internal::PlaceOf;
using internal::SpringBone;
using internal::SpringChain;
using internal::SpringTargets;
using Shape = SpringCollider::Shape;

constexpr Ticks kLongestStep = kTicksPerSecond / 4;
constexpr Ticks kLongestSubstep = kTicksPerSecond / internal::kSpringSubstepsPerSecond;
constexpr float kFastestAnchor = 1'000;  // In m/s.
constexpr float kShortestChain = 1e-6f;  // In metres.
constexpr float kShortestBone = 1e-3f;   // Of its chain.

// A state is this, then a SpringBone for each joint, and a ColliderPlace for each collider.
struct StateStart {
  Float3 anchor, anchor_velocity;
};
static_assert(SpringJob::StateSize(5, 7) * sizeof(Float3) ==
              sizeof(StateStart) + 5 * sizeof(SpringBone) + 7 * sizeof(ColliderPlace));

size_t BoneCount(const SpringJob& job) { return job.joints.size() - (job.tip == Float3() ? 1 : 0); }

Span<Float3> StateInUse(const SpringJob& job) {
  return {job.state.data(), SpringJob::StateSize(job.joints.size(), job.colliders.size())};
}

bool IsBetween(float x, float low, float high) { return x >= low && x <= high; }

Status CheckJoints(const SpringJob& job) {
  if (job.joints.empty() || job.joints.size() > SpringJob::kMaxJoints || BoneCount(job) == 0) {
    return {StatusCode::kInvalidArgument, "a chain needs 2 to 32 joints, or one with a tip"};
  }
  if (!internal::IsMovableChain(*job.body.skeleton, job.joints)) {
    return {StatusCode::kInvalidArgument,
            "each joint of a chain needs a channel, and to be below the last"};
  }
  return {};
}

Status CheckColliders(const SpringJob& job) {
  if (job.colliders.size() > SpringJob::kMaxColliders) {
    return {StatusCode::kInvalidArgument, "a chain may have 32 colliders"};
  }
  for (const SpringCollider& collider : job.colliders) {
    if (collider.joint < kNoJoint || collider.joint >= job.body.skeleton->joint_count()) {
      return {StatusCode::kInvalidArgument, "the skeleton does not have a collider's joint"};
    }
    if (collider.shape > Shape::kPlane || !IsWithinRange(collider.point) ||
        !IsWithinRange(collider.end) || !IsWithinRange(collider.normal) ||
        !IsBetween(collider.radius, 0, kFarthestPoint) ||
        (collider.shape == Shape::kPlane && Normalize(collider.normal) == Float3())) {
      return {StatusCode::kInvalidArgument, "a collider's shape, place or size is out of range"};
    }
  }
  return {};
}

Status Check(const SpringJob& job) {
  SINEW_RETURN_IF_ERROR(internal::Check(job.body));
  SINEW_RETURN_IF_ERROR(CheckJoints(job));
  SINEW_RETURN_IF_ERROR(CheckColliders(job));
  if (job.state.size() < SpringJob::StateSize(job.joints.size(), job.colliders.size())) {
    return {StatusCode::kInvalidArgument, "the chain's state is smaller than StateSize()"};
  }
  if (!IsBetween(job.stiffness, 0, SpringJob::kMaxStiffness) ||
      !IsBetween(job.damping, 0, SpringJob::kMaxDamping) ||
      !IsBetween(job.drag, 0, SpringJob::kMaxDrag) ||
      !IsBetween(job.max_angle, SpringJob::kSmallestMaxAngle, static_cast<float>(kPi)) ||
      !IsBetween(job.radius, 0, kFarthestPoint) || !IsBetween(job.inertia, 0, 1) ||
      !IsBetween(job.weight, 0, 1) || job.step < 0) {
    return {StatusCode::kInvalidArgument, "a chain's setting, step or weight is out of range"};
  }
  if (!IsWithinRange(job.tip) || !IsWithinRange(job.gravity) || !IsWithinRange(job.wind) ||
      !IsFinite(job.moved.translation) || !IsFinite(job.moved.rotation)) {
    return {StatusCode::kInvalidArgument, "a chain's tip, gravity, wind or motion is out of range"};
  }
  return {};
}

const Matrix& MatrixOf(const SpringJob& job, int joint) {
  static constexpr Matrix kModelSpace;
  return joint == kNoJoint ? kModelSpace : job.body.model[static_cast<size_t>(joint)];
}

float LargestScale(const Matrix& m) {
  return Max(Length(Xyz(m.columns[0])), Max(Length(Xyz(m.columns[1])), Length(Xyz(m.columns[2]))));
}

// From the start of a bone to its end.
Float3 BoneOf(const SpringJob& job, size_t bone) {
  const Matrix& start = MatrixOf(job, job.joints[bone]);
  if (bone + 1 == job.joints.size()) return TransformVector(start, job.tip);
  return PlaceOf(job.body, job.joints[bone + 1]) - Translation(start);
}

ColliderPlace Place(const SpringCollider& collider, const Matrix& matrix, Float3 anchor) {
  const Float3 point = TransformPoint(matrix, collider.point) - anchor;
  if (collider.shape == Shape::kSphere) return {point, point};
  if (collider.shape == Shape::kCapsule) {
    return {point, TransformPoint(matrix, collider.end) - anchor};
  }
  // An uneven scale keeps lines in a plane, but not its normal at right angles to them.
  const Float3 normal = Normalize(collider.normal), along = Perpendicular(normal);
  const Float3 across = Normalize(
      Cross(TransformVector(matrix, along), TransformVector(matrix, Cross(normal, along))));
  return {point, Determinant(matrix) < 0 ? -across : across};
}

// False if the pose has shrunk the chain to nothing, or is out of range.
bool FindTargets(const SpringJob& job, SpringTargets& targets) {
  const Span<SpringTargets::Bone> bones = {targets.bones, BoneCount(job)};
  float length = 0;
  for (size_t i = 0; i < bones.size(); ++i) {
    const Float3 bone = BoneOf(job, i);
    bones[i] = {Normalize(bone, {0, -1, 0}), Length(bone)};
    length += bones[i].length;
  }
  for (SpringTargets::Bone& bone : bones) bone.length = Max(bone.length, length * kShortestBone);

  const Matrix& first = MatrixOf(job, job.joints[0]);
  const float radius = job.radius * LargestScale(first);
  for (size_t i = 0; i < job.colliders.size(); ++i) {
    const SpringCollider& collider = job.colliders[i];
    const Matrix& matrix = MatrixOf(job, collider.joint);
    targets.colliders[i] = {Place(collider, matrix, Translation(first)),
                            radius + collider.radius * LargestScale(matrix),
                            collider.shape == Shape::kPlane};
  }
  return IsBetween(length, kShortestChain, kFarthestPoint) && IsWithinRange(Translation(first));
}

void Clear(const SpringJob& job) {
  for (Float3& part : StateInUse(job)) part = {};
}

// A state may be zeros or come from anywhere, and absurd poses or forces may overflow one.
bool IsSound(const SpringJob& job, const SpringChain& chain) {
  for (const Float3 part : StateInUse(job)) {
    if (!IsWithinRange(part)) return false;
  }
  for (const SpringBone& bone : chain.bones) {
    if (!IsBetween(Dot(bone.direction, bone.direction), 0.99f, 1.01f) ||
        !IsBetween(Dot(bone.goal, bone.goal), 0.99f, 1.01f)) {
      return false;
    }
  }
  return true;
}

// Turns the chain with the animation, so that it feels none of the change.
void Follow(const SpringTargets& targets, const SpringChain& chain) {
  for (size_t i = 0; i < chain.bones.size(); ++i) {
    SpringBone& bone = chain.bones[i];
    const Float3 goal = targets.bones[i].goal;
    if (goal == bone.goal) continue;
    const Quaternion turn = RotationBetween(bone.goal, goal);
    bone = {Normalize(Rotate(turn, bone.direction)), Rotate(turn, bone.velocity), goal};
  }
  for (size_t i = 0; i < chain.colliders.size(); ++i) {
    chain.colliders[i] = targets.colliders[i].place;
  }
}

void Turn(Quaternion turn, const SpringChain& chain) {
  if (Xyz(turn) == Float3()) return;
  for (SpringBone& bone : chain.bones) {
    bone = {Normalize(Rotate(turn, bone.direction)), Rotate(turn, bone.velocity),
            Normalize(Rotate(turn, bone.goal))};
  }
  for (ColliderPlace& place : chain.colliders)
    place = {Rotate(turn, place.a), Rotate(turn, place.b)};
  chain.anchor_velocity = Rotate(turn, chain.anchor_velocity);
}

void Step(const SpringJob& job, SpringTargets& targets, Float3& anchor, const SpringChain& chain) {
  const Quaternion turn = Nlerp({}, Normalize(job.moved.rotation), job.inertia);
  anchor = Rotate(turn, anchor) + job.moved.translation * job.inertia;
  if (job.step <= kLongestStep) Turn(turn, chain);
  if (job.step == 0) return;

  const Float3 now = PlaceOf(job.body, job.joints[0]);
  Float3& velocity = targets.anchor_velocity;
  velocity = (now - anchor) / static_cast<float>(TicksToSeconds(job.step));
  if (!(Length(velocity) <= kFastestAnchor)) velocity = Normalize(velocity) * kFastestAnchor;
  anchor = now;

  // What happened in a long step is not known, so it ends as if all had been steady.
  if (job.step > kLongestStep) {
    Follow(targets, chain);
    chain.anchor_velocity = velocity;
  }
  const Ticks step = internal::Min(job.step, kLongestStep);
  Simulate(job, targets, static_cast<float>(TicksToSeconds(step)),
           static_cast<int>((step + kLongestSubstep - 1) / kLongestSubstep), chain);
}

// The simulation's limit gives a little, but what is shown never does.
Float3 DirectionToShow(const SpringJob& job, Float3 direction, Float3 goal) {
  if (direction == goal || (job.weight == 1 && job.max_angle == static_cast<float>(kPi))) {
    return direction;
  }
  const Quaternion swing = RotationBetween(goal, direction);
  const float angle = internal::Min(Angle(swing), job.max_angle) * job.weight;
  return Rotate(FromAxisAngle(Axis(swing), angle), goal);
}

void Show(const SpringJob& job, const SpringTargets& targets, Span<const SpringBone> bones) {
  const PosedSkeleton& body = job.body;
  for (size_t i = 0; i < bones.size(); ++i) {
    const int joint = job.joints[i], next = job.joints[internal::Min(i + 1, job.joints.size() - 1)];
    if (i > 0) internal::UpdateChain(body, job.joints[i - 1], next);

    // In the parent's space the turn is exact, whatever that space's scale or handedness.
    const internal::Inverter to_parent(internal::ParentMatrix(body, joint));
    const Float3 wanted = DirectionToShow(job, bones[i].direction, targets.bones[i].goal);
    const Float3 from = Normalize(to_parent(Normalize(BoneOf(job, i))));
    const Float3 to = Normalize(to_parent(wanted));
    if (from == to || from == Float3() || to == Float3()) continue;
    const Quaternion rotation = RotationBetween(from, to) * internal::LocalRotationOf(body, joint);
    internal::SetRotation(body, joint, Normalize(rotation));
  }
  internal::UpdateFrom(body, job.joints[0]);
}

Status Swing(const SpringJob* arguments) {
  const SpringJob& job = *arguments;
  SINEW_RETURN_IF_ERROR(Check(job));
  SpringTargets targets;
  if (job.weight == 0 || !FindTargets(job, targets)) {
    Clear(job);
    return {};
  }

  auto& start = *reinterpret_cast<StateStart*>(job.state.data());
  auto* bones = reinterpret_cast<SpringBone*>(&start + 1);
  auto* colliders = reinterpret_cast<ColliderPlace*>(bones + job.joints.size());
  const SpringChain chain = {
      {bones, BoneCount(job)}, {colliders, job.colliders.size()}, start.anchor_velocity};
  if (IsSound(job, chain)) {
    Step(job, targets, start.anchor, chain);
  } else {
    Clear(job);
    start.anchor = PlaceOf(job.body, job.joints[0]);
    for (size_t i = 0; i < chain.bones.size(); ++i) {
      bones[i].direction = bones[i].goal = targets.bones[i].goal;
    }
    Follow(targets, chain);
  }

  if (IsSound(job, chain)) {
    Show(job, targets, chain.bones);
  } else {
    Clear(job);
  }
  return {};
}

}  // namespace

Status SpringJob::Run() const { return internal::WithIeeeFloats(Swing, this); }

}  // namespace sinew
