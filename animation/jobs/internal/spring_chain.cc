#include "sinew/animation/jobs/internal/spring_chain.h"

#include <float.h>

#include "sinew/base/internal/utility.h"
#include "sinew/base/math/trigonometry.h"

// A substep finds the change in every velocity at once, by Featherstone's method: up the chain to
// gather what each bone must move, and down again. Dampers, colliders and the limit are implicit,
// so none can overshoot. The chain's mass is 1.

namespace sinew::internal {
namespace {

// A collider or the limit is a damper far stronger than the chain's inertia, which lets out a share
// of any overlap each second. Neither depends on the substep, so nor does the place of rest.
constexpr float kBarrierDamping = 50 * kSpringSubstepsPerSecond;
constexpr float kBarrierRecovery = 60;
constexpr float kDeepestOverlap = 0.1f;  // Of the chain's length. A deeper one pushes no harder.

constexpr float kFastestTurn = 120;  // In radians a second.

constexpr size_t kMostContacts = 3;  // Of one bone.
constexpr int kMostGuesses = 4;      // At which barriers push.

// Below the first two the chain stops dead, and it stays so below the third. They are in metres, or
// in lengths of a longer chain.
constexpr float kRestingSpeed = 0.001f, kRestingAcceleration = 0.01f, kWakingAcceleration = 0.03f;

// The end of a bone, with all that hangs from it: a change `v` in its velocity takes the impulse
// Times(v) - impulse.
struct Load {
  Float3 Times(Float3 v) const { return x * v.x + y * v.y + z * v.z; }
  void AddMass(float mass) { x.x += mass, y.y += mass, z.z += mass; }
  void AddMassAlong(Float3 v, float mass) {
    x += v * (v.x * mass), y += v * (v.y * mass), z += v * (v.z * mass);
  }

  Float3 x, y, z;
  Float3 impulse;
};

// One of the two ways in which a bone's end can move about its start.
struct Freedom {
  // Turns the load into what is felt through this freedom, which pushes with `impulse` less
  // `resistance` times its own change of speed.
  void Release(Float3 impulse, float resistance, Load& load) {
    const Float3 response = load.Times(axis);
    const float mass = Dot(axis, response) + resistance;
    coupling = response / mass;
    free_change = Dot(axis, impulse + load.impulse) / mass;
    load.AddMassAlong(response, -1 / mass);
    load.impulse -= response * free_change;
  }

  // From the change of velocity on its near side to that on its far side.
  Float3 Pass(Float3 change) const { return change + axis * (free_change - Dot(coupling, change)); }

  Float3 axis, coupling;
  float free_change;
};

// Pushes, and never pulls, until a velocity has changed by `wanted` along `normal`.
struct Barrier {
  // False if the guess that gave this change was right.
  bool GuessAgain(Float3 change) {
    const bool pushed = Exchange(pushes, Dot(normal, change) < wanted);
    return pushes != pushed;
  }

  Float3 normal;
  float wanted = -FLT_MAX;
  bool pushes = wanted > 0;
};

struct Gap {
  float distance;
  Float3 normal;
};

Gap GapTo(const SpringTargets::Collider& collider, const ColliderPlace& place, Float3 point) {
  const Float3 offset = point - place.a;
  if (collider.is_plane) return {Dot(offset, place.b) - collider.radius, place.b};
  const Float3 axis = place.b - place.a;
  const float square = Dot(axis, axis);
  const Float3 out = square > 0 ? offset - axis * Clamp(Dot(offset, axis) / square, 0, 1) : offset;
  const float distance = Length(out);
  return {distance - collider.radius, distance > 1e-12f ? out / distance : Float3{0, 1, 0}};
}

ColliderPlace Between(const ColliderPlace& from, const ColliderPlace& to, float share) {
  return {Lerp(from.a, to.a, share), Lerp(from.b, to.b, share)};
}

class Solver {
 public:
  Solver(const SpringJob& job, const SpringTargets& targets, float seconds, int substeps,
         const SpringChain& chain);

  // `number` counts from 0.
  void Substep(int number);

 private:
  struct Link {
    float length, mass;
    float stiffness, damping;  // Of its end against its start.
    float carried_mass;        // Its own, and all below it.
    Float3 goal_velocity;

    // These are for one substep.
    Float3 end, end_velocity;
    Float3 outer_impulse, spring_impulse;
    float resistance;
    Float3 inward_change;  // Keeps its end on a sphere.
    Freedom towards_goal, sideways;
    Barrier limit, contacts[kMostContacts];
    Float3 change, end_change;  // Of its end's velocity: against its start, and in all.
  };

  float RecoverySpeed(float overlap) const {
    if (overlap <= 0) return overlap / substep_;
    return Min(overlap, kDeepestOverlap * length_) * kBarrierRecovery;
  }

  // `share` is how much of the step has passed.
  void FindForces(float share, Float3 jolt);
  float FindContacts(Link& link, float share) const;
  void FindSpring(size_t bone, float share, float pull);
  Barrier LimitOf(const Link& link, const SpringBone& bone, Float3 goal) const;

  void FindChanges();
  bool GuessAgain();
  bool IsResting() const;
  void Move();

  Span<Link> links() { return {links_, chain_.bones.size()}; }

  const SpringJob& job_;
  const SpringTargets& targets_;
  const SpringChain& chain_;
  const float substep_, share_per_substep_;
  const float limit_sine_, limit_cosine_;
  float length_ = 0;
  Link links_[SpringJob::kMaxJoints];
};

Solver::Solver(const SpringJob& job, const SpringTargets& targets, float seconds, int substeps,
               const SpringChain& chain)
    : job_(job),
      targets_(targets),
      chain_(chain),
      substep_(seconds / static_cast<float>(substeps)),
      share_per_substep_(1 / static_cast<float>(substeps)),
      limit_sine_(Sin(job.max_angle)),
      limit_cosine_(Cos(job.max_angle)) {
  const size_t count = chain.bones.size();
  float reaches[SpringJob::kMaxJoints];
  for (size_t i = 0; i < count; ++i) reaches[i] = length_ += targets.bones[i].length;

  // Each spring is as strong as all below it is hard to swing. The chain then swings as a whole at
  // the frequency asked for, however it is divided.
  const float rate = job.stiffness * static_cast<float>(2 * kPi);
  const float gravity = Length(job.gravity);
  float mass = 0, moment = 0;
  for (size_t i = count; i-- > 0;) {
    Link& link = links_[i];
    link.length = targets.bones[i].length;
    link.mass = link.length / length_;
    link.carried_mass = mass += link.mass;
    moment += link.mass * reaches[i];
    const float inertia = moment / link.length;
    link.stiffness = inertia * rate * rate;
    link.damping = 2 * job.damping * inertia * Sqrt(rate * rate + gravity * mass / moment);
    link.goal_velocity = (targets.bones[i].goal - chain.bones[i].goal) * (link.length / seconds);
  }
}

void Solver::Substep(int number) {
  FindForces(static_cast<float>(number) * share_per_substep_,
             number == 0 ? chain_.anchor_velocity - targets_.anchor_velocity : Float3());
  FindChanges();
  for (int guess = 1; guess < kMostGuesses && GuessAgain(); ++guess) FindChanges();
  if (IsResting()) {
    for (SpringBone& bone : chain_.bones) bone.velocity = {};
  } else {
    Move();
  }
}

void Solver::FindForces(float share, Float3 jolt) {
  const Float3 acceleration = job_.gravity + (job_.wind - targets_.anchor_velocity) * job_.drag;
  Float3 end, velocity;
  for (size_t i = 0; i < chain_.bones.size(); ++i) {
    Link& link = links_[i];
    link.end = end += chain_.bones[i].direction * link.length;
    link.end_velocity = velocity += chain_.bones[i].velocity;
    link.outer_impulse = (jolt + (acceleration - velocity * job_.drag) * substep_) * link.mass;
  }
  const float pull_per_mass = Length(acceleration);
  float push = 0;
  for (size_t i = chain_.bones.size(); i-- > 0;) {
    push += FindContacts(links_[i], share);
    FindSpring(i, share, pull_per_mass * links_[i].carried_mass + push);
  }
}

// Keeps the most pressing, and gives the force with which they push out of any overlap.
float Solver::FindContacts(Link& link, float share) const {
  for (Barrier& contact : link.contacts) contact = {};
  float force = 0;
  for (size_t i = 0; i < chain_.colliders.size(); ++i) {
    const SpringTargets::Collider& collider = targets_.colliders[i];
    const auto gap_at = [&](float when) {
      return GapTo(collider, Between(chain_.colliders[i], collider.place, when), link.end);
    };
    const Gap gap = gap_at(share);
    const float parting = Dot(gap.normal, link.end_velocity) +
                          (gap_at(share + share_per_substep_).distance - gap.distance) / substep_;
    const float recovery = RecoverySpeed(-gap.distance);
    force += kBarrierDamping * Max(recovery, 0.0f);

    Barrier candidate = {gap.normal, recovery - parting};
    for (Barrier& contact : link.contacts) {
      if (candidate.wanted > contact.wanted) candidate = Exchange(contact, candidate);
    }
  }
  return force;
}

// `pull` is about the most force that can lie along the bone.
void Solver::FindSpring(size_t bone, float share, float pull) {
  Link& link = links_[bone];
  const auto [direction, velocity, last_goal] = chain_.bones[bone];
  const Float3 goal = Normalize(Lerp(last_goal, targets_.bones[bone].goal, share), last_goal);
  const Float3 across = Cross(Cross(direction, goal), direction);
  link.towards_goal.axis =
      Dot(across, across) > 1e-12f ? Normalize(across) : Perpendicular(direction);
  link.sideways.axis = Cross(direction, link.towards_goal.axis);
  if (job_.max_angle < static_cast<float>(kPi))
    link.limit = LimitOf(link, chain_.bones[bone], goal);

  const Float3 slip = velocity - link.goal_velocity;
  link.spring_impulse =
      ((goal - direction) * (link.stiffness * link.length) - slip * link.damping) * substep_;
  // Newmark's term keeps a stiff or taut chain stable, and takes no energy from it.
  const float stiffness = link.stiffness / 4 + pull / link.length;
  link.resistance = (link.damping + stiffness * substep_) * substep_;

  const float inward_speed = Dot(velocity, velocity) * substep_ / (2 * link.length);
  link.inward_change = direction * -(inward_speed + Dot(direction, velocity));
}

Barrier Solver::LimitOf(const Link& link, const SpringBone& bone, Float3 goal) const {
  const Float3 towards = link.towards_goal.axis;
  const float sine = Dot(towards, goal), cosine = Dot(bone.direction, goal);
  // The sine of the angle past the limit, which stays at 1 from a right angle on.
  float excess = sine * limit_cosine_ - cosine * limit_sine_;
  if (cosine * limit_cosine_ + sine * limit_sine_ < 0) excess = cosine < limit_cosine_ ? 1 : -1;
  const float parting =
      Dot(towards, bone.velocity) - Dot(Cross(link.sideways.axis, goal), link.goal_velocity);
  return {towards, RecoverySpeed(excess * link.length) - parting};
}

void Solver::FindChanges() {
  const float barrier_mass = kBarrierDamping * substep_;
  Load load;
  for (size_t i = chain_.bones.size(); i-- > 0;) {
    Link& link = links_[i];
    load.AddMass(link.mass);
    load.impulse += link.outer_impulse;
    for (const Barrier& contact : link.contacts) {
      if (!contact.pushes) continue;
      load.AddMassAlong(contact.normal, barrier_mass);
      load.impulse += contact.normal * (barrier_mass * contact.wanted);
    }
    const float limit_mass = link.limit.pushes ? barrier_mass : 0;
    const Float3 limit_impulse = link.limit.normal * (limit_mass * link.limit.wanted);
    link.sideways.Release(link.spring_impulse, link.resistance, load);
    link.towards_goal.Release(link.spring_impulse + limit_impulse, link.resistance + limit_mass,
                              load);
    load.impulse -= load.Times(link.inward_change);
  }

  Float3 at_start;
  for (Link& link : links()) {
    link.end_change = link.sideways.Pass(link.towards_goal.Pass(at_start + link.inward_change));
    link.change = link.end_change - Exchange(at_start, link.end_change);
  }
}

bool Solver::GuessAgain() {
  bool was_wrong = false;
  for (Link& link : links()) {
    was_wrong |= link.limit.GuessAgain(link.change);
    for (Barrier& contact : link.contacts) was_wrong |= contact.GuessAgain(link.end_change);
  }
  return was_wrong;
}

bool Solver::IsResting() const {
  float square_speed = 0, square_change = 0;
  for (const Link& link : Span<const Link>(links_, chain_.bones.size())) {
    square_speed = Max(square_speed, Dot(link.end_velocity, link.end_velocity));
    square_change = Max(square_change, Dot(link.end_change, link.end_change));
  }
  const float scale = Max(length_, 1.0f);
  const float acceleration = square_speed == 0 ? kWakingAcceleration : kRestingAcceleration;
  return Sqrt(square_speed) <= kRestingSpeed * scale &&
         Sqrt(square_change) <= acceleration * scale * substep_;
}

void Solver::Move() {
  for (size_t i = 0; i < chain_.bones.size(); ++i) {
    SpringBone& bone = chain_.bones[i];
    const float length = links_[i].length, fastest = kFastestTurn * length;
    bone.velocity += links_[i].change;
    if (Dot(bone.velocity, bone.velocity) > fastest * fastest) {
      bone.velocity = Normalize(bone.velocity) * fastest;
    }
    bone.direction =
        Normalize(bone.direction + bone.velocity * (substep_ / length), bone.direction);
  }
}

}  // namespace

void Simulate(const SpringJob& job, const SpringTargets& targets, float seconds, int substeps,
              const SpringChain& chain) {
  Solver solver(job, targets, seconds, substeps, chain);
  for (int i = 0; i < substeps; ++i) solver.Substep(i);

  for (size_t i = 0; i < chain.bones.size(); ++i) chain.bones[i].goal = targets.bones[i].goal;
  for (size_t i = 0; i < chain.colliders.size(); ++i) {
    chain.colliders[i] = targets.colliders[i].place;
  }
  chain.anchor_velocity = targets.anchor_velocity;
}

}  // namespace sinew::internal
