#ifndef SINEW_EXAMPLES_DEMO_CANVAS_H_
#define SINEW_EXAMPLES_DEMO_CANVAS_H_

#include <cstdint>
#include <string>
#include <vector>

#include "sinew/base/math/vector.h"

namespace demo {

// A picture made of text, with 2 by 4 dots in each character. Dots count from the top left.
class Canvas {
 public:
  Canvas(int columns, int rows) : columns_(columns), cells_(columns * rows) {}

  void Dot(sinew::Float2 at);
  void Line(sinew::Float2 from, sinew::Float2 to);
  void Circle(sinew::Float2 centre, float radius);

  // In Braille, as UTF-8, or more roughly in ASCII. Each row has its full width and a newline.
  std::string ToString(bool braille) const;

 private:
  int columns_;
  std::vector<uint8_t> cells_;  // Each has the bits of a Braille pattern.
};

}  // namespace demo

#endif  // SINEW_EXAMPLES_DEMO_CANVAS_H_
