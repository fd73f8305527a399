#ifndef SINEW_TESTS_SUPPORT_CLIP_DRAFT_H_
#define SINEW_TESTS_SUPPORT_CLIP_DRAFT_H_

#include <array>
#include <cstdint>
#include <vector>

#include "sinew/animation/internal/clip_format.h"
#include "sinew/animation/pose.h"
#include "sinew/base/io/byte_order.h"
#include "sinew/tests/support/random_poses.h"

namespace sinew::testing {

// A clip written straight from the format's description. It needs no encoder, so it works on every
// target, and can hold what the encoder never writes.
struct ClipDraft {
  struct Group {
    uint8_t width_code = 0;
    std::array<int32_t, internal::kGroupSize> integers = {};
  };

  // Appends the next frame's row.
  void AddRow(uint8_t scale_code, const std::vector<Group>& groups);
  std::vector<uint8_t> Bytes(ByteOrder order = kNativeByteOrder) const;

  PoseShape shape;
  uint32_t page_shift = 3;
  std::vector<Ticks> mark_times = {0};
  std::vector<uint32_t> mark_frames = {0};
  std::vector<internal::Constant> constants;
  std::vector<internal::Component> components;
  std::vector<uint32_t> page_starts;
  std::vector<uint16_t> row_starts;
  std::vector<uint16_t> keyed_rotations;
  std::vector<int16_t> centres;
  std::vector<uint8_t> rows;
};

// Any valid clip of up to 60 frames: every width, uneven marks, blocks keyed in part or not at all.
ClipDraft RandomDraft(PoseRandom& random);

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_CLIP_DRAFT_H_
