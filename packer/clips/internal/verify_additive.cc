#include "sinew/packer/clips/internal/verify_additive.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>

#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/packer/assets/skeleton_compiler.h"
#include "sinew/packer/compress/internal/gaps.h"
#include "sinew/packer/link/loaded_asset.h"

namespace sinew::packer::internal {
namespace {

constexpr Ticks kProbeInterval = kTicksPerSecond / 480;
constexpr Ticks kMostProbes = 1024;   // In one gap.
constexpr double kProbeMargin = 0.9;  // The error between two probes can be above both.

// The clip and the skeleton come from one rig, so a refusal would be a fault of ours.
void Require(Status status) {
  if (!status.ok()) std::abort();
}

std::vector<uint8_t> SkeletonBytes(const Rig& rig) {
  Diagnostics none;
  return CompileSkeleton(rig.skeleton, kNativeByteOrder, none).value_or(std::vector<uint8_t>());
}

class AdditiveVerifier {
 public:
  AdditiveVerifier(const Animation& delta, const Skeleton& skeleton, const LocalPose& reference,
                   const ErrorMeasure& measure)
      : delta_(delta),
        skeleton_(skeleton),
        measure_(measure),
        base_(NewPose(base_memory_)),
        layer_(NewPose(layer_memory_)),
        sum_(NewPose(sum_memory_)),
        matrices_(measure.rig().joint_count()) {
    for (size_t joint = 0; joint < reference.joints.size(); ++joint) {
      const int channel = measure.rig().joints[joint].channel;
      if (channel < 0) continue;
      Require(base_.SetTransform(channel, Narrow(reference.joints[joint])));
    }
    int channel = base_.shape().transform_count;
    for (const double value : reference.values) {
      Require(base_.SetValue(channel++, static_cast<float>(value)));
    }
    played_.model.resize(matrices_.size());
    played_.local.values.resize(reference.values.size());
  }

  AdditiveVerdict Run() && {
    Check(0, nullptr, 1);
    ForEachGap(measure_, [&](const Gap& gap) {
      const Ticks length = gap.end - gap.begin;
      const Ticks pieces = gap.baked ? 2 : std::min(length / kProbeInterval, kMostProbes);
      for (Ticks piece = 1; piece < pieces; ++piece) {
        Check(gap.begin + length / pieces * piece, gap.baked ? &gap : nullptr, kProbeMargin);
      }
      Check(gap.end, nullptr, 1);
      if (gap.ends_in_jump) Check(gap.end + 1, nullptr, 1);
    });
    return verdict_;
  }

 private:
  Pose NewPose(std::vector<PoseStorage>& memory) const {
    memory.resize(skeleton_.pose_shape().storage_size() + 1);
    const Pose pose(skeleton_.pose_shape(), memory);
    pose.SetIdentity();
    return pose;
  }

  void Play(Ticks time) {
    layer_.SetIdentity();
    Require(SampleJob{&delta_, time, layer_, layer_}.Run());
    const BlendLayer base[] = {{.pose = base_}}, additive[] = {{.pose = layer_}};
    Require(
        BlendJob{.layers = base, .additive_layers = additive, .rest = base_, .output = sum_}.Run());
    Require(LocalToModelJob{.skeleton = &skeleton_, .pose = sum_, .output = matrices_}.Run());
    for (size_t joint = 0; joint < matrices_.size(); ++joint) {
      const Float4* columns = matrices_[joint].columns;
      played_.model[joint] = {
          {Widen(Xyz(columns[0])), Widen(Xyz(columns[1])), Widen(Xyz(columns[2]))},
          Widen(Xyz(columns[3]))};
    }
    int channel = sum_.shape().transform_count;
    for (double& value : played_.local.values) value = sum_.GetValue(channel++);
  }

  // `baked` is the gap whose wider allowance applies, if any.
  void Check(Ticks time, const Gap* baked, double margin) {
    Play(time);
    measure_.PoseSource(time, truth_);
    measure_.Compare(truth_, played_, distances_);
    const Rig& rig = measure_.rig();
    for (size_t i = 0; i < distances_.size(); ++i) {
      const bool is_joint = i < rig.joint_count();
      const double allowed = margin * (baked != nullptr ? 2 + baked->nearby_motion[i] / 8 : 1);
      double& excess = is_joint ? verdict_.joint_excess : verdict_.value_excess;
      excess = std::max(excess, distances_[i] / allowed);
      if (is_joint && baked == nullptr) {
        verdict_.distance = std::max(verdict_.distance, distances_[i] * rig.joints[i].tolerance);
      }
    }
  }

  const Animation& delta_;
  const Skeleton& skeleton_;
  const ErrorMeasure& measure_;
  AdditiveVerdict verdict_;

  std::vector<PoseStorage> base_memory_, layer_memory_, sum_memory_;
  const Pose base_, layer_, sum_;
  std::vector<Matrix> matrices_;
  Posture truth_, played_;
  std::vector<double> distances_;
};

}  // namespace

AdditiveVerdict VerifyAdditive(const std::vector<uint8_t>& delta, ByteOrder byte_order,
                               const LocalPose& reference, const ErrorMeasure& measure) {
  const std::vector<uint8_t> skeleton_bytes = SkeletonBytes(measure.rig());
  const LoadedAsset<Skeleton> skeleton(skeleton_bytes);
  const LoadedAsset<Animation> animation(delta, byte_order);
  Require(skeleton.status());
  Require(animation.status());
  return AdditiveVerifier(*animation, *skeleton, reference, measure).Run();
}

}  // namespace sinew::packer::internal
