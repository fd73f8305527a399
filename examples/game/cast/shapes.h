// The few kinds of surface that everything is modelled from.

#ifndef SINEW_EXAMPLES_GAME_CAST_SHAPES_H_
#define SINEW_EXAMPLES_GAME_CAST_SHAPES_H_

#include <cstdint>
#include <vector>

#include "sinew/examples/game/cast/geometry.h"

namespace cast {

// Triangles, which are shaded smoothly where they share points.
struct Shape {
  // Each gives a copy.
  Shape In(const Transform& space) const;
  Shape At(Float3 place, Angles angles = {}) const { return In({place, Turned(angles)}); }
  Shape Scaled(Float3 scale) const { return In({.scale = scale}); }
  Shape Scaled(float scale) const { return Scaled({scale, scale, scale}); }
  Shape Mirrored() const;  // In x.
  Shape Faceted() const;

  // Where a ray from far off along `from` meets the surface on its way to `point`. That place's +Z
  // points out of the surface. If the ray misses, it is `point` itself.
  Transform Surface(Float3 point, Float3 from) const;
  Transform Front(float x, float y) const { return Surface({x, y, 0}, {0, 0, 1}); }

  std::vector<Float3> points;
  std::vector<uint32_t> corners;  // Three a triangle, anticlockwise.
};

Shape operator+(Shape a, const Shape& b);

struct Style {
  int sides = 0;              // By default, enough for its size.
  int steps = 2;              // From one slice or knot to the next, along a curve.
  float squareness = 0;       // From an ellipse at 0 to a rounded box at 1.
  Float3 across = {1, 0, 0};  // For a tube: the way that its width runs.
};

// A level ellipse. Its width and depth are radii.
struct Slice {
  float y, width, depth, z = 0;
};

// A solid through slices, upward or downward.
Shape Stack(const std::vector<Slice>& slices, Style style = {});
// A belt or a cuff, which reaches `height` above and below the slice.
Shape Band(Slice slice, float height);
Shape Ball(Float3 radii, Style style = {});
inline Shape Ball(float radius) { return Ball({radius, radius, radius}); }

struct Knot {
  Float3 centre;
  float width, depth = width;  // Radii. At an end, 0 makes a point.
};

// A solid that bends through its knots.
Shape Tube(const std::vector<Knot>& knots, Style style = {});

// A blade or a board in the XY plane: an anticlockwise outline round the origin, bevelled from its
// edge to a face that is `face` times as large and `depth` out on either side.
Shape Plate(const std::vector<Float2>& outline, float depth, float face);

struct Cut {
  float from = 0, to = 360;  // Round the body, from the front towards the left.
  int folds = 8;
  float fold_depth = 0;  // At the hem.
  float tatters = 0;     // How much lower the hem hangs at each fold.
};

// Cloth that hangs through slices, from the top down. It has no thickness.
Shape Drape(const std::vector<Slice>& slices, const Cut& cut);

}  // namespace cast

#endif  // SINEW_EXAMPLES_GAME_CAST_SHAPES_H_
