#include "sinew/examples/game/cast/shapes.h"

#include <algorithm>
#include <utility>

#include "sinew/examples/game/cast/spline.h"

namespace cast {
namespace {

using Loop = std::vector<Float3>;

template <typename T>
std::vector<T> Refined(const std::vector<T>& keys, int steps) {
  Spline<T> spline(Spline<T>::Ends::kMoving);
  for (size_t i = 0; i < keys.size(); ++i) spline.Add(i * steps, keys[i]);
  std::vector<T> refined((keys.size() - 1) * steps + 1, keys.back());
  for (size_t i = 0; i + 1 < refined.size(); ++i) refined[i] = spline.At(i);
  return refined;
}

int SidesFor(float radius) {
  return radius < 2 ? 6 : radius < 5 ? 8 : radius < 11 ? 12 : radius < 24 ? 18 : 24;
}

// Pushes a point of the unit sphere out towards a rounded cube.
Float3 Squared(Float3 p, float squareness) {
  return p * Lerp(1, 1 / Sqrt(Length(p * p)), squareness);
}

// From `u` towards `v`. With no size, it is one point.
Loop Ellipse(Float3 centre, Float3 u, Float3 v, const Style& style) {
  if (u == Float3()) return {centre};
  Loop loop(style.sides);
  for (int i = 0; i < style.sides; ++i) {
    const float angle = kTurn * i / style.sides;
    const Float3 p = Squared({Cos(angle), Sin(angle), 0}, style.squareness);
    loop[i] = centre + u * p.x + v * p.y;
  }
  return loop;
}

// Joins each row of points to the next. Seen from outside, rows run to the right and follow upward.
Shape Join(const std::vector<Loop>& rows, bool is_closed = true) {
  Shape shape = {rows[0]};
  for (size_t row = 1; row < rows.size(); ++row) {
    const uint32_t below = rows[row - 1].size(), above = rows[row].size();
    const uint32_t start = shape.points.size();
    shape.points.insert(shape.points.end(), rows[row].begin(), rows[row].end());
    for (uint32_t i = 0; i < std::max(below, above) - (is_closed ? 0 : 1); ++i) {
      const uint32_t a = start - below + i % below, b = start - below + (i + 1) % below;
      const uint32_t c = start + (i + 1) % above, d = start + i % above;
      if (a != b) shape.corners.insert(shape.corners.end(), {a, b, c});
      if (c != d) shape.corners.insert(shape.corners.end(), {a, c, d});
    }
  }
  return shape;
}

Loop Middle(const Loop& loop) {
  Float3 sum;
  for (const Float3 point : loop) sum += point;
  return {sum / loop.size()};
}

// Flat lids have points of their own, which keeps their edges crisp.
Shape Solid(const std::vector<Loop>& loops) {
  Shape shape = Join(loops);
  if (loops.front().size() > 1) shape = shape + Join({Middle(loops.front()), loops.front()});
  if (loops.back().size() > 1) shape = shape + Join({loops.back(), Middle(loops.back())});
  return shape;
}

}  // namespace

Shape Shape::In(const Transform& space) const {
  Shape moved = *this;
  for (Float3& point : moved.points) point = TransformPoint(space, point);
  return moved;
}

Shape Shape::Mirrored() const {
  Shape mirrored = Scaled({-1, 1, 1});
  std::ranges::reverse(mirrored.corners);
  return mirrored;
}

Shape Shape::Faceted() const {
  Shape faceted = {std::vector<Float3>(corners.size()), corners};
  for (uint32_t i = 0; i < corners.size(); ++i) {
    faceted.points[i] = points[corners[i]];
    faceted.corners[i] = i;
  }
  return faceted;
}

Transform Shape::Surface(Float3 point, Float3 from) const {
  constexpr float kEdge = -1e-3f;  // So that no ray slips between two triangles.
  float farthest = 0;
  Float3 outward = from;
  for (size_t i = 0; i < corners.size(); i += 3) {
    const Float3 a = points[corners[i]] - point, b = points[corners[i + 1]] - point,
                 c = points[corners[i + 2]] - point;
    const Float3 normal = Cross(b - a, c - a);
    const float facing = Dot(normal, from);
    const float inside =
        std::min({Dot(Cross(a, b), from), Dot(Cross(b, c), from), Dot(Cross(c, a), from)});
    if (facing <= 0 || inside < kEdge || Dot(normal, a) / facing < farthest) continue;
    farthest = Dot(normal, a) / facing;
    outward = Normalize(normal);
  }
  return {point + from * farthest, Yaw(Atan2(outward.x, outward.z)) * Pitch(-Asin(outward.y))};
}

Shape operator+(Shape a, const Shape& b) {
  const uint32_t start = a.points.size();
  a.points.insert(a.points.end(), b.points.begin(), b.points.end());
  a.corners.reserve(a.corners.size() + b.corners.size());
  for (const uint32_t corner : b.corners) a.corners.push_back(start + corner);
  return a;
}

Shape Stack(const std::vector<Slice>& slices, Style style) {
  if (style.sides == 0) style.sides = SidesFor(std::ranges::max(slices, {}, &Slice::width).width);
  std::vector<Slice> refined = Refined(slices, style.steps);
  if (slices.front().y > slices.back().y) std::ranges::reverse(refined);
  std::vector<Loop> loops(refined.size());
  std::ranges::transform(refined, loops.begin(), [&](const Slice& slice) {
    return Ellipse({0, slice.y, slice.z}, {0, 0, slice.depth}, {slice.width, 0, 0}, style);
  });
  return Solid(loops);
}

Shape Band(Slice slice, float height) {
  const float bevel = std::min(height / 2, 1.5f);
  const auto [y, width, depth, z] = slice;
  return Stack({{y - height, width - bevel, depth - bevel, z},
                {y - height + bevel, width, depth, z},
                {y + height - bevel, width, depth, z},
                {y + height, width - bevel, depth - bevel, z}},
               {.steps = 1});
}

Shape Ball(Float3 radii, Style style) {
  const int sides = style.sides > 0 ? style.sides : SidesFor(std::max({radii.x, radii.y, radii.z}));
  const int rows = sides * 2 / 3;
  std::vector<Slice> slices(rows + 1);
  for (int i = 0; i <= rows; ++i) {
    const float angle = kTurn / 2 * i / rows, radius = i < rows ? Sin(angle) : 0;
    slices[i] = {-Cos(angle), radius, radius};
  }
  Shape ball = Stack(slices, {.sides = sides, .steps = 1});
  for (Float3& point : ball.points) point = Squared(point, style.squareness) * radii;
  return ball;
}

Shape Tube(const std::vector<Knot>& knots, Style style) {
  if (style.sides == 0) style.sides = SidesFor(std::ranges::max(knots, {}, &Knot::width).width);
  const std::vector<Knot> path = Refined(knots, style.steps);
  std::vector<Loop> loops(path.size());
  Float3 across = style.across;
  for (size_t i = 0; i < path.size(); ++i) {
    const Float3 along =
        Normalize(path[std::min(i + 1, path.size() - 1)].centre - path[i > 0 ? i - 1 : 0].centre);
    across = Normalize(across - along * Dot(across, along), Perpendicular(along));
    loops[i] = Ellipse(path[i].centre, across * path[i].width, Cross(along, across) * path[i].depth,
                       style);
  }
  return Solid(loops);
}

Shape Plate(const std::vector<Float2>& outline, float depth, float face) {
  const auto loop = [&](float size, float z) {
    Loop points(outline.size());
    std::ranges::transform(outline, points.begin(),
                           [&](Float2 p) { return Float3{p.x * size, p.y * size, z}; });
    return points;
  };
  return Join(
             {{{0, 0, -depth}}, loop(face, -depth), loop(1, 0), loop(face, depth), {{0, 0, depth}}})
      .Faceted();
}

Shape Drape(const std::vector<Slice>& slices, const Cut& cut) {
  constexpr int kColumnsInAFold = 4;
  const int columns = kColumnsInAFold * cut.folds;
  const std::vector<Slice> refined = Refined(slices, 2);
  std::vector<Loop> rows(refined.size(), Loop(columns + 1));
  for (size_t row = 0; row < rows.size(); ++row) {
    const auto [y, width, depth, z] = refined[row];
    const float fall = row / (rows.size() - 1.f);
    for (int i = 0; i <= columns; ++i) {
      const float angle = Lerp(cut.from, cut.to, static_cast<float>(i) / columns) * kDegree;
      const float crest = fall * (1 - Cos(kTurn * i / kColumnsInAFold)) / 2,
                  out = cut.fold_depth * crest;
      rows[rows.size() - 1 - row][i] = {(width + out) * Sin(angle), y - cut.tatters * crest * fall,
                                        z + (depth + out) * Cos(angle)};
    }
  }
  return Join(rows, /*is_closed=*/false);
}

}  // namespace cast
