#include "sinew/packer/import/fbx/triangulate.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace sinew::packer::internal::fbx {
namespace {

// Corners are searched in runs of this many, and a run that is clear of a triangle is passed by.
constexpr uint32_t kRun = 32;

struct Ball {
  Double3 centre;
  double radius = 0;
};

Ball BallAround(std::span<const Double3> points) {
  Ball ball = {points[points.size() / 2]};
  for (const Double3 point : points)
    ball.radius = std::max(ball.radius, Length(point - ball.centre));
  return ball;
}

// Clips ears: corners whose triangle with their two neighbours lies inside the polygon.
class EarClipper {
 public:
  EarClipper(std::span<const Double3> points, const CountSteps& count_steps)
      : points_(points), count_steps_(count_steps), ring_(points.size()) {
    const auto count = static_cast<uint32_t>(points.size());
    for (uint32_t i = 0; i < count; ++i) {
      ring_[i] = {(i + count - 1) % count, (i + 1) % count};
      normal_ = normal_ + Cross(points[i] - points[0], points[ring_[i].next] - points[0]);
    }
    for (uint32_t first = 0; count > kRun && first < count; first += kRun) {
      runs_.push_back(BallAround(points.subspan(first, std::min(kRun, count - first))));
    }
    if (!runs_.empty()) margin_ = 1e-9 * BallAround(points).radius;
    for (uint32_t i = 0; i < count; ++i) {
      ring_[i].is_ear = IsEar(i);
      count_steps_(std::exchange(steps_, 0));
    }
  }

  void Run(std::vector<Triangle>& triangles) {
    uint32_t corner = 1;
    for (size_t left = points_.size(); left >= 3; --left) {
      // A polygon that crosses itself may have no ear. Then any corner has to do.
      size_t tries = 0;
      for (; tries < left && !ring_[corner].is_ear; ++tries) corner = ring_[corner].next;
      count_steps_(tries + std::exchange(steps_, 0));
      const uint32_t previous = ring_[corner].previous, next = ring_[corner].next;
      triangles.push_back({previous, corner, next});
      ring_[corner].is_clipped = true;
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
    bool is_ear = false, is_clipped = false;
  };

  // Positive if the three turn as the polygon does.
  double Turn(Double3 a, Double3 b, Double3 c) const { return Dot(normal_, Cross(b - a, c - a)); }

  bool IsEar(uint32_t corner) {
    const uint32_t previous = ring_[corner].previous, next = ring_[corner].next;
    const Double3 a = points_[previous], b = points_[corner], c = points_[next];
    if (Equal(a, b) || Equal(b, c)) return true;  // Nothing is lost with it.
    if (Turn(a, b, c) <= 0) return false;
    if (runs_.empty()) return !HoldsAny(a, b, c, 0);

    const auto inward = [&](Double3 from, Double3 to) { return Unit(Cross(normal_, to - from)); };
    const Double3 from_ab = inward(a, b), from_bc = inward(b, c), from_ca = inward(c, a);
    steps_ += runs_.size();
    for (size_t run = 0; run < runs_.size(); ++run) {
      const auto& [centre, radius] = runs_[run];
      const double depth =
          std::min({Dot(from_ab, centre - a), Dot(from_bc, centre - b), Dot(from_ca, centre - c)});
      if (depth + radius + margin_ >= 0 && HoldsAny(a, b, c, run)) return false;
    }
    return true;
  }

  // Whether a corner of the run lies in the triangle.
  bool HoldsAny(Double3 a, Double3 b, Double3 c, size_t run) {
    const size_t end = std::min(points_.size(), (run + 1) * kRun);
    for (size_t other = run * kRun; other < end; ++other) {
      if (ring_[other].is_clipped) continue;
      ++steps_;
      const Double3 p = points_[other];
      // The bridge to a hole passes the same points twice.
      if (Equal(p, a) || Equal(p, b) || Equal(p, c)) continue;
      if (Turn(a, b, p) >= 0 && Turn(b, c, p) >= 0 && Turn(c, a, p) >= 0) return true;
    }
    return false;
  }

  std::span<const Double3> points_;
  const CountSteps& count_steps_;
  std::vector<Corner> ring_;
  Double3 normal_;
  std::vector<Ball> runs_;  // Empty if there is just one.
  double margin_ = 0;       // Far more than rounding can move a corner.
  uint64_t steps_ = 0;      // Not yet counted.
};

}  // namespace

void Triangulate(std::span<const Double3> corners, const CountSteps& count_steps,
                 std::vector<Triangle>& triangles) {
  triangles.clear();
  if (corners.size() == 3) triangles.push_back({0, 1, 2});
  if (corners.size() > 3) EarClipper(corners, count_steps).Run(triangles);
}

}  // namespace sinew::packer::internal::fbx
