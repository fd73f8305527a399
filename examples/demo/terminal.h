#ifndef SINEW_EXAMPLES_DEMO_TERMINAL_H_
#define SINEW_EXAMPLES_DEMO_TERMINAL_H_

namespace demo {

// Whether standard output is a terminal that can redraw a picture of this size in place.
bool CanAnimate(int columns, int rows);

bool LocaleIsUtf8();

}  // namespace demo

#endif  // SINEW_EXAMPLES_DEMO_TERMINAL_H_
