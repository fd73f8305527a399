// Scattered points use Johansen's gradient bands: a point's weight falls in a straight line towards
// each other point, and the lowest of those slopes counts.

#include "sinew/animation/jobs/internal/blend_weights.h"

#include <stddef.h>

#include "sinew/animation/internal/motion.h"
#include "sinew/animation/internal/ranges.h"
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

double PeriodOf(const BlendWeightsJob& job) {
  return job.geometry == BlendGeometry::kPolar ? 2 * kPi : job.period;
}

double OtherWayRound(double angle, double period) { return angle + (angle < 0 ? period : -period); }

// `position` is measured from `own`.
double BandBetween(const BlendWeightsJob& job, Point own, Point other, Point position) {
  Point towards = {other.x - own.x, other.y - own.y};
  if (job.geometry == BlendGeometry::kPlane) return Band(position, towards);

  double scale = 1;
  if (job.geometry == BlendGeometry::kPolar) {
    const double mean = (own.y + other.y) / 2;
    if (mean == 0) return 1;
    position.y /= mean;
    towards.y /= mean;
    // Standing still has no direction. Otherwise a radian counts twice as much as doubled speed.
    scale = own.y == 0 || other.y == 0 ? 0 : 2;
  }
  position.x *= scale;
  // The other point lies both ways round.
  const double near = Wrapped(towards.x, PeriodOf(job)), far = OtherWayRound(near, PeriodOf(job));
  return Min(Band(position, {near * scale, towards.y}),
             near == 0 ? 1 : Band(position, {far * scale, towards.y}));
}

double WeightOf(const BlendWeightsJob& job, Span<const Point> points, const Point& own, Point at) {
  const auto lowest_band = [&](double x) {
    double weight = 1;
    for (const Point& other : points) {
      if (&other != &own) weight = Min(weight, BandBetween(job, own, other, {x, at.y - own.y}));
      if (weight <= 0) return 0.0;
    }
    return weight;
  };
  if (job.geometry == BlendGeometry::kPlane) return lowest_band(at.x - own.x);
  if (job.geometry == BlendGeometry::kPolar && at.y == 0) return lowest_band(0);

  // The position lies both ways round too. The long way counts fully where the two are equally
  // long, so that the weight does not jump there.
  const double period = PeriodOf(job), near = Wrapped(at.x - own.x, period);
  return Max(lowest_band(near), lowest_band(OtherWayRound(near, period)) * 2 * Abs(near) / period);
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
    const double weight = WeightOf(job, {points, count}, points[i], at);
    job.weights[i] = weight > 1e-6 ? static_cast<float>(weight) : 0;
    total += job.weights[i];
  }
  if (total == 0) total = job.weights[0] = 1;
  for (float& weight : job.weights.first(count)) weight /= total;
}

}  // namespace sinew::internal
