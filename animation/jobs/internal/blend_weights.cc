// Scattered points use Johansen's gradient bands: a point's weight falls in a straight line towards
// each other point, and the lowest of those slopes counts.

#include "sinew/animation/jobs/internal/blend_weights.h"

#include <stddef.h>

#include "sinew/animation/internal/clip_sections.h"
#include "sinew/animation/internal/motion.h"
#include "sinew/base/internal/utility.h"
#include "sinew/base/math/trigonometry.h"

namespace sinew::internal {
namespace {

// Under kPolar, x is the angle and y the length.
struct Point {
  double x, y;
};

void WeighAlongLine(const BlendWeightsJob& job) {
  const Span<const Float2> points = job.points;
  for (float& weight : job.weights.first(points.size())) weight = 0;
  size_t next = 0;
  while (next < points.size() && points[next].x <= job.position.x) ++next;
  if (next == 0 || next == points.size()) {
    job.weights[next == 0 ? 0 : next - 1] = 1;
    return;
  }
  const float from = points[next - 1].x;
  job.weights[next] = (job.position.x - from) / (points[next].x - from);
  job.weights[next - 1] = 1 - job.weights[next];
}

// 1 at the origin, and 0 at `other`.
double Band(Point position, Point other) {
  const double square = other.x * other.x + other.y * other.y;
  return square > 1e-30 ? 1 - (position.x * other.x + position.y * other.y) / square : 1;
}

double BandBetween(const BlendWeightsJob& job, Point own, Point other, Point at) {
  Point position = {at.x - own.x, at.y - own.y}, towards = {other.x - own.x, other.y - own.y};
  if (job.geometry == BlendGeometry::kPlane) return Band(position, towards);

  double period = job.period, scale = 1;
  if (job.geometry == BlendGeometry::kPolar) {
    const double mean = (own.y + other.y) / 2;
    if (mean == 0) return 1;
    position.y /= mean;
    towards.y /= mean;
    period = 2 * kPi;
    // Standing still has no direction. Otherwise a radian counts twice as much as doubled speed.
    scale = own.y == 0 || other.y == 0 ? 0 : 2;
    if (at.y == 0) position.x = 0;
  }
  position.x = Wrapped(position.x, period) * scale;
  // The other point lies both ways round.
  const double near = Wrapped(towards.x, period), far = near + (near < 0 ? period : -period);
  return Min(Band(position, {near * scale, towards.y}),
             near == 0 ? 1 : Band(position, {far * scale, towards.y}));
}

}  // namespace

bool HasSoundPoints(const BlendWeightsJob& job) {
  for (size_t i = 0; i < job.points.size(); ++i) {
    const Float2 point = job.points[i];
    if (!(Abs(point.x) <= kLargestNumber && Abs(point.y) <= kLargestNumber)) return false;
    if (job.geometry == BlendGeometry::kLine && i > 0 && job.points[i - 1].x >= point.x)
      return false;
  }
  return !job.points.empty() && job.points.size() <= BlendWeightsJob::kMaxPoints &&
         job.geometry <= BlendGeometry::kPolar && job.period >= 1e-6f &&
         job.period <= kLargestNumber;
}

void FindBlendWeights(const BlendWeightsJob& job) {
  if (job.geometry == BlendGeometry::kLine) return WeighAlongLine(job);
  const auto convert = [&job](Float2 p) -> Point {
    if (job.geometry != BlendGeometry::kPolar) return {p.x, p.y};
    return {Atan2(p.x, p.y), Length(p)};
  };
  const size_t count = job.points.size();
  Point points[BlendWeightsJob::kMaxPoints];
  for (size_t i = 0; i < count; ++i) points[i] = convert(job.points[i]);
  const Point at = convert(job.position);

  float total = 0;
  for (size_t i = 0; i < count; ++i) {
    double weight = 1;
    for (size_t j = 0; j < count && weight > 0; ++j) {
      if (j != i) weight = Min(weight, BandBetween(job, points[i], points[j], at));
    }
    job.weights[i] = weight > 1e-6 ? static_cast<float>(weight) : 0;
    total += job.weights[i];
  }
  if (total == 0) total = job.weights[0] = 1;
  for (float& weight : job.weights.first(count)) weight /= total;
}

}  // namespace sinew::internal
