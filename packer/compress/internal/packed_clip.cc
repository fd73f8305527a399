#include "sinew/packer/compress/internal/packed_clip.h"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/packer/compress/internal/groups.h"
#include "sinew/packer/link/asset_writer.h"

namespace sinew::packer::internal {
namespace {

namespace format = sinew::internal;

uint32_t PlaceOf(const Rig& rig, size_t number) {
  const size_t joint = number / kJointSlots, slot = number % kJointSlots;
  if (joint >= rig.joint_count()) {
    return static_cast<uint32_t>(format::ValuesOffset(rig.order.shape.transform_count) + number -
                                 rig.joint_count() * kJointSlots);
  }
  const size_t row = slot < kTranslationSlot ? format::kRotationRow + slot
                                             : format::kTranslationRow + slot - kTranslationSlot;
  return static_cast<uint32_t>(
      format::TransformOffset(static_cast<size_t>(rig.joints[joint].channel), row));
}

void PackCentres(const Rig& rig, const Chart& chart, PackedClip& clip) {
  const size_t count = rig.order.shape.transform_count;
  for (size_t first = 0; first < count; first += format::kBlockLanes) {
    const size_t lanes = format::LanesInBlock(first, count);
    std::vector<int16_t> centres(3 * lanes);
    uint32_t keyed = 0;
    for (size_t lane = 0; lane < lanes; ++lane) {
      const auto joint = static_cast<size_t>(rig.order.channels[first + lane].joint);
      if (const auto& centre = chart.packed_centre(joint)) {
        keyed |= 1U << lane;
        for (size_t axis = 0; axis < 3; ++axis) centres[axis * lanes + lane] = (*centre)[axis];
      }
    }
    if (keyed != 0) {
      keyed |= ~0U << lanes;  // Padding counts as keyed, since a whole block decodes faster.
      clip.centres.insert(clip.centres.end(), centres.begin(), centres.end());
    }
    clip.keyed_rotations.push_back(static_cast<uint16_t>(keyed));
  }
}

void PackNumbers(const Rig& rig, const ComponentPlan& plan, const std::vector<Group>& groups,
                 PackedClip& clip) {
  for (size_t i = 0; i < plan.numbers.size(); ++i) {
    if (plan.numbers[i].storage != Storage::kConstant) continue;
    clip.constants.push_back({PlaceOf(rig, i), plan.numbers[i].value});
  }
  for (const Group& group : groups) {
    for (const int column : group) {
      const size_t i =
          plan.components[static_cast<size_t>(column == kPadding ? group.back() : column)];
      clip.components.push_back({std::bit_cast<uint32_t>(plan.numbers[i].step) | PlaceOf(rig, i)});
    }
  }
}

// Appends the group's integers, and gives their width code.
uint8_t PackGroup(const Group& group, const int32_t* row, std::vector<uint8_t>& bytes) {
  uint8_t code = 0;
  for (const int column : group) {
    if (column != kPadding) code = std::max(code, WidthCode(row[column]));
  }
  const int width = format::kWidths[code];
  uint64_t pending = 0;
  int pending_bits = 0;
  for (const int column : group) {
    const uint32_t integer = column == kPadding ? 0 : static_cast<uint32_t>(row[column]);
    pending |= (integer & ((uint64_t{1} << width) - 1)) << pending_bits;
    for (pending_bits += width; pending_bits >= 8; pending_bits -= 8, pending >>= 8) {
      bytes.push_back(static_cast<uint8_t>(pending));
    }
  }
  return code;
}

// Gives where each row starts.
std::vector<size_t> PackRows(const Rows& rows, const std::vector<Group>& groups,
                             std::vector<uint8_t>& bytes) {
  std::vector<size_t> starts;
  for (size_t frame = 0; frame < rows.count() && !groups.empty(); ++frame) {
    const size_t start = starts.emplace_back(bytes.size());
    bytes.resize(start + format::RowHeaderBytes(groups.size()));
    bytes[start] = rows.scale_codes[frame];
    for (size_t g = 0; g < groups.size(); ++g) {
      const uint8_t code = PackGroup(groups[g], rows[frame], bytes);
      bytes[start + 1 + g / 2] |= static_cast<uint8_t>(code << (g % 2 * 4));
    }
  }
  return starts;
}

// Takes the largest pages in which a row's start fits 16 bits.
void Paginate(const std::vector<size_t>& starts, PackedClip& clip) {
  uint32_t shift = 16;
  const auto in_page = [&](size_t row) { return starts[row] - starts[row >> shift << shift]; };
  for (size_t row = 0; row < starts.size(); ++row) {
    while (in_page(row) > UINT16_MAX) --shift;
  }
  clip.header.page_shift = shift;
  for (size_t row = 0; row < starts.size(); ++row) {
    if (row >> shift << shift == row)
      clip.page_starts.push_back(static_cast<uint32_t>(starts[row]));
    clip.row_starts.push_back(static_cast<uint16_t>(in_page(row)));
  }
}

}  // namespace

std::optional<PackedClip> Pack(const Rig& rig, const Chart& chart, const Marks& marks,
                               const ComponentPlan& plan, const Rows& rows) {
  const std::vector<Group> groups = ChooseGroups(rows);
  PackedClip clip;
  clip.marks = marks;
  PackCentres(rig, chart, clip);
  PackNumbers(rig, plan, groups, clip);
  Paginate(PackRows(rows, groups, clip.rows), clip);
  if (clip.rows.size() >= UINT32_MAX) return std::nullopt;

  clip.header.channels_hash = rig.order.shape.channels_hash;
  clip.header.transform_count = rig.order.shape.transform_count;
  clip.header.value_count = rig.order.shape.value_count;
  clip.header.mark_count = static_cast<uint32_t>(marks.times.size());
  clip.header.constant_count = static_cast<uint32_t>(clip.constants.size());
  clip.header.group_count = static_cast<uint32_t>(groups.size());
  clip.header.row_bytes = static_cast<uint32_t>(clip.rows.size());
  return clip;
}

std::vector<uint8_t> PackedClip::Write(ByteOrder byte_order) const {
  AssetWriter writer(byte_order);
  format::ClipHeader::ForEachField(header, [&](auto field) { writer << field; });
  writer.Array(marks.times);
  writer.Array(marks.frames);
  writer.Array(constants);
  writer.Array(components);
  writer.Array(page_starts);
  writer.Array(row_starts);
  writer.Array(keyed_rotations);
  writer.Array(centres);
  writer.Array(rows);
  return writer.Finish();
}

}  // namespace sinew::packer::internal
