#ifndef SINEW_EXAMPLES_DEMO_FIGURE_H_
#define SINEW_EXAMPLES_DEMO_FIGURE_H_

#include "sinew/packer/raw/raw_source.h"

namespace demo {

// A person 1.8 m tall, facing +Z, with three clips that loop: "walk", "run" and "wave".
sinew::packer::RawSource MakeFigure();

}  // namespace demo

#endif  // SINEW_EXAMPLES_DEMO_FIGURE_H_
