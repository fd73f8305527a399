#ifndef SINEW_PACKER_COMPRESS_INTERNAL_ROW_SEARCH_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_ROW_SEARCH_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/simd/dispatch.h"

namespace sinew::internal {

// One component of one frame. Effect explains `axis` and the gains.
struct SearchComponent {
  uint32_t slot = 0;     // Among its joint's numbers.
  float target = 0;      // The source's number.
  float prediction = 0;  // What the coarser rows add up to, in steps.
  float step = 0;
  Float3 axis;
  Float3 turn_gain, shift_gain;
};

struct SearchJoint {
  int32_t parent = -1;
  uint32_t component_count = 0;
  bool keyed_rotation = false;
  Float3 centre;             // If the rotation is keyed,
  Quaternion rest_rotation;  // and if not.
  Float3 markers;            // As in ErrorMeasure.

  // What the decoder gets for turn, translation and scale. For a component, its target.
  float numbers[9] = {};
  Float3 fixed_turn;  // The error of those turn numbers that are no components, in model space.

  // The source's matrix. Far from the origin one float is too coarse for its position.
  Float3 axes[3], origin, origin_remainder;
  float tolerance = 0;
};

// Finds the coarsest scale for one row at which every joint stays within its tolerance. Whether a
// scale does is partly luck, so each lane tries one, with the decoder's own arithmetic.
struct RowSearch {
  static constexpr int kEmptyRow = -1;  // The code before all others: every integer is zero.
  static constexpr int kNoRow = -2;

  // In floats: a vector of up to 16 for each integer, and for each joint's matrix and turn.
  static constexpr size_t ScratchSize(size_t joint_count, size_t component_count) {
    return 16 * (component_count + 15 * joint_count);
  }

  Span<const SearchJoint> joints;          // Parents first.
  Span<const SearchComponent> components;  // In the joints' order.
  int first_code = kEmptyRow;
  int last_code = 0;
  bool checks = true;        // Without checks, the first code is taken.
  float* scratch = nullptr;  // Aligned to 64 bytes.

  int32_t* integers = nullptr;  // Out: one for each component.
};

// Gives the first scale code that holds, or kNoRow.
SINEW_KERNEL(SearchRow, int(const RowSearch& search));

}  // namespace sinew::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_ROW_SEARCH_H_
