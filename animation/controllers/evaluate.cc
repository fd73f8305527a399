#include "sinew/animation/controllers/evaluate.h"

#include "sinew/animation/controllers/clip_player.h"
#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/user_channels.h"
#include "sinew/animation/jobs/internal/blend_kernel.h"
#include "sinew/animation/jobs/internal/sample_kernel.h"

namespace sinew::internal {
namespace {

bool IsClip(Use use) { return use.node->behavior == &kClipBehavior; }
bool IsAdditive(Use use) { return use.node->asset->is_additive(); }

// Binding has checked all that the jobs would, so this calls their kernels.
class PoseMixer final : public Mixer {
 public:
  PoseMixer(const ConstPose& rest, float* output, float* spares, bool is_additive)
      : rest_(rest), output_(output), spares_(spares), is_additive_(is_additive) {}

  void Lay(Use child, float share, Span<const float> mask) override {
    const bool adds = IsAdditive(child) && !is_additive_;
    if (!has_pose_ && share == 1 && mask.empty() && !adds) {
      has_pose_ = true;
      return Evaluate(child, output_, spares_);
    }
    Finish();
    Evaluate(child, spares_, spares_ + rest_.shape().storage_size() * kBlockLanes);
    const BlendLayer layer[] = {{PoseAt(spares_), share, mask}};
    BlendJob job = {.rest = PoseAt(output_), .threshold = 1, .output = PoseAt(output_)};
    (adds ? job.additive_layers : job.layers) = layer;
    Blend(job);
  }

  // Makes sure that there is a pose.
  void Finish() {
    if (Exchange(has_pose_, true)) return;
    if (is_additive_) return PoseAt(output_).SetIdentity();
    static_cast<void>(PoseAt(output_).CopyFrom(rest_));
  }

 private:
  Pose PoseAt(float* memory) const { return PoseAccess::View(rest_.shape(), memory); }

  void Evaluate(Use use, float* output, float* spares) const {
    if (!IsClip(use)) {
      PoseMixer mixer(rest_, output, spares, IsAdditive(use));
      use.Mix(mixer);
      return mixer.Finish();
    }
    if (IsAdditive(use)) PoseAt(output).SetIdentity();
    Sample(ClipTables::Of(*ClipOf(use).clip), SampleTimeOf(use),
           IsAdditive(use) ? output : PoseAccess::Data(rest_), output);
  }

  const ConstPose& rest_;
  float* output_;
  float* spares_;
  bool is_additive_;
  bool has_pose_ = false;
};

class ChannelMixer final : public Mixer {
 public:
  ChannelMixer(NameHash name, bool is_additive) : name_(name), is_additive_(is_additive) {}

  void Lay(Use child, float share, Span<const float> mask) override {
    ChannelMixer own(name_, IsAdditive(child));
    own.Evaluate(child);
    is_quaternion_ |= own.is_quaternion_;
    if (IsAdditive(child) && !is_additive_) return Add(own, share);
    // A masked layer hides the channel below only as far as it has one itself.
    const float kept = 1 - share * (mask.empty() ? 1 : own.presence_);
    sum_ = sum_ * kept + own.sum_ * (is_quaternion_ && Dot(sum_, own.sum_) < 0 ? -share : share);
    presence_ = presence_ * kept + own.presence_ * share;
  }

  Float4 Result() const {
    if (!is_quaternion_) return sum_;
    return Normalize(sum_ + Float4{0, 0, 0, sum_.w < 0 ? presence_ - 1 : 1 - presence_},
                     {0, 0, 0, 1});
  }

 private:
  void Evaluate(Use use) {
    if (!IsClip(use)) return use.Mix(*this);
    const ClipSections& clip = ClipSections::Of(*ClipOf(use).clip);
    const UserChannelRecord* channel = FindUserChannel(clip, name_);
    if (channel == nullptr) return;
    sum_ = SampleUserChannel(clip, *channel, SampleTimeOf(use));
    presence_ = 1;
    is_quaternion_ = (channel->flags & UserChannelRecord::kQuaternion) != 0;
  }

  void Add(const ChannelMixer& delta, float share) {
    if (delta.presence_ == 0) return;
    sum_ = !is_quaternion_
               ? sum_ + delta.sum_ * share
               : ToFloat4(ToQuaternion(Result()) * Nlerp({}, ToQuaternion(delta.Result()), share));
    presence_ = is_quaternion_ ? 1 : presence_;
  }

  NameHash name_;
  bool is_additive_;
  bool is_quaternion_ = false;
  Float4 sum_;
  float presence_ = 0;  // The share of the clips that have the channel.
};

}  // namespace

void EvaluatePose(Use root, const ConstPose& rest, float* output, float* spares) {
  PoseMixer(rest, output, spares, false).Lay(root, 1, {});
}

Float4 EvaluateUserChannel(Use root, NameHash name) {
  ChannelMixer mixer(name, false);
  mixer.Lay(root, 1, {});
  return mixer.Result();
}

}  // namespace sinew::internal
