// What the figures have in common.

#ifndef SINEW_EXAMPLES_GAME_CAST_ANATOMY_H_
#define SINEW_EXAMPLES_GAME_CAST_ANATOMY_H_

#include "sinew/examples/game/cast/model.h"

namespace cast {

inline constexpr Paint kInk = {"ink", 0x24161c};
inline constexpr Paint kIvory = {"ivory", 0xfbf3df};
inline constexpr Paint kLeather = {"leather", 0x7d4a2b};
inline constexpr Paint kDarkLeather = {"dark leather", 0x45302a};
inline constexpr Paint kSteel = {"steel", 0xc4cfdc};
inline constexpr Paint kGold = {"gold", 0xf2b83a};

// Places are those on the left, seen from the front.
struct Eyes {
  Float2 place, radii;
  float slant = 0;  // Raises the outer corner.
  Paint iris;
  float iris_size;  // As a share of the eye's width.
  Paint brow;
  float brow_radius;
  float scowl = 0;  // How much lower a brow is at the nose.
};
void AddEyes(const Region& head, const Shape& skull, const Eyes& eyes,
             const Expression& expression);

struct Mouth {
  float y, width;
  float smile;    // How much higher its corners are.
  float gape;     // In a snarl.
  int fangs = 0;  // With none, the teeth are one even row.
};
void AddMouth(const Region& head, const Shape& jaw, const Mouth& mouth,
              const Expression& expression);

// A fist of size 1 is a man's.
Shape Fist(float size);
// Takes what is modelled upright, with its handle at the origin and its edge towards +X, into one.
Transform Grip(float size);

// Both are for legs of scale 1, and stand on the ground below the ankle.
Shape Boot(float width);
Shape Sole(float width);
void AddBareFoot(const Region& foot, const Paint& skin, float leg_scale, float width);

// A cone along +Z.
Shape Spike(float radius, float length);
// A flat strip that lies on the front or the back of `body`, through those places.
Shape Strap(const Shape& body, const std::vector<Float2>& places, float width, Float3 from);

}  // namespace cast

#endif  // SINEW_EXAMPLES_GAME_CAST_ANATOMY_H_
