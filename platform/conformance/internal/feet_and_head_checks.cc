#include "sinew/animation/jobs/foot_planting_job.h"
#include "sinew/animation/jobs/head_tracking_job.h"
#include "sinew/platform/conformance/internal/checks.h"
#include "sinew/platform/conformance/internal/spare_body.h"

namespace sinew::conformance {
namespace {

constexpr int kRuns = 4;  // The later ones use what the earlier ones remember.

// Joints with channels, each the parent of the next. The search starts at a random one.
bool FindChain(const Skeleton& skeleton, Dice& dice, Span<int> chain) {
  const int count = skeleton.joint_count(), start = count == 0 ? 0 : dice.Below(count);
  for (int i = 0; i < count; ++i) {
    size_t left = chain.size();
    for (int joint = (start + i) % count;
         left > 0 && joint != kNoJoint && skeleton.channel(joint) != kNoChannel;
         joint = skeleton.parent(joint)) {
      chain[--left] = joint;
    }
    if (left == 0) return true;
  }
  return false;
}

Transform RollMove(Dice& dice) {
  if (dice.OneIn(4)) return {dice.Denormal3()};
  return {dice.Signed3() * 0x1p-6f, {0, dice.Signed() * 0x1p-4f, 0, 1}};
}

// Each run starts from the frame's pose.
template <typename Run>
Status Repeat(const Frame& frame, Recorder& recorder, Run run) {
  SpareBody spare(frame.allocator);
  for (int i = 0; i < kRuns; ++i) {
    SINEW_RETURN_IF_ERROR(spare.CopyBlended(frame));
    // A giant body is refused, and then alike everywhere.
    recorder.AddInteger(static_cast<uint64_t>(run(spare.body()).code()));
    spare.Record(recorder);
  }
  return {};
}

}  // namespace

Status CheckFootPlanting(const Frame& frame, Dice& dice, Recorder& recorder) {
  int chain[5];
  if (!FindChain(frame.skeleton, dice, chain)) return {};
  const Leg leg = {chain[1], chain[2], chain[3], dice.OneIn(2) ? chain[4] : kNoJoint};
  FootState foot;
  return Repeat(frame, recorder, [&](const PosedSkeleton& body) {
    const GroundPlane ground = {
        dice.Signed3() * 0.25f, {dice.Denormal(), 0.8f, 0.6f}, !dice.OneIn(4)};
    return FootPlantingJob{.body = body,
                           .legs = {&leg, 1},
                           .pelvis = chain[0],
                           .grounds = {&ground, 1},
                           .step = dice.UpTo(kTicksPerSecond / 10),
                           .moved = RollMove(dice),
                           .contact_height = dice.Fraction() * 4,
                           .max_step = 2,
                           .weight = dice.OneIn(2) ? 1 : dice.Fraction(),
                           .feet = {&foot, 1}}
        .Run();
  });
}

Status CheckHeadTracking(const Frame& frame, Dice& dice, Recorder& recorder) {
  int chain[3];
  if (!FindChain(frame.skeleton, dice, chain)) return {};
  const float shares[] = {dice.Fraction(), dice.Fraction(), 1};
  GazeState state;
  return Repeat(frame, recorder, [&](const PosedSkeleton& body) {
    return HeadTrackingJob{.body = body,
                           .joints = chain,
                           .shares = shares,
                           .target = dice.Signed3() * 4,
                           .forward = dice.OneIn(2) ? Float3() : dice.Signed3(),
                           .offset = dice.OneIn(2) ? dice.Denormal3() : dice.Signed3(),
                           .limits_from = static_cast<GazeLimits>(frame.number % 2),
                           .step = dice.UpTo(kTicksPerSecond / 10),
                           .moved = RollMove(dice),
                           .weight = dice.OneIn(2) ? 1 : dice.Fraction(),
                           .state = &state}
        .Run();
  });
}

}  // namespace sinew::conformance
