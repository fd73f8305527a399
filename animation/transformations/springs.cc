#include "sinew/animation/transformations/springs.h"

#include <stddef.h>

#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/animation/jobs/spring_job.h"

namespace sinew::internal {

using Shape = SpringCollider::Shape;

Status Springs::Load(AssetReader& reader) {
  ReadStart(reader);
  uint32_t chain_count = 0, collider_count = 0;
  reader >> chain_count >> collider_count;
  chains_ = reader.Array<Chain>(chain_count);
  colliders_ = reader.Array<Collider>(collider_count);

  bool is_sound = !chains_.empty() && colliders_.size() <= SpringJob::kMaxColliders;
  for (const Collider& collider : colliders_) is_sound = is_sound && IsCollider(collider);
  size_t joint_count = 0, state_size = 0;
  uint64_t layout = collider_count;
  for (const Chain& chain : chains_) {
    is_sound =
        is_sound && IsChain(chain) && chain.joint_count <= joint_names().size() - joint_count;
    if (!is_sound) break;
    const auto count = static_cast<size_t>(chain.joint_count);
    joint_count += count;
    state_size += SpringJob::StateSize(count, colliders_.size()) * sizeof(Float3);
    layout = Mixed(layout, count);
  }
  return Finish<Springs>(
      reader, is_sound,
      {.state_size = static_cast<uint32_t>(RoundUp(state_size, 8)), .layout = layout});
}

bool Springs::IsChain(const Chain& chain) const {
  return AreWithinRange(chain.tip) &&
         chain.joint_count >= (ToFloat3(chain.tip) == Float3() ? 2u : 1u) &&
         chain.joint_count <= SpringJob::kMaxJoints && IsValue(chain.stiffness) &&
         IsValue(chain.damping) && IsValue(chain.drag) && IsValue(chain.inertia) &&
         IsValue(chain.radius) && IsValue(chain.max_angle) && IsValue(chain.gravity) &&
         IsValue(chain.wind);
}

bool Springs::IsCollider(const Collider& collider) const {
  return collider.shape <= static_cast<uint64_t>(Shape::kPlane) &&
         (collider.joint == kNone || collider.joint < joint_names().size()) &&
         AreWithinRange(collider.point) && AreWithinRange(collider.end) &&
         AreWithinRange(collider.normal) && Normalize(ToFloat3(collider.normal)) != Float3() &&
         collider.radius >= 0 && collider.radius <= kFarthestPoint;
}

Status Springs::Fits(const Skeleton& skeleton, Span<const int> joints) const {
  for (const Chain& chain : chains_) {
    const auto count = static_cast<size_t>(chain.joint_count);
    if (!IsMovableChain(skeleton, joints.first(count))) {
      return {StatusCode::kMismatch, "the joints of a spring chain are not each below the last"};
    }
    joints = joints.subspan(count);
  }
  return {};
}

void Springs::Apply(const Correction& c) const {
  SpringCollider colliders[SpringJob::kMaxColliders];
  for (size_t i = 0; i < colliders_.size(); ++i) {
    const Collider& from = colliders_[i];
    colliders[i] = {
        .shape = static_cast<Shape>(from.shape),
        .joint = from.joint == kNone ? kNoJoint : c.joints[static_cast<size_t>(from.joint)],
        .point = ToFloat3(from.point),
        .end = ToFloat3(from.end),
        .normal = ToFloat3(from.normal),
        .radius = static_cast<float>(from.radius)};
  }

  Span<const int> joints = c.joints;
  Float3* state = &c.state<Float3>();
  for (const Chain& chain : chains_) {
    const auto count = static_cast<size_t>(chain.joint_count);
    const size_t state_size = SpringJob::StateSize(count, colliders_.size());
    const SpringJob job = {
        .body = c.body,
        .joints = joints.first(count),
        .tip = ToFloat3(chain.tip),
        .stiffness = Clamp(c.Number(chain.stiffness), 0, SpringJob::kMaxStiffness),
        .damping = Clamp(c.Number(chain.damping), 0, SpringJob::kMaxDamping),
        .drag = Clamp(c.Number(chain.drag), 0, SpringJob::kMaxDrag),
        .max_angle = Clamp(c.Number(chain.max_angle) * kRadiansPerDegree,
                           SpringJob::kSmallestMaxAngle, static_cast<float>(kPi)),
        .gravity = c.Direction(chain.gravity),
        .wind = c.Direction(chain.wind),
        .colliders = {colliders, colliders_.size()},
        .radius = Clamp(c.Number(chain.radius), 0, kFarthestPoint),
        .step = c.step,
        .moved = c.moved,
        .inertia = Clamp(c.Number(chain.inertia), 0, 1),
        .weight = c.weight,
        .state = {state, state_size}};
    static_cast<void>(job.Run());
    joints = joints.subspan(count);
    state += state_size;
  }
}

}  // namespace sinew::internal
