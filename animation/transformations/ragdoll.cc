#include "sinew/animation/transformations/ragdoll.h"

#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/animation/jobs/ragdoll_job.h"

namespace sinew::internal {
namespace {

bool IsOffset(const Ragdoll::Offset& offset) {
  double square = 0;
  for (const double number : offset.rotation) square += number * number;
  return AreWithinRange(offset.translation) && Abs(square - 1) < 1e-3;
}

// Keeps a state sound whatever the pose, the scales or the actor's motion.
Float3 Tamed(Float3 v) { return IsWithinRange(v) ? v : Float3(); }

Transform Carried(const Transform& moved, const Transform& body) {
  if (moved.translation == Float3() && Xyz(moved.rotation) == Float3()) return body;
  return {Tamed(TransformPoint(moved, body.translation)),
          Normalize(moved.rotation * body.rotation)};
}

}  // namespace

Status Ragdoll::Load(AssetReader& reader) {
  ReadStart(reader);
  offsets_ = reader.Array<Offset>(joint_names().size());
  bool is_sound = !offsets_.empty() && body_count() <= RagdollJob::kMaxBodies;
  for (const Offset& offset : offsets_) is_sound = is_sound && IsOffset(offset);
  static_assert(sizeof(Memory) % 8 == 0 && sizeof(Body) % 8 == 0);
  return Finish<Ragdoll>(
      reader, is_sound,
      {.state_size = static_cast<uint32_t>(sizeof(Memory) + body_count() * sizeof(Body))});
}

Status Ragdoll::Fits(const Skeleton&, Span<const int> joints) const {
  for (size_t i = 0; i < joints.size(); ++i) {
    for (const int earlier : joints.first(i)) {
      if (earlier == joints[i]) return {StatusCode::kMismatch, "a ragdoll names a joint twice"};
    }
  }
  return {};
}

bool Ragdoll::IsSound(const uint8_t* state) const {
  const Span<const Body> bodies = {reinterpret_cast<const Body*>(state + sizeof(Memory)),
                                   body_count()};
  for (const Body& body : bodies) {
    if (!IsWithinRange(body.fallen.translation) || !sinew::IsFinite(body.fallen) ||
        !IsWithinRange(body.shown.translation) || !sinew::IsFinite(body.shown) ||
        !IsWithinRange(body.velocity) || !IsWithinRange(body.angular_velocity)) {
      return false;
    }
  }
  return true;
}

void Ragdoll::Apply(const Correction& correction) const {
  if (correction.state<Memory>().has_fallen != 0) Blend(correction);
  Measure(correction);
}

// A body that has fallen stays down. Dropped joints have no matrices, so nothing is measured.
void Ragdoll::ApplyInPart(const Correction& correction) const {
  if (correction.state<Memory>().has_fallen != 0) Blend(correction);
  correction.state<Memory>().has_shown = 0;
  for (Body& body : BodiesIn(correction.state_bytes)) body = {.fallen = body.fallen};
}

Transform Ragdoll::OffsetOf(size_t body) const {
  const auto& [translation, q] = offsets_[body];
  return {ToFloat3(translation),
          {static_cast<float>(q[0]), static_cast<float>(q[1]), static_cast<float>(q[2]),
           static_cast<float>(q[3])}};
}

// The bodies stay where they fell as the actor moves.
void Ragdoll::Blend(const Correction& c) const {
  RagdollBody bodies[RagdollJob::kMaxBodies];
  size_t count = 0;
  for (size_t i = 0; i < body_count(); ++i) {
    Transform& fallen = BodiesIn(c.state_bytes)[i].fallen;
    fallen = Carried(c.moved, fallen);
    if (c.Keeps(c.joints[i])) bodies[count++] = {c.joints[i], OffsetOf(i), fallen};
  }
  static_cast<void>(RagdollJob{c.body, {bodies, count}, c.weight}.Run());
}

void Ragdoll::Measure(const Correction& c) const {
  const bool has_shown = Exchange(c.state<Memory>().has_shown, 1u) != 0;
  const auto seconds = static_cast<float>(TicksToSeconds(c.step));
  for (size_t i = 0; i < body_count(); ++i) {
    Body& body = BodiesIn(c.state_bytes)[i];
    const Transform last = Carried(c.moved, body.shown);
    body.shown = PlaceRagdollBody(c.body.model[static_cast<size_t>(c.joints[i])], OffsetOf(i));
    body.shown.translation = Tamed(body.shown.translation);
    if (has_shown && c.step > 0) {
      const Quaternion turn = body.shown.rotation * Conjugate(last.rotation);
      body.velocity = Tamed((body.shown.translation - last.translation) / seconds);
      body.angular_velocity = Tamed(Axis(turn) * (Angle(turn) / seconds));
    } else {
      body.velocity = Tamed(Rotate(c.moved.rotation, body.velocity));
      body.angular_velocity = Tamed(Rotate(c.moved.rotation, body.angular_velocity));
    }
  }
}

}  // namespace sinew::internal
