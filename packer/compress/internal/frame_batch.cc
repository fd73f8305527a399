#include "sinew/packer/compress/internal/frame_batch.h"

#include "sinew/packer/compress/internal/kernels/effects.h"
#include "sinew/packer/raw/rest_pose.h"

namespace sinew::packer::internal {

using sinew::internal::EffectsJob;

FrameBatch::FrameBatch(const ErrorMeasure& measure, const Chart& chart)
    : joints_(measure.rig().joint_count()),
      numbers_(joints_.size() * kJointSlots),
      effects_(numbers_.size()),
      scratch_(joints_.size() * EffectsJob::kScratchPerJoint) {
  const Rig& rig = measure.rig();
  for (size_t j = 0; j < joints_.size(); ++j) {
    EncoderJoint& joint = joints_[j];
    joint.parent = rig.joints[j].parent;
    joint.tolerance = static_cast<float>(rig.joints[j].tolerance);
    joint.markers = Narrow(measure.markers(j));
    joint.rest_rotation = PackedRest(rig.skeleton.joints[j].rest).rotation;
    if (const auto& centre = chart.packed_centre(j)) {
      const auto [x, y, z] = *centre;
      joint.keyed_rotation = true;
      joint.centre = {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
    }
  }
}

void FrameBatch::SetFrame(size_t frame, const Numbers& numbers) {
  for (size_t i = 0; i < numbers_.size(); ++i)
    numbers_[i].of[frame] = static_cast<float>(numbers[i]);
}

void FrameBatch::FindEffects(size_t frame_count, const std::vector<uint8_t>& adjustable) {
  sinew::internal::FindEffects(EffectsJob{.joints = joints_,
                                          .frame_count = frame_count,
                                          .scratch = scratch_.data(),
                                          .numbers = numbers_.data(),
                                          .adjustable = adjustable.data(),
                                          .effects = effects_.data()});
}

}  // namespace sinew::packer::internal
