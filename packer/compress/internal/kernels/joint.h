#ifndef SINEW_PACKER_COMPRESS_INTERNAL_KERNELS_JOINT_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_KERNELS_JOINT_H_

// What the encoder's kernels know of a joint. They are freestanding, like the runtime's.

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/vector.h"

namespace sinew::internal {

// A joint's nine numbers.
inline constexpr size_t kTurnSlot = 0;
inline constexpr size_t kTranslationSlot = 3;
inline constexpr size_t kScaleSlot = 6;
inline constexpr size_t kJointSlots = 9;

// Kernels work on up to this many frames, or scales, at once.
inline constexpr size_t kBatchSize = 16;

struct alignas(64) Batch {
  float of[kBatchSize] = {};
};

struct EncoderJoint {
  int32_t parent = -1;
  bool keyed_rotation = false;
  Float3 centre;             // If the rotation is keyed,
  Quaternion rest_rotation;  // and if not.
  Float3 markers;            // As in ErrorMeasure.
  float tolerance = 0;
};

// What an error in one of a joint's numbers does, in each frame of a batch. A joint's error is a
// *twist*: three numbers of turn and three of shift, in model space.
struct Effect {
  // The turn or shift of the joint for each unit of error. Zero for a scale.
  Batch axis[3];
  // Taking this, dotted with the twist so far, off the number makes up for that twist best.
  Batch gain[6];
  // The summed squares of all errors, in tolerances, for each unit of error squared: what is left
  // once the later numbers have made up for as much as they can.
  Batch stiffness;
};

}  // namespace sinew::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_KERNELS_JOINT_H_
