#ifndef SINEW_ANIMATION_INTERNAL_CLIP_FORMAT_H_
#define SINEW_ANIMATION_INTERNAL_CLIP_FORMAT_H_

// The bytes of an `animation` asset: a ClipHeader, the arrays of ClipTables in their order, and
// then any of the sections in clip_sections.h.
//
// A clip writes numbers into a pose. Those that never change are *constants*. The others are
// *components*, in *groups* of 8 that unpack as one vector. Each frame has a *row*, with an integer
// for every component.
//
// Every 16th row, and the last, is a *knot* that holds whole values. Each other row holds only what
// a straight line between two coarser frames misses:
//
//   frame   0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16
//   knots   *                                               *
//   8                               *
//   4                   *                       *
//   2             *           *           *           *
//   1          *     *     *     *     *     *     *     *
//
// So any moment, on a frame or between two, is a weighted sum of six rows: two knots and one row
// from each level. A row's weight is 1 at its own frame and falls to 0 at its coarser neighbours.
//
// A rotation is three such numbers: the stereographic coordinates of its turn from a *centre*.

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/base/internal/utility.h"
#include "sinew/base/ticks.h"

namespace sinew {
class Animation;
}

namespace sinew::internal {

inline constexpr uint32_t kGroupSize = 8;
inline constexpr uint32_t kKnotSpacing = 16;
inline constexpr uint32_t kMaxFrames = uint32_t{1} << 26;

struct ClipHeader {
  uint64_t channels_hash = 0;
  uint16_t transform_count = 0;
  uint16_t value_count = 0;
  uint32_t mark_count = 0;
  uint32_t constant_count = 0;
  uint32_t group_count = 0;  // With none, the clip has no rows.
  uint32_t row_bytes = 0;
  uint32_t page_shift = 0;  // A page has 2 to this power rows.

  // `move` is a function that reads or writes one field.
  template <typename Self, typename Move>
  static void ForEachField(Self& self, Move move) {
    move(self.channels_hash);
    move(self.transform_count);
    move(self.value_count);
    move(self.mark_count);
    move(self.constant_count);
    move(self.group_count);
    move(self.row_bytes);
    move(self.page_shift);
  }
};

// A *place* counts floats from the start of the pose.
struct Constant {
  uint32_t place;
  float value;
};

// A place, and what one unit of the component's integers is worth. That step is a float with only
// three bits of fraction, which leaves its low 20 bits for the place. Components are written in
// order, so a group is padded by repeating a later component's place.
struct Component {
  static constexpr uint32_t kPlaceMask = (uint32_t{1} << 20) - 1;

  SINEW_ALWAYS_INLINE uint32_t place() const { return bits & kPlaceMask; }
  SINEW_ALWAYS_INLINE float step() const { return BitCast<float>(bits & ~kPlaceMask); }

  uint32_t bits;
};

// Stereographic coordinates put the half turn at this distance from no turn.
inline constexpr float kTurnRadius = 0.5f;       // For constants and components.
inline constexpr float kCentreRadius = 32767.f;  // For centres.

// A row is a byte that scales all its steps; a 4-bit width code for each group, low half first; and
// then each group's 8 signed integers, packed from the lowest bit up. A group of width 5 so takes
// 5 bytes.
inline constexpr uint8_t kWidths[16] = {0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 32};

static constexpr size_t RowHeaderBytes(size_t group_count) { return 1 + (group_count + 1) / 2; }

// 1 for code 0, and half as much for each 16 codes after it.
static constexpr float RowScale(uint8_t code) {
  return BitCast<float>(BitCast<uint32_t>(1.f) - (uint32_t{code} << 19));
}

static constexpr size_t BlockCount(size_t transform_count) {
  return (transform_count + kBlockLanes - 1) / kBlockLanes;
}

// How many channels the block that starts with channel `first` has.
static constexpr size_t LanesInBlock(size_t first, size_t transform_count) {
  return Min(transform_count - first, kBlockLanes);
}

struct ClipTables {
  static const ClipTables& Of(const Animation& animation);

  SINEW_ALWAYS_INLINE const uint8_t* Row(uint32_t frame) const {
    return rows + page_starts[frame >> header.page_shift] + row_starts[frame];
  }

  ClipHeader header;

  // *Marks* pin frames to times, and frames are evenly spaced from one mark to the next. Both
  // arrays rise from 0. A step is two frames one tick apart.
  const Ticks* mark_times = nullptr;
  const uint32_t* mark_frames = nullptr;

  const Constant* constants = nullptr;
  const Component* components = nullptr;
  const uint32_t* page_starts = nullptr;  // In bytes from the first row.
  const uint16_t* row_starts = nullptr;   // In bytes from the start of the row's page.

  // For each block of the pose, a bit for each lane whose rotation is keyed.
  const uint16_t* keyed_rotations = nullptr;
  // For each block with such a lane: the x of each of its channels' centres, then each y, then z.
  const int16_t* centres = nullptr;

  const uint8_t* rows = nullptr;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_CLIP_FORMAT_H_
