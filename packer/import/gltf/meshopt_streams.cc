#include "sinew/packer/import/gltf/meshopt_streams.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

#include "sinew/packer/import/internal/encoding.h"

namespace sinew::packer::internal {
namespace {

// Gives zeros after a fault, so that callers need to ask only at the end.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  uint8_t Byte() {
    if (rest_.empty()) return Fail();
    const auto byte = static_cast<uint8_t>(rest_[0]);
    rest_.remove_prefix(1);
    return byte;
  }

  void Fill(std::span<uint8_t> bytes) {
    for (uint8_t& byte : bytes) byte = Byte();
  }

  uint32_t Varint() {
    uint32_t value = 0;
    for (int shift = 0; shift < 32; shift += 7) {
      const uint8_t byte = Byte();
      value |= (byte & 0x7Fu) << shift;
      if (byte < 0x80) return value;
    }
    return Fail();
  }

  uint8_t Fail() {
    failed_ = true;
    return 0;
  }

  bool failed() const { return failed_; }
  bool ended_well() const { return !failed_ && rest_.empty(); }

 private:
  std::string_view rest_;
  bool failed_ = false;
};

uint32_t FromZigzag(uint32_t code) { return (code & 1) != 0 ? ~(code >> 1) : code >> 1; }

// Of fields that are packed four to a byte, lowest first.
unsigned TwoBits(std::span<const uint8_t> bytes, size_t index) {
  return bytes[index / 4] >> (index % 4 * 2) & 3u;
}

// Attributes are cut into blocks of elements. A block has a plane of deltas for each byte of the
// element, and a plane is cut into groups.

constexpr size_t kGroupSize = 16;
constexpr size_t kMostBlockElements = 256;
constexpr size_t kMostBlockBytes = 8192;
constexpr size_t kChannelBytes = 4;

using Plane = std::array<uint8_t, kMostBlockElements>;
using GroupWidths = std::array<unsigned, 4>;  // The bits of a delta, for each header of a group.

void ReadGroup(Reader& reader, unsigned width, std::span<uint8_t> deltas) {
  if (width == 0) return std::fill(deltas.begin(), deltas.end(), uint8_t{0});
  if (width == 8) return reader.Fill(deltas);
  std::array<uint8_t, kGroupSize / 2> packed;
  reader.Fill(std::span(packed).first(kGroupSize * width / 8));
  const unsigned escape = (1u << width) - 1;  // Stands for a whole byte, which follows.
  for (unsigned i = 0; i < kGroupSize; ++i) {
    const unsigned offset = i * width % 8;
    const unsigned delta =
        packed[i * width / 8] >> (width == 1 ? offset : 8 - width - offset) & escape;
    deltas[i] = delta == escape ? reader.Byte() : static_cast<uint8_t>(delta);
  }
}

void ReadGroups(Reader& reader, const GroupWidths& widths, size_t count, Plane& plane) {
  const size_t groups = (count + kGroupSize - 1) / kGroupSize;
  std::array<uint8_t, kMostBlockElements / kGroupSize / 4> headers;
  reader.Fill(std::span(headers).first((groups + 3) / 4));
  for (size_t group = 0; group < groups; ++group) {
    ReadGroup(reader, widths[TwoBits(headers, group)],
              std::span(plane).subspan(group * kGroupSize, kGroupSize));
  }
}

void ReadPlaneOfVersion1(Reader& reader, unsigned control, size_t count, Plane& plane) {
  switch (control) {
    case 0:
      return ReadGroups(reader, {0, 1, 2, 4}, count, plane);
    case 1:
      return ReadGroups(reader, {1, 2, 4, 8}, count, plane);
    case 2:
      return plane.fill(0);
    default:
      return reader.Fill(std::span(plane).first(count));
  }
}

// A channel is four bytes of an element. Its mode's low half says what its deltas are.
enum : uint8_t { kByteDifferences, kShortDifferences, kRotatedXor };

bool IsChannelMode(char mode) {
  return mode == kByteDifferences || mode == kShortDifferences || (mode & 15) == kRotatedXor;
}

uint32_t ApplyDelta(uint8_t mode, uint32_t previous, uint32_t delta) {
  if ((mode & 15) == kRotatedXor) return previous ^ std::rotr(delta, mode >> 4);
  const int bits = mode == kByteDifferences ? 8 : 16;
  const uint32_t mask = (1u << bits) - 1;
  uint32_t value = 0;
  for (int shift = 0; shift < 32; shift += bits) {
    value |= (((previous >> shift) + FromZigzag(delta >> shift & mask)) & mask) << shift;
  }
  return value;
}

// The last 16 things that were pushed.
template <typename T>
class Recent {
 public:
  explicit Recent(Reader& reader) : reader_(reader) {}

  void Push(T item) { items_[pushed_++ % items_.size()] = item; }
  T operator[](size_t age) const {
    if (age >= pushed_) reader_.Fail();
    return items_[(pushed_ - 1 - age) % items_.size()];
  }

 private:
  Reader& reader_;
  std::array<T, 16> items_ = {};
  size_t pushed_ = 0;
};

class TriangleReader {
 public:
  using Triangle = std::array<uint32_t, 3>;

  TriangleReader(Reader& reader, std::string_view table)
      : reader_(reader), table_(table), edges_(reader), vertices_(reader) {}

  Triangle Read(uint8_t code) {
    const unsigned high = code >> 4, low = code & 15u;
    if (high < 15) return FromEdge(high, low);
    if (low < 14) return FromVertices(kNext, static_cast<uint8_t>(table_[low]));
    const uint8_t others = reader_.Byte();
    if (others == 0) next_ = 0;
    return FromVertices(low == 14 ? kNext : kSpeltOut, others);
  }

 private:
  // Where a vertex comes from. Other codes name a recent one.
  static constexpr unsigned kNext = 0;
  static constexpr unsigned kBeforeLast = 13;  // These two only after an edge.
  static constexpr unsigned kAfterLast = 14;
  static constexpr unsigned kSpeltOut = 15;

  static bool IsNew(unsigned code) { return code == kNext || code == kSpeltOut; }

  uint32_t NewVertex(unsigned code) {
    if (code == kNext) return next_++;
    if (code == kSpeltOut) return last_ += FromZigzag(reader_.Varint());
    return code == kAfterLast ? ++last_ : --last_;
  }

  Triangle FromEdge(unsigned age, unsigned code) {
    const auto [a, b] = edges_[age];
    const bool is_new = code == kNext || code >= kBeforeLast;
    const uint32_t c = is_new ? NewVertex(code) : vertices_[code];
    if (is_new) vertices_.Push(c);
    edges_.Push({c, b});
    edges_.Push({a, c});
    return {a, b, c};
  }

  Triangle FromVertices(unsigned first, unsigned others) {
    const unsigned codes[] = {first, others >> 4, others & 15};
    Triangle corners;
    for (size_t i = 0; i < 3; ++i) {
      corners[i] = IsNew(codes[i]) ? NewVertex(codes[i]) : vertices_[codes[i] - 1];
    }
    for (size_t i = 0; i < 3; ++i) {
      if (IsNew(codes[i])) vertices_.Push(corners[i]);
      edges_.Push({corners[(i + 1) % 3], corners[i]});
    }
    return corners;
  }

  Reader& reader_;
  std::string_view table_;
  Recent<std::pair<uint32_t, uint32_t>> edges_;
  Recent<uint32_t> vertices_;
  uint32_t next_ = 0;
  uint32_t last_ = 0;
};

std::optional<std::string> IfEndedWell(const Reader& reader, std::string elements) {
  return reader.ended_well() ? std::optional(std::move(elements)) : std::nullopt;
}

}  // namespace

std::optional<std::string> DecodeMeshoptAttributes(std::string_view stream, size_t count,
                                                   size_t stride) {
  const bool is_version1 = stream.starts_with('\xA1');
  if (!is_version1 && !stream.starts_with('\xA0')) return std::nullopt;
  const size_t channels = stride / kChannelBytes;
  const size_t tail_size = stride + (is_version1 ? channels : 0);
  const size_t padded_tail_size = std::max<size_t>(tail_size, is_version1 ? 24 : 32);
  if (stream.size() < 1 + padded_tail_size) return std::nullopt;
  const std::string_view tail = stream.substr(stream.size() - tail_size);
  const std::string_view modes = tail.substr(stride);
  if (!std::ranges::all_of(modes, IsChannelMode)) return std::nullopt;

  Reader reader(stream.substr(1, stream.size() - 1 - padded_tail_size));
  std::string elements(count * stride, '\0');
  std::array<uint8_t, 256 / kChannelBytes> controls;
  std::array<Plane, kChannelBytes> planes;
  const size_t most =
      std::min(kMostBlockBytes / stride / kGroupSize * kGroupSize, kMostBlockElements);
  for (size_t first = 0; first < count && !reader.failed(); first += most) {
    const size_t size = std::min(count - first, most);
    const char* const before = first == 0 ? tail.data() : &elements[(first - 1) * stride];
    if (is_version1) reader.Fill(std::span(controls).first(channels));

    for (size_t channel = 0; channel < channels; ++channel) {
      const size_t offset = channel * kChannelBytes;
      for (size_t i = 0; i < kChannelBytes; ++i) {
        is_version1 ? ReadPlaneOfVersion1(reader, TwoBits(controls, offset + i), size, planes[i])
                    : ReadGroups(reader, {0, 2, 4, 8}, size, planes[i]);
      }
      const auto mode = static_cast<uint8_t>(is_version1 ? modes[channel] : 0);
      uint32_t value = LittleEndian<kChannelBytes>(before + offset);
      for (size_t element = 0; element < size; ++element) {
        uint32_t delta = 0;
        for (size_t i = 0; i < kChannelBytes; ++i) delta |= uint32_t{planes[i][element]} << (8 * i);
        value = ApplyDelta(mode, value, delta);
        StoreLittleEndian(value, kChannelBytes, &elements[(first + element) * stride + offset]);
      }
    }
  }
  return IfEndedWell(reader, std::move(elements));
}

std::optional<std::string> DecodeMeshoptTriangles(std::string_view stream, size_t count,
                                                  size_t stride) {
  constexpr size_t kTableSize = 16;
  const size_t triangle_count = count / 3;
  const size_t fixed_size = 1 + triangle_count + kTableSize;
  if (!stream.starts_with('\xE1') || stream.size() < fixed_size) return std::nullopt;

  Reader reader(stream.substr(1 + triangle_count, stream.size() - fixed_size));
  TriangleReader triangles(reader, stream.substr(stream.size() - kTableSize));
  std::string indices(count * stride, '\0');
  char* out = indices.data();
  for (const char code : stream.substr(1, triangle_count)) {
    for (const uint32_t corner : triangles.Read(static_cast<uint8_t>(code))) {
      StoreLittleEndian(corner, stride, out);
      out += stride;
    }
  }
  return IfEndedWell(reader, std::move(indices));
}

std::optional<std::string> DecodeMeshoptIndices(std::string_view stream, size_t count,
                                                size_t stride) {
  constexpr size_t kFixedSize = 1 + 4;  // The header, and padding at the end.
  if (!stream.starts_with('\xD1') || stream.size() < kFixedSize + count) return std::nullopt;

  Reader reader(stream.substr(1, stream.size() - kFixedSize));
  std::string indices(count * stride, '\0');
  uint32_t baselines[] = {0, 0};
  for (size_t i = 0; i < count; ++i) {
    const uint32_t code = reader.Varint();
    uint32_t& index = baselines[code & 1];
    index += FromZigzag(code >> 1);
    StoreLittleEndian(index, stride, &indices[i * stride]);
  }
  return IfEndedWell(reader, std::move(indices));
}

}  // namespace sinew::packer::internal
