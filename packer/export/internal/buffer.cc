#include "sinew/packer/export/internal/buffer.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sinew::packer::exporting {
namespace {

template <typename Number>
std::vector<uint8_t> LittleEndian(Span<const Number> numbers, size_t size = 4) {
  std::vector<uint8_t> bytes;
  bytes.reserve(numbers.size() * size);
  for (const Number number : numbers) AppendInteger(bytes, std::bit_cast<uint32_t>(number), size);
  return bytes;
}

void WidenBounds(Span<const float> numbers, Accessor& accessor) {
  for (size_t i = 0; i < numbers.size(); ++i) {
    const size_t column = i % accessor.width;
    if (column == accessor.min.size()) {
      accessor.min.push_back(numbers[i]);
      accessor.max.push_back(numbers[i]);
    }
    accessor.min[column] = std::min(accessor.min[column], numbers[i]);
    accessor.max[column] = std::max(accessor.max[column], numbers[i]);
  }
}

}  // namespace

size_t Buffer::AddFloats(Span<const float> numbers, size_t width, Usage usage) {
  Accessor accessor = {.width = width, .count = numbers.size() / width};
  if (usage == Usage::kPositions || usage == Usage::kKeyTimes) WidenBounds(numbers, accessor);
  return Add(std::move(accessor), LittleEndian(numbers), usage);
}

size_t Buffer::AddIntegers(Span<const uint32_t> numbers, size_t width, Usage usage) {
  // As an index, the largest of a type would restart the primitive.
  const bool is_short = std::ranges::max(numbers) < UINT16_MAX;
  return Add({.type = is_short ? ComponentType::kUint16 : ComponentType::kUint32,
              .width = width,
              .count = numbers.size() / width},
             LittleEndian(numbers, is_short ? 2 : 4), usage);
}

size_t Buffer::AddSparse(size_t count, Span<const uint32_t> places, Span<const Float3> values) {
  Accessor accessor = {.width = 3, .count = count};
  if (values.size() < count) accessor.min = accessor.max = {0, 0, 0};
  WidenBounds(FloatsOf(values), accessor);
  if (!values.empty()) {
    accessor.sparse = {values.size(), AddView(LittleEndian(places)),
                       AddView(LittleEndian(FloatsOf(values)))};
  }
  accessors_.push_back(std::move(accessor));
  return accessors_.size() - 1;
}

size_t Buffer::AddView(Span<const uint8_t> bytes, Usage usage) {
  views_.push_back({bytes_.size(), bytes.size(), usage});
  bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
  bytes_.resize((bytes_.size() + 3) / 4 * 4);
  return views_.size() - 1;
}

size_t Buffer::Add(Accessor accessor, const std::vector<uint8_t>& bytes, Usage usage) {
  const auto [entry, is_new] = known_.try_emplace(
      {DigestOf(bytes), usage, accessor.type, accessor.width}, accessors_.size());
  if (is_new) {
    accessor.view = AddView(bytes, usage);
    accessors_.push_back(std::move(accessor));
  }
  return entry->second;
}

void AppendInteger(std::vector<uint8_t>& bytes, uint32_t number, size_t size) {
  for (; size > 0; --size, number >>= 8) bytes.push_back(static_cast<uint8_t>(number));
}

}  // namespace sinew::packer::exporting
