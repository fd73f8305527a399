#include "sinew/animation/assets/animation.h"

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/scalar.h"
#include "sinew/partitions/asset_reader.h"

namespace sinew {
namespace {

using internal::ClipHeader;
using internal::ClipTables;

constexpr Status Corrupt(const char* message) { return {StatusCode::kCorrupt, message}; }

template <typename T>
bool RisesFromZero(const T* values, uint32_t count) {
  for (uint32_t i = 1; i < count; ++i) {
    if (values[i] <= values[i - 1]) return false;
  }
  return count > 0 && values[0] == 0;
}

size_t CentreCount(Span<const uint16_t> keyed_rotations, size_t transform_count) {
  size_t count = 0, first = 0;
  for (const uint16_t keyed : keyed_rotations) {
    if (keyed != 0) count += internal::LanesInBlock(first, transform_count);
    first += internal::kBlockLanes;
  }
  return count;
}

// Whether a number of at most this size, written to this place, leaves a sound pose.
bool Fits(const ClipTables& clip, uint32_t place, double size) {
  using internal::kBlockFloats, internal::kBlockLanes;
  const ClipHeader& header = clip.header;
  const size_t row = place % kBlockFloats / kBlockLanes;
  if (place >= internal::ValuesOffset(header.transform_count) || row >= internal::kTranslationRow) {
    return place < internal::PoseFloats(header.transform_count, header.value_count) &&
           size <= FLT_MAX;
  }
  // Only a keyed rotation is made a unit quaternion, which squares its three numbers.
  const bool is_keyed =
      (clip.keyed_rotations[place / kBlockFloats] >> place % kBlockLanes & 1) != 0;
  return is_keyed && row < internal::kRotationRow + 3 && size <= 1e15;
}

bool NumbersFit(const ClipTables& clip) {
  constexpr double kLargestSum = 0x1p34;  // Of six rows of 32-bit integers.
  for (const internal::Constant& constant : Span(clip.constants, clip.header.constant_count)) {
    if (!Fits(clip, constant.place, Abs(constant.value))) return false;
  }
  const size_t component_count = size_t{clip.header.group_count} * internal::kGroupSize;
  for (const internal::Component component : Span(clip.components, component_count)) {
    if (!Fits(clip, component.place(), kLargestSum * Abs(component.step()))) return false;
  }
  return true;
}

// Whether each row starts where the one before it ends, and the last ends with the bytes.
bool RowsAreInPlace(const ClipTables& clip, uint32_t row_count) {
  const size_t header_bytes = internal::RowHeaderBytes(clip.header.group_count);
  uint64_t end = 0;
  for (uint32_t frame = 0; frame < row_count; ++frame) {
    const uint64_t start =
        uint64_t{clip.page_starts[frame >> clip.header.page_shift]} + clip.row_starts[frame];
    if (start != end || start + header_bytes > clip.header.row_bytes) return false;
    end += header_bytes;
    for (const uint8_t codes : Span(clip.rows + start + 1, header_bytes - 1)) {
      end += internal::kWidths[codes & 15] + internal::kWidths[codes >> 4];
    }
  }
  return end == clip.header.row_bytes;
}

}  // namespace

Status Animation::Load(AssetReader& reader) {
  ClipTables clip;
  const ClipHeader& header = clip.header;
  ClipHeader::ForEachField(clip.header, [&](auto& field) { reader >> field; });
  clip.mark_times = reader.Array<Ticks>(header.mark_count).data();
  clip.mark_frames = reader.Array<uint32_t>(header.mark_count).data();
  SINEW_RETURN_IF_ERROR(reader.status());

  if (!RisesFromZero(clip.mark_times, header.mark_count) ||
      !RisesFromZero(clip.mark_frames, header.mark_count)) {
    return Corrupt("a clip's times are out of order");
  }
  const uint32_t last_frame = clip.mark_frames[header.mark_count - 1];
  if (last_frame >= internal::kMaxFrames || header.page_shift > 16 ||
      (last_frame == 0 && header.group_count > 0)) {
    return Corrupt("a clip has an impossible number of frames");
  }
  const uint32_t row_count = header.group_count > 0 ? last_frame + 1 : 0;
  const uint32_t page_count = row_count > 0 ? (last_frame >> header.page_shift) + 1 : 0;

  clip.constants = reader.Array<internal::Constant>(header.constant_count).data();
  clip.components =
      reader.Array<internal::Component>(uint64_t{header.group_count} * internal::kGroupSize).data();
  clip.page_starts = reader.Array<uint32_t>(page_count).data();
  clip.row_starts = reader.Array<uint16_t>(row_count).data();
  const auto keyed = reader.Array<uint16_t>(internal::BlockCount(header.transform_count));
  clip.keyed_rotations = keyed.data();
  clip.centres = reader.Array<int16_t>(3 * CentreCount(keyed, header.transform_count)).data();
  clip.rows = reader.Array<uint8_t>(header.row_bytes).data();
  SINEW_RETURN_IF_ERROR(reader.status());

  if (!NumbersFit(clip)) return Corrupt("a clip has a number outside its pose, or not finite");
  if (!RowsAreInPlace(clip, row_count)) return Corrupt("a clip's rows do not match their sizes");

  const Ticks duration = clip.mark_times[header.mark_count - 1];
  internal::ClipSections sections;
  bool is_additive = false;
  SINEW_RETURN_IF_ERROR(sections.Load(reader, duration, &is_additive));

  tables_ = clip;
  sections_ = sections;
  duration_ = duration;
  is_additive_ = is_additive;
  return {};
}

ClipEvent Animation::event(int index) const {
  // An Event's index may come from a snapshot, or from before a reload.
  if (index < 0 || index >= event_count()) return {};
  const internal::EventRecord& record = sections_.events[index];
  return {record.name, record.time, record.duration, sections_.text + record.text_start,
          static_cast<float>(record.number)};
}

}  // namespace sinew
