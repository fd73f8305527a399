#include "sinew/tests/support/clip_draft.h"

#include <bit>
#include <cstddef>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/packer/link/asset_writer.h"

namespace sinew::testing {
namespace {

using internal::kBlockLanes;

uint32_t Below(size_t end, PoseRandom& random) {
  return static_cast<uint32_t>(random.Below(static_cast<int>(end)));
}

// Gives the places that the clip may write.
std::vector<uint32_t> KeyRotations(ClipDraft& clip, PoseRandom& random) {
  const size_t count = clip.shape.transform_count;
  std::vector<uint32_t> places;
  for (size_t first = 0; first < count; first += kBlockLanes) {
    const uint32_t choices[] = {0xFFFF, 0, Below(0x10000, random)};
    const uint32_t keyed = choices[random.Below(3)];
    clip.keyed_rotations.push_back(static_cast<uint16_t>(keyed));
    for (size_t lane = 0; lane < internal::LanesInBlock(first, count); ++lane) {
      for (size_t row = 0; row < internal::kBlockRows; ++row) {
        if (row < 3 && keyed != 0)
          clip.centres.push_back(static_cast<int16_t>(Below(0x10000, random)));
        if (row == 3 || (row < 3 && (keyed >> lane & 1) == 0)) continue;
        places.push_back(static_cast<uint32_t>(internal::TransformOffset(first + lane, row)));
      }
    }
  }
  for (size_t value = 0; value < clip.shape.value_count; ++value) {
    places.push_back(static_cast<uint32_t>(internal::ValuesOffset(count) + value));
  }
  return places;
}

ClipDraft::Group RandomGroup(PoseRandom& random) {
  ClipDraft::Group group = {static_cast<uint8_t>(random.Below(16))};
  for (int32_t& integer : group.integers) {
    const uint32_t high = Below(0x10000, random);
    integer = static_cast<int32_t>(high << 16 | Below(0x10000, random));
  }
  return group;
}

}  // namespace

void ClipDraft::AddRow(uint8_t scale_code, const std::vector<Group>& groups) {
  const size_t start = rows.size();
  if (row_starts.size() % (size_t{1} << page_shift) == 0) {
    page_starts.push_back(static_cast<uint32_t>(start));
  }
  row_starts.push_back(static_cast<uint16_t>(start - page_starts.back()));
  rows.push_back(scale_code);
  rows.resize(rows.size() + (groups.size() + 1) / 2);
  for (size_t g = 0; g < groups.size(); ++g) {
    rows[start + 1 + g / 2] |= static_cast<uint8_t>(groups[g].width_code << (g % 2 * 4));
    const size_t width = internal::kWidths[groups[g].width_code];
    for (size_t bit = 0; bit < width * internal::kGroupSize; ++bit) {
      if (bit % 8 == 0) rows.push_back(0);
      rows.back() |=
          static_cast<uint8_t>((groups[g].integers[bit / width] >> bit % width & 1) << bit % 8);
    }
  }
}

std::vector<uint8_t> ClipDraft::Bytes(ByteOrder order) const {
  const auto count = [](const auto& array) { return static_cast<uint32_t>(array.size()); };
  packer::AssetWriter writer(order);
  writer << shape.channels_hash << shape.transform_count << shape.value_count << count(mark_times)
         << count(constants) << count(components) / internal::kGroupSize << count(rows)
         << page_shift;
  const auto write = [&](const auto&... arrays) { (writer.Array(arrays), ...); };
  write(mark_times, mark_frames, constants, components, page_starts, row_starts, keyed_rotations,
        centres, rows);
  return writer.Finish();
}

ClipDraft RandomDraft(PoseRandom& random) {
  ClipDraft clip;
  clip.shape = {7, static_cast<uint16_t>(random.Below(50)),
                static_cast<uint16_t>(1 + random.Below(20))};
  const std::vector<uint32_t> places = KeyRotations(clip, random);
  for (int i = random.Below(10); i > 0; --i) {
    clip.constants.push_back({places[Below(places.size(), random)], random.Between(-1, 1)});
  }
  for (int i = 1 + random.Below(4); i > 0; --i) {
    const uint32_t frames = 1 + Below(15, random);
    clip.mark_frames.push_back(clip.mark_frames.back() + frames);
    clip.mark_times.push_back(clip.mark_times.back() +
                              (frames == 1 ? 1 : 1000 + random.Below(1 << 30)));
  }

  // Past 16 groups, the decoder reads the width codes in more than one go.
  std::vector<ClipDraft::Group> groups(Below(40, random));
  for (size_t i = 0; i < groups.size() * internal::kGroupSize; ++i) {
    const auto step = std::bit_cast<uint32_t>(random.Between(1e-9f, 1e-7f));
    clip.components.push_back((internal::Component{(step & ~internal::Component::kPlaceMask) |
                                                   places[Below(places.size(), random)]}));
  }
  for (uint32_t frame = 0; frame <= clip.mark_frames.back() && !groups.empty(); ++frame) {
    for (ClipDraft::Group& group : groups) group = RandomGroup(random);
    clip.AddRow(static_cast<uint8_t>(random.Below(256)), groups);
  }
  return clip;
}

}  // namespace sinew::testing
