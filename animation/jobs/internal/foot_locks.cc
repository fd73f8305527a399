#include "sinew/animation/jobs/internal/foot_locks.h"

#include "sinew/base/internal/utility.h"

namespace sinew::internal {
namespace {

// The sine of a leg's slope. It locks above the first, and lets go below the second.
constexpr float kUpright = 0.5f, kLying = 0.4f;

constexpr float kStandingSpeed = 0.15f;  // As a share of the contact speed.
constexpr float kWorthAStep = 0.1f;      // As a share of the most slip.
// In smoothing times.
constexpr float kWaitForStep = 1.25f, kStepTime = 1.5f;
constexpr float kLift = 0.07f;     // As a share of the way from the hip to the ankle.
constexpr float kLiftOff = 0.15f;  // The share of a step, at each end, that goes only up or down.

float SecondsOf(Ticks ticks) { return static_cast<float>(TicksToSeconds(ticks)); }

float WayLeft(const FootState& foot) {
  return FadeOut((1 - kLiftOff - foot.own.step_left) / (1 - 2 * kLiftOff));
}

void StartStep(Float3 print, FootState& foot) {
  foot.contact = FootContact::kNone;
  foot.own.anchor = print + foot.own.slip;
  foot.own.slip_velocity = {};
  foot.own.step_left = 1;
}

}  // namespace

FootLocks::FootLocks(const FootPlantingJob& job, const Transform& moved, const Settling& settling)
    : job_(job),
      moved_(moved),
      settling_(settling),
      seconds_(SecondsOf(job.step)),
      is_standing_(IsSlow(Length(Level(moved.translation)), kStandingSpeed)) {}

// The speed is a multiple of the contact speed.
bool FootLocks::IsSlow(float travel, float speed) const {
  constexpr float kRounding = 1e-4f;  // So that a run of no time keeps a lock.
  return travel <= speed * job_.contact_speed * seconds_ + kRounding;
}

FootContact FootLocks::ContactOf(Float3 hip, const FootTip& heel, const FootTip& toes,
                                 bool is_locked) const {
  const auto is_down = [&](const FootTip& tip) {
    return tip.lift <= job_.contact_height && IsSlow(tip.travel, is_locked ? 2 : 1);
  };
  if (job_.max_slip == 0 || Normalize(hip - heel.place).y < (is_locked ? kLying : kUpright))
    return FootContact::kNone;
  return is_down(toes)   ? FootContact::kToes
         : is_down(heel) ? FootContact::kHeel
                         : FootContact::kNone;
}

bool FootLocks::AreOthersLocked(const FootState& foot) const {
  for (const FootState& other : job_.feet) {
    if (&other != &foot && other.contact == FootContact::kNone) return false;
  }
  return true;
}

// Carries the anchor on towards the print.
void FootLocks::Stride(Float3 print, FootState& foot) const {
  const float time = kStepTime * SecondsOf(job_.smoothing), before = WayLeft(foot);
  foot.own.step_left =
      seconds_ < time * foot.own.step_left ? foot.own.step_left - seconds_ / time : 0;
  const Float3 way = Level(foot.own.anchor - print) * (before > 0 ? WayLeft(foot) / before : 1);
  foot.own.slip = Normalize(way) * Min(Length(way), Max(job_.max_slip, Length(foot.own.slip)));
  foot.own.anchor = print + foot.own.slip;
}

float FootLocks::Update(Float3 hip, const FootTip& heel, const FootTip& toes, bool is_new,
                        FootState& foot) {
  const auto print = [&](FootContact contact) {
    return contact == FootContact::kToes ? toes.print : heel.print;
  };
  FootContact contact = ContactOf(hip, heel, toes, foot.contact != FootContact::kNone);
  foot.own.anchor = TransformPoint(moved_, foot.own.anchor);
  const Float3 held = Level(foot.own.anchor - print(foot.contact));
  bool holds = foot.contact != FootContact::kNone && contact != FootContact::kNone;
  if (holds && Length(held) > job_.max_slip) {
    holds = false;
    if (is_standing_ && AreOthersLocked(foot)) {
      StartStep(toes.print, foot);
    } else {
      foot.own.is_returning = 1;
    }
  }

  if (foot.own.step_left > 0) {
    Stride(toes.print, foot);
    const float arc = 4 * foot.own.step_left * (1 - foot.own.step_left);
    if (foot.own.step_left > 0) return arc * arc * kLift * Distance(hip, heel.place);
  } else if (holds) {
    foot.own.slip = held;
  } else {
    foot.own.slip =
        Level(settling_.Close(Rotate(moved_.rotation, foot.own.slip), foot.own.slip_velocity));
  }

  if (contact == FootContact::kNone || Length(foot.own.slip) <= job_.max_slip / 20)
    foot.own.is_returning = 0;
  if (foot.own.is_returning != 0) contact = FootContact::kNone;
  // In a run of no time, even a foot that skims the ground seems still.
  if (seconds_ == 0 && !is_new && contact != FootContact::kNone) contact = foot.contact;
  if (contact == FootContact::kNone) {
    foot.own.anchor = {};
    is_standing_ = is_standing_ && IsSlow(heel.travel, kStandingSpeed);
  } else if (!holds || contact != foot.contact) {
    foot.own.anchor = print(contact) + foot.own.slip;
    foot.own.slip_velocity = {};
  }
  foot.contact = contact;

  const float least =
      farthest_ != nullptr ? Length(farthest_->own.slip) : kWorthAStep * job_.max_slip;
  if (contact != FootContact::kNone && Length(foot.own.slip) > least) {
    farthest_ = &foot;
    farthest_print_ = toes.print;
  }
  return 0;
}

void FootLocks::Finish() {
  if (seconds_ == 0 && is_standing_) return;  // It may only be paused.
  const float wait = kWaitForStep * SecondsOf(job_.smoothing);
  bool is_any_stepping = false;
  for (FootState& foot : job_.feet) {
    foot.own.stood = is_standing_ ? Min(foot.own.stood + seconds_, wait) : 0;
    is_any_stepping = is_any_stepping || foot.own.step_left > 0;
  }
  if (is_standing_ && !is_any_stepping && farthest_ != nullptr && farthest_->own.stood == wait)
    StartStep(farthest_print_, *farthest_);
}

}  // namespace sinew::internal
