#include "sinew/examples/demo/canvas.h"

#include <cmath>
#include <cstddef>

namespace demo {
namespace {

using sinew::Float2;

constexpr uint8_t kBrailleBits[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
constexpr uint8_t kUpperHalf = 0x1b;

// U+2800 and up.
std::string Braille(uint8_t cell) {
  return {'\xe2', static_cast<char>(0xa0 | cell >> 6), static_cast<char>(0x80 | (cell & 0x3f))};
}

std::string Ascii(uint8_t cell) {
  if ((cell & kUpperHalf) == 0) return ".";
  return (cell & ~kUpperHalf) == 0 ? "'" : ":";
}

}  // namespace

void Canvas::Dot(Float2 at) {
  const auto x = static_cast<int>(std::floor(at.x));
  const auto y = static_cast<int>(std::floor(at.y));
  if (x < 0 || y < 0 || x / 2 >= columns_) return;
  const size_t cell = y / 4 * columns_ + x / 2;
  if (cell < cells_.size()) cells_[cell] |= kBrailleBits[y % 4][x % 2];
}

void Canvas::Line(Float2 from, Float2 to) {
  const int steps = static_cast<int>(Distance(from, to)) + 1;
  for (int i = 0; i <= steps; ++i) Dot(Lerp(from, to, static_cast<float>(i) / steps));
}

void Canvas::Circle(Float2 centre, float radius) {
  const int steps = static_cast<int>(8 * radius);
  for (int i = 0; i < steps; ++i) {
    const float angle = 6.2832f * i / steps;
    Dot(centre + Float2{std::cos(angle), std::sin(angle)} * radius);
  }
}

std::string Canvas::ToString(bool braille) const {
  std::string text;
  for (size_t i = 0; i < cells_.size(); ++i) {
    text += cells_[i] == 0 ? " " : braille ? Braille(cells_[i]) : Ascii(cells_[i]);
    if ((i + 1) % columns_ == 0) text += '\n';
  }
  return text;
}

}  // namespace demo
