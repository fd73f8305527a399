// No solver that sees one frame can be both exact and continuous: a hand goes behind the back over
// the shoulder or under it, and somewhere the choice must flip. So the search is free to jump, and
// the body eases after it while it holds on to its goals. Each value stays within a distance of the
// last that shrinks to nothing with the time and with the motion of the pose and the goals.

#include "sinew/animation/jobs/internal/full_body_easing.h"

namespace sinew::internal {
namespace {

using Aim = Linkage::Aim;
using Freedom = Linkage::Freedom;

// A value's changes count in paces. A pace is its joint's mobility, but no less than this.
constexpr float kLeastPace = 0.1f;

constexpr float kEasingSeconds = 0.25f;
constexpr float kPacesASecond = 5;
constexpr float kPacesPerMotion = 2;
constexpr float kArrived = 1e-3f;  // In paces.
constexpr float kCut = 0.3f;       // So much motion in one run is followed at once.

// The paces that holding on may take, for a unit of motion and for a pace of easing.
constexpr float kHoldingPerMotion = 10;
constexpr float kHoldingPerPace = 2;
constexpr int kPlacingSteps = 10;
constexpr int kTurningSteps = 6;

// Placing is loose, or a straight limb would drag the body after a millimetre.
constexpr float kSlackInPlacing = 0.02f;
constexpr float kPlaced = 2e-3f;
constexpr float kHeld = 2e-4f;

// For goals that the search misses.
constexpr float kSlackPerMiss = 4;
constexpr float kClearMiss = 0.02f;
constexpr float kSteadyingSeconds = 0.02f;

// Shares of a rotation's force.
constexpr float kForceInPlacing = 0.1f;
constexpr float kForceInTurning = 0.5f;

float PaceOf(const Freedom& freedom) { return Max(freedom.node->limits->mobility, kLeastPace); }

// Keeps the value where it is, if that is outside.
void Confine(Freedom& freedom, float centre, float room) {
  freedom.min = Min(freedom.value(), Max(freedom.min, centre - room));
  freedom.max = Max(freedom.value(), Min(freedom.max, centre + room));
}

// Lays the last offsets over this pose, and gives how far that is from the search's, in paces.
float Resume(Linkage& linkage, Span<const float> offsets) {
  float gap = 0;
  for (Freedom& freedom : linkage.freedoms()) {
    freedom.kept = freedom.value();
    linkage.SetOffset(freedom, offsets[freedom.slot]);
    gap = Max(gap, Abs(freedom.kept - freedom.value()) / PaceOf(freedom));
  }
  return gap;
}

// How far the pose and the goals have moved apart, as the change of the errors.
float MeasureMotion(Linkage& linkage, Span<const float> last_errors) {
  linkage.MeasureErrors();
  float motion = 0;
  for (const Aim& aim : linkage.aims()) {
    const float* last = last_errors.data() + 3 * aim.slot;
    motion = Max(motion, Distance(Linkage::FadedError(aim), Float3{last[0], last[1], last[2]}));
  }
  return motion;
}

// Where the search falls short, its nearest place may jump too. So go only part of the way there.
void SteadyMissedGoals(const Linkage& linkage, float seconds) {
  const float left = kSteadyingSeconds / (seconds + kSteadyingSeconds);
  for (Aim& aim : linkage.aims()) {
    const float missed = Min(aim.kept.slack / (kSlackPerMiss * kClearMiss), 1.0f);
    aim.kept.target = Lerp(aim.kept.target, aim.place, left * missed);
  }
}

// The share of the gap to close. With the need's change in it, none is left as a weight reaches 0.
float ShareToClose(float gap, float motion, const SinceLastRun& since) {
  if (gap <= kArrived) return 1;
  const float eased = Min(since.seconds / (since.seconds + kEasingSeconds),
                          (kPacesASecond * since.seconds + kPacesPerMotion * motion) / gap);
  const float cut = Min(motion / kCut, 1.0f);
  return Min(Max(eased, since.need_change) + cut * cut * cut * cut, 1.0f);
}

// Steps until places are within the tolerance, and rotations within a few times it.
void Approach(Linkage& linkage, int steps, float tolerance) {
  for (int i = 0; i < steps; ++i) {
    linkage.MeasureErrors();
    bool is_near = true;
    for (const Aim& aim : linkage.aims())
      is_near = is_near && Length(aim.error) <= (aim.is_rotation ? 4 : 1) * tolerance;
    if (is_near) return;
    linkage.Step();
  }
}

// A foot that rolls against its ankle's limit would lever the whole body about. So rotations pull
// only gently at first, and in earnest once the less mobile joints are all but fixed.
void HoldOn(Linkage& linkage, float room) {
  const auto pull = [&](float share, float place_slack, float rotation_slack) {
    for (Aim& aim : linkage.aims()) {
      aim.pull = aim.kept;
      aim.pull.slack += aim.is_rotation ? rotation_slack : place_slack;
      if (aim.is_rotation) aim.pull.force = Min(aim.kept.force, Linkage::kForce) * share;
    }
  };
  for (Linkage::Node& node : linkage.nodes()) node.mobility = node.limits->mobility;
  linkage.DropForces();
  pull(kForceInPlacing, kSlackInPlacing, 1);
  Approach(linkage, kPlacingSteps, kPlaced);

  for (Freedom& freedom : linkage.freedoms())
    Confine(freedom, freedom.value(), room * PaceOf(freedom) * PaceOf(freedom));
  pull(kForceInTurning, 0, 0);
  Approach(linkage, kTurningSteps, kHeld);
  for (Aim& aim : linkage.aims()) aim.pull = aim.asked;
}

}  // namespace

void EaseFromLastRun(Linkage& linkage, const SinceLastRun& since) {
  // The goals to hold on to are those that the search reached: loosely, if it fell short.
  for (Aim& aim : linkage.aims()) {
    aim.kept = {aim.place, Linkage::RotationNow(aim), aim.asked.force,
                kSlackPerMiss * Length(aim.error)};
  }
  const float gap = Resume(linkage, since.offsets), motion = MeasureMotion(linkage, since.errors);
  SteadyMissedGoals(linkage, since.seconds);
  const float share = ShareToClose(gap, motion, since);
  const float room = kHoldingPerMotion * motion + kHoldingPerPace * share * gap;
  for (Freedom& freedom : linkage.freedoms()) {
    freedom.value() = Clamp(Lerp(freedom.value(), freedom.kept, share), freedom.min, freedom.max);
    Confine(freedom, freedom.value(), room * PaceOf(freedom));
    // Holding on may undo only half of the easing, or it could keep a limb caught for ever.
    Confine(freedom, freedom.kept, gap * (1 - share / 2) * PaceOf(freedom));
  }
  if (share < 1) HoldOn(linkage, room);
  linkage.MeasureErrors();
}

}  // namespace sinew::internal
