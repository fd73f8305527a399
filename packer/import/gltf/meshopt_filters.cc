#include "sinew/packer/import/gltf/meshopt_filters.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "sinew/packer/import/internal/encoding.h"

namespace sinew::packer::internal {
namespace {

int32_t SignExtended(uint32_t value, size_t bits) {
  return static_cast<int32_t>(value << (32 - bits)) >> (32 - bits);
}

// An element of four integers, each of 8 or 16 bits.
class Components {
 public:
  explicit Components(std::span<char> element)
      : bytes_(element.data()), size_(element.size() / 4) {}

  int32_t Unsigned(size_t i) const { return static_cast<int32_t>(Bits(i)); }
  int32_t Signed(size_t i) const { return SignExtended(Bits(i), 8 * size_); }

  void SetUnsignedFraction(size_t i, double value) {
    Set(i, std::clamp(value, 0.0, 1.0), 8 * size_);
  }
  void SetSignedFraction(size_t i, double value) {
    Set(i, std::clamp(value, -1.0, 1.0), 8 * size_ - 1);
  }

 private:
  uint32_t Bits(size_t i) const {
    return size_ == 1 ? LittleEndian<1>(bytes_ + i) : LittleEndian<2>(bytes_ + 2 * i);
  }

  void Set(size_t i, double fraction, size_t bits) {
    const auto rounded = static_cast<int32_t>(std::round(fraction * ((1 << bits) - 1)));
    StoreLittleEndian(static_cast<uint32_t>(rounded), size_, bytes_ + size_ * i);
  }

  char* bytes_;
  size_t size_;
};

}  // namespace

void UndoOctahedralFilter(std::span<char> element) {
  Components parts(element);
  const double one = std::max(parts.Signed(2), 1);
  double x = parts.Signed(0) / one;
  double y = parts.Signed(1) / one;
  const double z = 1 - std::abs(x) - std::abs(y);
  if (z < 0) {  // The lower half is folded out into the square's corners.
    x -= std::copysign(z, x);
    y -= std::copysign(z, y);
  }
  const double length = std::sqrt(x * x + y * y + z * z);
  parts.SetSignedFraction(0, x / length);
  parts.SetSignedFraction(1, y / length);
  parts.SetSignedFraction(2, z / length);
}

void UndoQuaternionFilter(std::span<char> element) {
  Components parts(element);
  const auto largest = static_cast<size_t>(parts.Unsigned(3) & 3);
  const double one = (parts.Signed(3) | 3) * std::numbers::sqrt2;
  const double others[] = {parts.Signed(0) / one, parts.Signed(1) / one, parts.Signed(2) / one};
  double square = 1;
  for (size_t i = 0; i < 3; ++i) {
    parts.SetSignedFraction((largest + 1 + i) % 4, others[i]);
    square -= others[i] * others[i];
  }
  parts.SetSignedFraction(largest, std::sqrt(std::max(square, 0.0)));
}

void UndoExponentialFilter(std::span<char> element) {
  for (size_t at = 0; at < element.size(); at += 4) {
    const uint32_t bits = LittleEndian<4>(&element[at]);
    const auto mantissa = static_cast<float>(SignExtended(bits, 24));
    const float value = std::ldexp(mantissa, SignExtended(bits >> 24, 8));
    StoreLittleEndian(std::bit_cast<uint32_t>(value), 4, &element[at]);
  }
}

void UndoColorFilter(std::span<char> element) {
  Components parts(element);
  const int32_t luma = parts.Unsigned(0), orange = parts.Signed(1), green = parts.Signed(2);
  // Alpha's highest bit only tells how many the others have.
  const auto marker =
      static_cast<int32_t>(std::bit_floor(static_cast<uint32_t>(parts.Unsigned(3) | 1)));
  const int32_t alpha = parts.Unsigned(3) & (marker - 1);
  const double one = 2 * marker - 1;
  parts.SetUnsignedFraction(0, (luma + orange - green) / one);
  parts.SetUnsignedFraction(1, (luma + green) / one);
  parts.SetUnsignedFraction(2, (luma - orange - green) / one);
  parts.SetUnsignedFraction(3, (2 * alpha + alpha % 2) / one);
}

}  // namespace sinew::packer::internal
