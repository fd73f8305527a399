#ifndef SINEW_PACKER_COMPRESS_INTERNAL_PACKED_CLIP_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_PACKED_CLIP_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "sinew/animation/internal/clip_format.h"
#include "sinew/base/io/byte_order.h"
#include "sinew/packer/compress/internal/chart.h"
#include "sinew/packer/compress/internal/components.h"
#include "sinew/packer/compress/internal/marks.h"
#include "sinew/packer/compress/internal/quantize.h"
#include "sinew/packer/compress/internal/rig.h"

namespace sinew::packer::internal {

// The arrays of clip_format.h.
struct PackedClip {
  std::vector<uint8_t> Write(ByteOrder byte_order) const;

  sinew::internal::ClipHeader header;
  Marks marks;
  std::vector<sinew::internal::Constant> constants;
  std::vector<sinew::internal::Component> components;
  std::vector<uint32_t> page_starts;
  std::vector<uint16_t> row_starts;
  std::vector<uint16_t> keyed_rotations;
  std::vector<int16_t> centres;
  std::vector<uint8_t> rows;
};

// Gives nothing if the rows outgrow 4 GB.
std::optional<PackedClip> Pack(const Rig& rig, const Chart& chart, const Marks& marks,
                               const ComponentPlan& plan, const Rows& rows);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_PACKED_CLIP_H_
