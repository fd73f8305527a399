#ifndef SINEW_PACKER_EXPORT_INTERNAL_CURVES_H_
#define SINEW_PACKER_EXPORT_INTERNAL_CURVES_H_

#include <cstddef>
#include <map>
#include <vector>

#include "sinew/base/containers/span.h"
#include "sinew/base/math/quaternion.h"
#include "sinew/base/math/vector.h"
#include "sinew/base/ticks.h"
#include "sinew/packer/export/internal/document.h"

namespace sinew::packer::exporting {

// Some targets' values at the same times. Give each a value for each time, in order.
struct Curves {
  std::vector<Ticks> times;  // They never fall.
  bool steps = false;
  std::map<Target, std::vector<float>> values;

  void Add(Target target, Float3 vector);
  // Flips the sign where needed, for the viewers that don't take the shorter way themselves.
  void Add(size_t node, Quaternion rotation);
};

// Strictly rising, as glTF demands. Of two times that one float would hold, the earlier moves to
// the float before, so that a jump is still complete at its own time.
std::vector<float> KeySeconds(Span<const Ticks> times);

}  // namespace sinew::packer::exporting

#endif  // SINEW_PACKER_EXPORT_INTERNAL_CURVES_H_
