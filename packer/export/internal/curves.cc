#include "sinew/packer/export/internal/curves.h"

#include <algorithm>
#include <cmath>

namespace sinew::packer::exporting {

void Curves::Add(Target target, Float3 vector) {
  std::vector<float>& numbers = values[target];
  numbers.insert(numbers.end(), {vector.x, vector.y, vector.z});
}

void Curves::Add(size_t node, Quaternion rotation) {
  std::vector<float>& numbers = values[{node, Path::kRotation}];
  if (!numbers.empty()) {
    const float* last = &numbers[numbers.size() - 4];
    if (Dot(rotation, {last[0], last[1], last[2], last[3]}) < 0) rotation = -rotation;
  }
  numbers.insert(numbers.end(), {rotation.x, rotation.y, rotation.z, rotation.w});
}

std::vector<float> KeySeconds(Span<const Ticks> times) {
  std::vector<float> seconds(times.size());
  for (size_t i = times.size(); i-- > 0;) {
    seconds[i] = static_cast<float>(TicksToSeconds(times[i]));
    if (i + 1 < times.size())
      seconds[i] = std::min(seconds[i], std::nextafter(seconds[i + 1], 0.f));
  }
  return seconds;
}

}  // namespace sinew::packer::exporting
