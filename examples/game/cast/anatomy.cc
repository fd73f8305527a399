#include "sinew/examples/game/cast/anatomy.h"

#include <algorithm>

namespace cast {
namespace {

constexpr Style kRound = {.sides = 12};
constexpr Style kOnTheFace = {.sides = 6, .across = {0, 0, 1}};
constexpr float kGround = kAnkleToHeel.y;

Transform OnSide(Side side, const Transform& left) {
  const auto [x, y, z, w] = left.rotation;
  return {side.Mirror(left.translation), {x, side.sign * y, side.sign * z, w}, left.scale};
}

// As it shuts, it flattens into a dark line, and the rest sinks behind that.
void AddEye(const Region& head, const Transform& socket, const Eyes& eyes, float shut) {
  const auto [width, height] = eyes.radii;
  const float depth = 0.4f * width, iris = eyes.iris_size * width, rim = 0.1f * width;
  const auto add = [&](const Paint& paint, Float3 place, Float3 radii, float sinks = 1) {
    const Transform lids = {
        {0, -0.3f * height * shut, -0.7f * depth * sinks * shut}, {}, {1, 1 - 0.86f * shut, 1}};
    head.Add(paint, Ball(radii, kRound).At(place).In(lids).In(socket));
  };
  const float tall = std::min(1.15f * iris, 0.9f * height);
  const float inward = socket.translation.x > 0 ? -0.14f * width : 0.14f * width;
  add(kInk, {0, 0.8f * rim, 0}, {width + rim, height + rim, 0.8f * depth}, 0);
  add(kIvory, {0, 0, 0.15f * depth}, {width, height, depth});
  add(eyes.iris, {inward, 0, 0.8f * depth}, {iris, tall, 0.5f * depth});
  add(kInk, {inward, 0, 1.05f * depth}, {0.58f * iris, 0.66f * tall, 0.35f * depth});
  add(kIvory, {inward + 0.3f * iris, 0.35f * tall, 1.3f * depth},
      {0.22f * iris, 0.22f * iris, 0.15f * depth});
}

}  // namespace

void AddEyes(const Region& head, const Shape& skull, const Eyes& eyes,
             const Expression& expression) {
  const auto [x, y] = eyes.place;
  const auto [width, height] = eyes.radii;
  Transform socket = skull.Front(x, y);
  socket.rotation = Nlerp(socket.rotation, {}, 0.25f) * Turned({.roll = eyes.slant});
  for (const Side side : kSides) {
    const float shut = expression.blink + (side.sign > 0 ? expression.aim : 0);
    AddEye(head, OnSide(side, socket), eyes, shut);

    const float radius = eyes.brow_radius, above = y + height * (1.1f - 0.3f * shut) + radius;
    const float scowl = eyes.scowl + 0.55f * height * expression.snarl;
    const auto knot = [&](float along, float rise, float size) {
      const Float3 place = skull.Front(x + along * width, above + rise).translation;
      return Knot{side.Mirror(place + Float3{0, 0, 0.15f * width}), size * radius};
    };
    head.Add(eyes.brow, Tube({knot(-1.2f, -scowl, 0), knot(-0.9f, -0.8f * scowl, 1),
                              knot(0.4f, 0.15f * height, 1), knot(1.3f, 0, 0)},
                             {.sides = 8, .across = {0, 0, 1}}));
  }
}

void AddMouth(const Region& head, const Shape& jaw, const Mouth& mouth,
              const Expression& expression) {
  const float open = expression.snarl, line = 0.06f * mouth.width;
  // `along` runs from -1 to 1, and `down` from the upper lip at 0 to the lower at 1.
  const auto gape = [&](float along) { return open * mouth.gape * (1 - 0.45f * along * along); };
  const auto place = [&](float along, float down) {
    const float curl = Lerp(mouth.smile, -0.2f * mouth.gape, open) * along * along;
    return jaw.Front(along * mouth.width, mouth.y + curl + (0.35f - down) * gape(along))
        .translation;
  };
  std::vector<Knot> gap, teeth;
  for (const float along : {-1.f, -0.85f, -0.45f, 0.f, 0.45f, 0.85f, 1.f}) {
    const float size = Abs(along) < 1 ? 1 : 0;
    gap.push_back({place(along, 0.5f), size * line * (1 + open), size * (line + gape(along) / 2)});
    teeth.push_back({place(0.85f * along, 0.22f) + Float3{0, 0, line * (2 * open - 1)}, size * line,
                     size * (0.1f + gape(along) / 5)});
  }
  head.Add(kInk, Tube(gap, {.sides = 8, .across = {0, 0, 1}}));
  if (mouth.fangs == 0) head.Add(kIvory, Tube(teeth, kOnTheFace));
  for (int i = 0; i < mouth.fangs; ++i) {
    const float along = 1.3f * i / (mouth.fangs - 1) - 0.65f,
                size = 0.6f * mouth.width / mouth.fangs;
    const Shape fang = Spike(size, size * (1.5f + 0.7f * open)).Scaled({1, 0.5, 1});
    head.Add(kIvory, fang.At(place(along, 0) + Float3{0, 0, line * (1 + open)}, {.pitch = 90}));
  }
}

Shape Fist(float size) {
  Shape fist = Ball({3.3, 5.6, 4.9}, {.sides = 12, .squareness = 0.6}).At({0.9, -4.6, 0});
  for (const float z : {-3.5f, -1.2f, 1.2f, 3.5f}) {
    fist = fist + Tube({{{2.2, -6, z}, 1.4},
                        {{1.6, -10, z}, 1.55},
                        {{-2.4, -10.4, z}, 1.45},
                        {{-3.8, -7.4, z}, 1.3},
                        {{-3.4, -6, z}, 0}},
                       {.sides = 6, .across = {0, 0, 1}});
  }
  const Shape thumb =
      Tube({{{0, -2, 2}, 2}, {{-2, -4, 4.6}, 1.8}, {{-3.6, -7, 4.6}, 1.5}, {{-3.8, -8.4, 4}, 0}},
           {.sides = 6});
  return (fist + thumb).Scaled(size);
}

Transform Grip(float size) {
  return {Float3{-1, -7.4, 0} * size, Turned({.pitch = 90}) * Turned({.yaw = -90})};
}

Shape Boot(float width) {
  return Tube({{{0, kGround + 5, -7.5}, 0},
               {{0, kGround + 5.5f, -6}, 0.7f * width, 5},
               {{0, kGround + 7, 1}, 0.9f * width, 6.8},
               {{0, kGround + 4.8f, 11}, width, 4.4},
               {{0, kGround + 4.4f, 17.5}, 0.8f * width, 4},
               {{0, kGround + 4, 21}, 0}},
              {.sides = 12, .squareness = 0.5});
}

Shape Sole(float width) {
  constexpr float kHalf = 1.1f, kMiddle = kGround + kHalf;
  return Tube({{{0, kMiddle, -7.8}, 0.5f * width, kHalf},
               {{0, kMiddle, -4}, 0.9f * width, kHalf},
               {{0, kMiddle, 11}, 1.08f * width, kHalf},
               {{0, kMiddle, 18}, 0.9f * width, kHalf},
               {{0, kMiddle, 21.4}, 0.4f * width, kHalf}},
              {.sides = 8, .squareness = 1});
}

void AddBareFoot(const Region& foot, const Paint& skin, float leg_scale, float width) {
  foot.Add(skin, Boot(width).Scaled(leg_scale));
  for (const float across : {-0.62f, 0.f, 0.62f}) {
    const float radius = 0.36f * width;
    const Float3 toe = {across * width, kGround + radius, 19 - 2 * Abs(across)};
    foot.Add(skin, Ball({radius, radius, 1.5f * radius}).At(toe).Scaled(leg_scale));
    foot.Add(kIvory, Spike(0.6f * radius, 1.3f * radius)
                         .At(toe + Float3{0, 0.2f * radius, radius}, {.pitch = 12})
                         .Scaled(leg_scale));
  }
}

Shape Spike(float radius, float length) {
  return Tube({{{}, radius}, {{0, 0, 0.5f * length}, 0.68f * radius}, {{0, 0, length}, 0}},
              {.steps = 1});
}

Shape Strap(const Shape& body, const std::vector<Float2>& places, float width, Float3 from) {
  std::vector<Knot> knots(places.size(), {{}, 0});
  std::ranges::transform(places, knots.begin(), [&](Float2 place) {
    return Knot{body.Surface({place.x, place.y, 0}, from).translation, 0.4f * width, width};
  });
  return Tube(knots, {.sides = 8, .squareness = 1, .across = from});
}

}  // namespace cast
