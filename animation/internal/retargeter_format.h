// The bytes of a `retargeter` asset:
//
//   for the source, then the target:  u64 the channels' hash;  u16 transforms, values
//   f32 scale;  u32 the size of each array of RetargeterTables;  those arrays
//   the source's rest pose;  the target's base pose
//
// The packer folds both hierarchies and both reference poses into constants. What is left of a
// target's rotation is a product, in which most joints have one rotation of the source:
//
//   first * source[a] * after * source[b] * after ...

#ifndef SINEW_ANIMATION_INTERNAL_RETARGETER_FORMAT_H_
#define SINEW_ANIMATION_INTERNAL_RETARGETER_FORMAT_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/math/vector.h"

namespace sinew {

class Retargeter;

namespace internal {

using RotationRows = float[4][kBlockLanes];  // x, y, z, w.

// Up to 16 products, the longest first. Its factors follow those of the batch before.
struct alignas(16) RetargetBatch {
  using Word = uint32_t;

  uint32_t lengths[kBlockLanes];  // How many factors each has. A lane with none is not used.
  uint32_t outputs[kBlockLanes];  // The TransformOffset() in the target.
  RotationRows first;
};

struct alignas(16) RetargetFactor {
  using Word = uint32_t;

  int32_t inputs[kBlockLanes];  // The TransformOffset() in the source.
  float signs[kBlockLanes];     // -1 inverts the rotation. 0 if the lane's product has ended.
  RotationRows after;
};

// A translation of the target that follows a point of the source, as the hips do. Its links follow
// those of the travel before.
struct RetargetTravel {
  using Word = uint32_t;

  uint32_t channel;
  uint32_t link_count;
  Float3 point;           // In the space of its first link.
  Float3 x, y, z, shift;  // From above its last link to the space of the channel's parent.
};

// A joint of the source. The next link is its parent.
struct RetargetLink {
  using Word = uint32_t;

  int32_t channel;  // -1 if it always rests.
  Transform rest;
};

// Moves a humanoid's hips until its lower foot is as far above the floor as the source's, for its
// size. Lengths are the source's.
struct RetargetFooting {
  using Word = uint32_t;

  uint32_t channel;
  Float3 up;  // A metre, in the space of the channel's parent.
  float scale, leg_length;
  float slack_above, slack_below;  // A foot that is so near to the floor stands on it.
};

// One joint further on each of four ways from a root down to a foot: the source's two, and then the
// target's. A way that has ended has the identity.
struct alignas(16) RetargetLegStep {
  using Word = uint32_t;
  static constexpr size_t kLegs = 4;
  static constexpr float kNotAFoot = -1e9f;

  uint32_t inputs[kLegs];         // The TransformOffset() in that side's pose.
  float moves[kLegs];             // 0 if the joint has no channel, and `rest` stands for its input.
  float rest[kBlockRows][kLegs];  // With a pose's rows.
  float standing[kLegs];          // An ankle's or a toe's height on the floor, or kNotAFoot.
};

// Each counts from its pose's first value.
struct RetargetValue {
  using Word = uint16_t;

  uint16_t input, output;
};

struct RetargeterTables {
  static const RetargeterTables& Of(const Retargeter& retargeter);

  Span<const RetargetBatch> batches;
  Span<const RetargetFactor> factors;
  Span<const RetargetTravel> travels;
  Span<const RetargetLink> links;
  Span<const RetargetFooting> footings;  // One or none.
  Span<const RetargetLegStep> leg_steps;
  Span<const RetargetValue> values;
  ConstPose base;  // All that the source does not decide.
};

}  // namespace internal
}  // namespace sinew

#endif  // SINEW_ANIMATION_INTERNAL_RETARGETER_FORMAT_H_
