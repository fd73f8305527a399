#include "sinew/packer/import/fbx/triangulate.h"

#include <cstddef>

namespace sinew::packer::internal::fbx {
namespace {

// Clips ears: corners whose triangle with their two neighbours lies inside the polygon.
class EarClipper {
 public:
  explicit EarClipper(std::span<const Double3> points) : points_(points), ring_(points.size()) {
    const auto count = static_cast<uint32_t>(points.size());
    for (uint32_t i = 0; i < count; ++i) {
      ring_[i] = {(i + count - 1) % count, (i + 1) % count};
      normal_ = normal_ + Cross(points[i] - points[0], points[ring_[i].next] - points[0]);
    }
    for (uint32_t i = 0; i < count; ++i) ring_[i].is_ear = IsEar(i);
  }

  void Run(std::vector<Triangle>& triangles) {
    uint32_t corner = 1;
    for (size_t left = points_.size(); left >= 3; --left) {
      // A polygon that crosses itself may have no ear. Then any corner has to do.
      for (size_t tries = 0; tries < left && !ring_[corner].is_ear; ++tries) {
        corner = ring_[corner].next;
      }
      const uint32_t previous = ring_[corner].previous, next = ring_[corner].next;
      triangles.push_back({previous, corner, next});
      ring_[previous].next = next;
      ring_[next].previous = previous;
      ring_[previous].is_ear = IsEar(previous);
      ring_[next].is_ear = IsEar(next);
      corner = next;
    }
  }

 private:
  struct Corner {
    uint32_t previous = 0, next = 0;
    bool is_ear = false;
  };

  // Positive if the three turn as the polygon does.
  double Turn(Double3 a, Double3 b, Double3 c) const { return Dot(normal_, Cross(b - a, c - a)); }

  bool IsEar(uint32_t corner) const {
    const uint32_t previous = ring_[corner].previous, next = ring_[corner].next;
    const Double3 a = points_[previous], b = points_[corner], c = points_[next];
    if (Equal(a, b) || Equal(b, c)) return true;  // Nothing is lost with it.
    if (Turn(a, b, c) <= 0) return false;
    for (uint32_t other = ring_[next].next; other != previous; other = ring_[other].next) {
      const Double3 p = points_[other];
      // The bridge to a hole passes the same points twice.
      if (Equal(p, a) || Equal(p, b) || Equal(p, c)) continue;
      if (Turn(a, b, p) >= 0 && Turn(b, c, p) >= 0 && Turn(c, a, p) >= 0) return false;
    }
    return true;
  }

  std::span<const Double3> points_;
  std::vector<Corner> ring_;
  Double3 normal_;
};

}  // namespace

void Triangulate(std::span<const Double3> corners, std::vector<Triangle>& triangles) {
  triangles.clear();
  if (corners.size() == 3) triangles.push_back({0, 1, 2});
  if (corners.size() > 3) EarClipper(corners).Run(triangles);
}

}  // namespace sinew::packer::internal::fbx
