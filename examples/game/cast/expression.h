#ifndef SINEW_EXAMPLES_GAME_CAST_EXPRESSION_H_
#define SINEW_EXAMPLES_GAME_CAST_EXPRESSION_H_

namespace cast {

// The weights of the morph targets that everyone has.
struct Expression {
  float blink = 0;
  float snarl = 0;
  float aim = 0;  // Shuts one eye, and draws the bow if there is one.
};

inline constexpr char kMeshName[] = "body";

struct Morph {
  const char* channel;
  float Expression::* weight;
};
inline constexpr Morph kMorphs[] = {{"body/blink", &Expression::blink},
                                    {"body/snarl", &Expression::snarl},
                                    {"body/aim", &Expression::aim}};

}  // namespace cast

#endif  // SINEW_EXAMPLES_GAME_CAST_EXPRESSION_H_
