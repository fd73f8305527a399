#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/blend_weights_job.h"
#include "sinew/animation/jobs/inertialize_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/base/containers/vector.h"
#include "sinew/platform/conformance/internal/checks.h"

namespace sinew::conformance {

Status CheckSample(const Frame& frame, Dice&, Recorder& recorder) {
  const ConstPose rest = frame.skeleton.rest_pose();
  SINEW_RETURN_IF_ERROR(
      recorder.Time(SampleJob{&frame.clip, frame.time, rest, frame.sampled}, frame.clock));
  recorder.Add(frame.sampled);

  // Backwards, and over a pose that is already there.
  const Pose other = frame.other_sampled;
  SINEW_RETURN_IF_ERROR(other.CopyFrom(frame.sampled));
  SINEW_RETURN_IF_ERROR(
      SampleJob({&frame.other_clip, frame.clip.duration() - frame.time, other, other}).Run());
  recorder.Add(other);
  return {};
}

Status CheckBlend(const Frame& frame, Dice& dice, Recorder& recorder) {
  const ConstPose rest = frame.skeleton.rest_pose();
  const BlendLayer pair[] = {{frame.sampled, dice.Fraction()},
                             {frame.other_sampled, dice.Fraction()}};
  SINEW_RETURN_IF_ERROR(
      recorder.Time(BlendJob{.layers = pair, .rest = rest, .output = frame.blended}, frame.clock));
  recorder.Add(frame.blended);

  Vector<float> mask(frame.allocator);
  for (int i = 0; i < rest.shape().channel_count(); ++i) {
    const float weights[] = {dice.Fraction(), dice.Signed() * 2, dice.Denormal(), 1};
    SINEW_RETURN_IF_ERROR(mask.push_back(weights[dice.Below(4)]));
  }
  const BlendLayer layers[] = {{frame.sampled, dice.Fraction() * 4, mask},
                               {frame.other_sampled, dice.Fraction() / 8},
                               {frame.blended, Abs(dice.Denormal())},
                               {rest, dice.Fraction() / 16, mask},
                               {frame.blended, dice.Fraction()}};
  const BlendLayer additives[] = {{frame.other_sampled, dice.Fraction() * 2, mask},
                                  {frame.sampled, 1},
                                  {frame.blended, dice.Fraction()}};
  // Over a clip, each number of layers meets each number of additive ones.
  const BlendJob job = {.layers = {layers, static_cast<size_t>(frame.number % 6)},
                        .additive_layers = {additives, static_cast<size_t>(frame.number / 7 % 4)},
                        .rest = rest,
                        .threshold = frame.number % 5 == 0 ? 1 : 0.1f,
                        .output = frame.spare};
  SINEW_RETURN_IF_ERROR(job.Run());
  recorder.Add(frame.spare);
  return {};
}

Status CheckBlendWeights(const Frame& frame, Dice& dice, Recorder& recorder) {
  // They rise, as a line needs, and one stands still.
  const Float2 points[] = {
      {-2, dice.Signed()}, {-0.75f, dice.Signed()}, {0, 0}, {1, dice.Signed() * 2}};
  float weights[4];
  const Float3 at = frame.number % 5 == 0 ? dice.Denormal3() : dice.Signed3() * 2;
  const BlendWeightsJob job = {.points = points,
                               .position = {at.x, at.y},
                               .geometry = static_cast<BlendGeometry>(frame.number % 4),
                               .period = 3.5f,
                               .weights = weights};
  SINEW_RETURN_IF_ERROR(recorder.Time(job, frame.clock));
  recorder.AddAll(weights);
  return {};
}

Status CheckInertialize(const Frame& frame, Dice& dice, Recorder& recorder) {
  constexpr Ticks kDuration = kTicksPerSecond / 4;
  SINEW_RETURN_IF_ERROR(frame.spare.CopyFrom(frame.other_sampled));
  const InertializeJob job = {.before_last = frame.sampled,
                              .last = frame.blended,
                              .gap = frame.number % 3 * (kTicksPerSecond / 60),
                              .since_last = dice.UpTo(kDuration),
                              .since_cut = dice.UpTo(kDuration + kDuration / 8),
                              .duration = kDuration,
                              .pose = frame.spare};
  SINEW_RETURN_IF_ERROR(job.Run());
  recorder.Add(frame.spare);
  return {};
}

Status CheckLocalToModel(const Frame& frame, Dice& dice, Recorder& recorder) {
  const Skeleton& skeleton = frame.skeleton;
  LocalToModelJob job = {.skeleton = &skeleton, .pose = frame.blended, .output = frame.model};
  SINEW_RETURN_IF_ERROR(recorder.Time(job, frame.clock));
  recorder.AddAll(frame.model);
  if (frame.model.empty()) return {};

  // With a root and scales: all of it, below one joint, above one, or between two.
  Vector<Matrix> model(frame.allocator);
  Vector<Float3> scales(frame.allocator);
  SINEW_RETURN_IF_ERROR(model.assign({frame.model.data(), frame.model.size()}));
  SINEW_RETURN_IF_ERROR(scales.resize(model.size()));
  for (Float3& scale : scales) scale = dice.Signed3() * 2;
  const int joint = dice.Below(skeleton.joint_count());
  job.pose = frame.sampled;
  job.root = &frame.model[static_cast<size_t>(joint)];
  job.joint_scales = scales;
  job.from = frame.number % 2 == 0 ? kNoJoint : skeleton.parent(joint);
  job.to = frame.number % 4 < 2 ? kNoJoint : joint;
  job.output = model;
  SINEW_RETURN_IF_ERROR(job.Run());
  recorder.AddAll(model);
  return {};
}

}  // namespace sinew::conformance
