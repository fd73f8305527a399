#ifndef SINEW_PACKER_COMPRESS_INTERNAL_COMPONENTS_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_COMPONENTS_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sinew/packer/compress/internal/chart.h"
#include "sinew/packer/compress/internal/error_measure.h"
#include "sinew/packer/compress/internal/frame_batch.h"
#include "sinew/packer/compress/internal/frames.h"

namespace sinew::packer::internal {

// How boldly to save bytes. Estimates from a few frames guide the choices, so when a clip then
// misses its bound, the next attempt takes more care.
struct Strategy {
  double negligible;  // An error of this many tolerances, from one number, is not worth storing.
  double step;        // A component's largest step, in tolerances. 0 keeps all that floats can.
  bool corrects;      // Whether numbers make up for the errors of those before them.
};

enum class Storage : uint8_t {
  kNone,  // The rest pose gives it; for a turn, it is zero.
  kConstant,
  kComponent,
};

struct NumberPlan {
  Storage storage = Storage::kNone;
  float value = 0;  // What the decoder gets, unless the number is a component.
  float step = 0;   // For a component. It fits a Component's bits.
};

struct ComponentPlan {
  std::vector<NumberPlan> numbers;
  std::vector<size_t> components;   // The numbers stored as such, in order.
  std::vector<uint8_t> adjustable;  // For each number: whether it corrects others.
};

// Decides how each number is stored, and sizes the steps so that each costs about the same error.
ComponentPlan ChooseComponents(const ErrorMeasure& measure, const Chart& chart,
                               const FramePlan& frames, const Strategy& strategy,
                               FrameBatch& batch);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_COMPONENTS_H_
