#ifndef SINEW_PACKER_COMPRESS_INTERNAL_KERNELS_SOA_JOINT_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_KERNELS_SOA_JOINT_H_

#include "sinew/animation/internal/soa_stereographic.h"
#include "sinew/base/simd/floats.h"
#include "sinew/base/simd/soa.h"
#include "sinew/packer/compress/internal/kernels/joint.h"

namespace sinew::internal::SINEW_SIMD_TARGET {

using JointNumbers = Floats[kJointSlots];

SINEW_SIMD_INLINE SoaFloat3 ThreeAt(const JointNumbers& numbers, size_t slot) {
  return {numbers[slot], numbers[slot + 1], numbers[slot + 2]};
}

// The transform that the decoder makes of these numbers.
SINEW_SIMD_INLINE SoaTransform Decode(const EncoderJoint& joint, const JointNumbers& numbers) {
  return {ThreeAt(numbers, kTranslationSlot),
          joint.keyed_rotation ? TurnFromCentre(Splat(joint.centre), ThreeAt(numbers, kTurnSlot))
                               : Splat(joint.rest_rotation),
          ThreeAt(numbers, kScaleSlot)};
}

}  // namespace sinew::internal::SINEW_SIMD_TARGET

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_KERNELS_SOA_JOINT_H_
