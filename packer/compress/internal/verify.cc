#include "sinew/packer/compress/internal/verify.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/packer/compress/internal/gaps.h"

namespace sinew::packer::internal {
namespace {

// The error between two probes can be a little above both.
constexpr double kProbeMargin = 0.97;

class Verifier {
 public:
  Verifier(const Animation& animation, const Skeleton& skeleton, const ErrorMeasure& measure,
           const std::vector<Frame>& frames)
      : animation_(animation),
        skeleton_(skeleton),
        measure_(measure),
        frames_(frames),
        pose_memory_(skeleton.pose_shape().storage_size() + 1),
        matrices_(measure.rig().joint_count()) {
    played_.model.resize(measure.rig().joint_count());
    played_.local.values.resize(measure.rig().value_count());
  }

  Verdict Run() && {
    CheckFrame(0, Truth(0));
    size_t frame = 1;
    ForEachGap(measure_, [&](const Gap& gap) {
      for (; frame < frames_.size() && frames_[frame].time <= gap.end; ++frame) {
        CheckWayTo(frame, gap);
        const Ticks time = frames_[frame].time;
        CheckFrame(frame, time == gap.end ? gap.last : Truth(time));
      }
      if (gap.ends_in_jump) CheckFrame(frame++, Truth(gap.end + 1));
    });
    return std::move(verdict_);
  }

 private:
  const Posture& Truth(Ticks time) {
    measure_.PoseSource(time, truth_);
    return truth_;
  }

  void Play(Ticks time) {
    const Pose pose(skeleton_.pose_shape(), pose_memory_);
    LocalToModelJob to_model;
    to_model.skeleton = &skeleton_;
    to_model.pose = pose;
    to_model.output = matrices_;
    // The clip and the skeleton come from one rig, so a refusal would be a fault of ours.
    if (!SampleJob{&animation_, time, skeleton_.rest_pose(), pose}.Run().ok() ||
        !to_model.Run().ok()) {
      std::abort();
    }
    for (size_t joint = 0; joint < matrices_.size(); ++joint) {
      const Float4* columns = matrices_[joint].columns;
      played_.model[joint] = {
          {Widen(Xyz(columns[0])), Widen(Xyz(columns[1])), Widen(Xyz(columns[2]))},
          Widen(Xyz(columns[3]))};
    }
    int channel = pose.shape().transform_count;
    for (double& value : played_.local.values) value = pose.GetValue(channel++);
  }

  // `baked` is the gap whose wider allowance applies, if any.
  bool Holds(Ticks time, const Posture& truth, const Gap* baked, double margin) {
    Play(time);
    measure_.Compare(truth, played_, distances_);
    const Rig& rig = measure_.rig();
    bool holds = true;
    for (size_t i = 0; i < distances_.size(); ++i) {
      const double distance = distances_[i];
      const double allowed = margin * (baked != nullptr ? 2 + baked->nearby_motion[i] / 8 : 1);
      if (distance > allowed) {
        holds = false;
        NoteExcess(distance / allowed, i, time);
      }
      if (baked != nullptr) continue;
      if (i < rig.joint_count()) {
        verdict_.distance = std::max(verdict_.distance, distance * rig.joints[i].tolerance);
      } else {
        verdict_.value = std::max(verdict_.value, distance * rig.value_tolerance);
      }
    }
    return holds;
  }

  void NoteExcess(double excess, size_t subject, Ticks time) {
    if (excess <= verdict_.worst_excess) return;
    verdict_.worst_excess = excess;
    verdict_.worst_subject = subject;
    verdict_.worst_time = time;
  }

  void Fail(size_t frame) {
    std::vector<size_t>& failed = verdict_.failed_frames;
    if (failed.empty() || failed.back() < frame) failed.push_back(frame);
  }

  void CheckFrame(size_t frame, const Posture& truth) {
    if (!Holds(frames_[frame].time, truth, nullptr, 1)) Fail(frame);
  }

  void CheckWayTo(size_t frame, const Gap& gap) {
    for (const double fraction : Probes(frames_[frame])) {
      const Ticks time = TimeBetween(frames_[frame - 1].time, frames_[frame].time, fraction);
      if (Holds(time, Truth(time), gap.baked ? &gap : nullptr, kProbeMargin)) continue;
      Fail(frame - 1);
      Fail(frame);
    }
  }

  const Animation& animation_;
  const Skeleton& skeleton_;
  const ErrorMeasure& measure_;
  const std::vector<Frame>& frames_;
  Verdict verdict_;

  // Scratch.
  std::vector<PoseStorage> pose_memory_;
  std::vector<Matrix> matrices_;
  Posture truth_, played_;
  std::vector<double> distances_;
};

}  // namespace

Verdict Verify(const Animation& animation, const Skeleton& skeleton, const ErrorMeasure& measure,
               const std::vector<Frame>& frames) {
  return Verifier(animation, skeleton, measure, frames).Run();
}

}  // namespace sinew::packer::internal
