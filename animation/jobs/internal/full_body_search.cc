// The first attempt sets out from the pose. It is local, so now and then it takes a limb round the
// wrong way, and ends with it caught on its limits. Further attempts then start from other poses.
// One counts only if it meets the goals, so a goal that is out of reach always gets the first.

#include "sinew/animation/jobs/internal/full_body_search.h"

#include <stdint.h>

namespace sinew::internal {
namespace {

using Aim = Linkage::Aim;
using Freedom = Linkage::Freedom;
using Node = Linkage::Node;

constexpr int kFirstSteps = 96;
constexpr int kLaterSteps = 20;
constexpr float kNearEnough = 2e-3f;
constexpr float kInLine = 0.98f;  // A cosine.
constexpr float kScatter = 0.5f;  // The middle share of each range that later attempts start in.
constexpr float kUnlocking = 2;

// A joint's mobility starts at the cube of its own number, and then grows to 1.
constexpr int kStepsBeforeYielding = 4;
constexpr float kYielding = 1.7f;

// How Relax() starts, and when it has faded away.
constexpr float kRelaxing = 0.5f;
constexpr float kRelaxingError = 0.07f;
constexpr int kRelaxingSteps = 48;

bool IsHinge(const IkJoint& joint) {
  return joint.twist.min == joint.twist.max && joint.tilt.min == joint.tilt.max;
}

// How far the goals that a node moves are off.
float ErrorBelow(const Linkage& linkage, const Node& node) {
  float sum = 0;
  ForEachBit(node.goals, [&](size_t g) { sum += Length(Linkage::FadedError(linkage.aims()[g])); });
  return sum;
}

// A straight limb gets no shorter as it starts to bend, so nothing would tell it to. Bend it as far
// as its goals are off, and let the steps take back what was too much.
void UnlockHinges(const Linkage& linkage) {
  for (const Freedom& freedom : linkage.freedoms()) {
    if (freedom.which != Linkage::kBend || !IsHinge(*freedom.node->limits)) continue;
    freedom.value() = Lerp(freedom.value(), freedom.middle,
                           Min(kUnlocking * ErrorBelow(linkage, *freedom.node), 1.0f));
  }
}

// While a limb's goals are far off, draw it towards the middle of its ranges. That keeps nearly all
// first attempts clear of the limits.
void Relax(const Linkage& linkage, float strength) {
  const Node* node = nullptr;
  float share = 0;
  for (const Freedom& freedom : linkage.freedoms()) {
    if (freedom.node != node) {
      node = freedom.node;
      const float error = ErrorBelow(linkage, *node) / kRelaxingError;
      share = kRelaxing * strength * node->mobility * error * error / (1 + error * error);
    }
    if (freedom.which < Linkage::kFirstTravel)
      freedom.value() = Lerp(freedom.value(), freedom.middle, share);
  }
}

// The most mobile joints give way first, and the others as the steps go on. Gives the error.
float TryFromPose(Linkage& linkage, int steps) {
  for (Node& node : linkage.nodes())
    node.mobility = node.limits->mobility * node.limits->mobility * node.limits->mobility;
  UnlockHinges(linkage);
  const int relaxing_steps = Min(kRelaxingSteps, steps / 2);
  float error = linkage.MeasureErrors();
  for (int i = 0; i < steps && error > Linkage::kTolerance; ++i) {
    if (i < relaxing_steps) {
      Relax(linkage, 1 - static_cast<float>(i) / static_cast<float>(relaxing_steps));
      linkage.MeasureErrors();
    }
    linkage.Step();
    error = linkage.MeasureErrors();
    if (i < kStepsBeforeYielding) continue;
    for (Node& node : linkage.nodes()) node.mobility = Min(node.mobility * kYielding, 1.0f);
  }
  return error;
}

// The shoulder of a hand, or the hip of a foot.
const Node* SocketOf(const Aim& aim) {
  const Node* node = aim.node;
  while (node != nullptr && (node->limits->joint == aim.joint || IsHinge(*node->limits)))
    node = node->above;
  return node;
}

// False if the limbs are only too short: each that misses points straight at its target, and no
// socket is at a limit.
bool IsCaught(const Linkage& linkage) {
  for (const Aim& aim : linkage.aims()) {
    const Node* socket = SocketOf(aim);
    if (socket == nullptr) continue;
    const Float3 limb = Normalize(aim.place - Translation(socket->matrix));
    if (Length(Linkage::FadedError(aim)) > kNearEnough &&
        (aim.is_rotation || Dot(limb, Normalize(aim.error)) < kInLine)) {
      return true;
    }
    for (const Freedom& freedom : linkage.freedoms()) {
      if (freedom.node == socket &&
          (freedom.value() == freedom.min || freedom.value() == freedom.max))
        return true;
    }
  }
  return false;
}

// From 0 to 1, and as good as random.
float Scattered(size_t slot, int attempt) {
  uint32_t bits = (static_cast<uint32_t>(slot) << 8 | static_cast<uint32_t>(attempt)) * 0x9E3779B9;
  bits = (bits ^ bits >> 15) * 0x85EBCA6B;
  return static_cast<float>((bits ^ bits >> 13) & 0xFFFF) * 0x1p-16f;
}

// Attempt 0 starts from any offsets. Gives whether it meets the goals.
bool TryAgain(Linkage& linkage, int attempt, Span<const float> offsets) {
  for (const Freedom& freedom : linkage.freedoms()) {
    if (freedom.node->goals == 0) continue;
    if (attempt == 0 && !offsets.empty()) {
      linkage.SetOffset(freedom, offsets[freedom.slot]);
    } else {
      const float anywhere = Lerp(freedom.min, freedom.max, Scattered(freedom.slot, attempt));
      freedom.value() =
          freedom.which < Linkage::kFirstTravel ? Lerp(freedom.middle, anywhere, kScatter) : 0;
    }
  }
  linkage.DropForces();
  return linkage.Descend(kLaterSteps) <= kNearEnough;
}

}  // namespace

int SearchForPose(Linkage& linkage, int steps, const LastSearch& last) {
  const int first_steps = Min(steps, kFirstSteps), attempts = (steps - first_steps) / kLaterSteps;
  if (TryFromPose(linkage, first_steps) <= kNearEnough) return 0;
  if (attempts == 0 || linkage.IsBeyondReach() || !IsCaught(linkage)) return Max(last.failures, 1);

  for (Freedom& freedom : linkage.freedoms()) freedom.kept = freedom.value();
  // Goals that defeated the last run are likely out of reach, so each run makes just one attempt.
  const int from = last.failures % attempts, to = last.failures == 0 ? attempts : from + 1;
  for (int attempt = from; attempt < to; ++attempt) {
    if (TryAgain(linkage, attempt, last.offsets)) return 0;
  }
  for (const Freedom& freedom : linkage.freedoms()) freedom.value() = freedom.kept;
  linkage.MeasureErrors();
  return last.failures % attempts + 1;
}

}  // namespace sinew::internal
