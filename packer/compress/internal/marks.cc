#include "sinew/packer/compress/internal/marks.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>

namespace sinew::packer::internal {
namespace {

constexpr double kTimingShare = 0.15;
constexpr double kTimeRounding = 0x1p-22;
constexpr size_t kPatience = 32;  // Frames to look past a run's end, for one that extends it.

// How far off its time a frame that is neither first nor last may play, in ticks.
double Leeway(const std::vector<Frame>& frames, size_t index, bool exact) {
  const Frame& frame = frames[index];
  const Ticks room =
      std::min(frame.time - frames[index - 1].time, frames[index + 1].time - frame.time);
  const double rounding = 1 + (exact ? 0 : kTimeRounding * static_cast<double>(frame.time));
  const double leeway = std::min(rounding, static_cast<double>(room) / 64);
  // Any shift at all would blur a jump.
  if (room == 1) return 0;
  return leeway * frame.speed > kTimingShare ? kTimingShare / frame.speed : leeway;
}

size_t EndOfRun(const std::vector<Frame>& frames, size_t start, bool exact) {
  // The spacings that would suit every frame passed so far.
  double shortest = 0, longest = std::numeric_limits<double>::infinity();
  size_t end = start + 1;
  for (size_t next = end; next <= end + kPatience && shortest <= longest; ++next) {
    const auto count = static_cast<double>(next - start);
    const auto length = static_cast<double>(frames[next].time - frames[start].time);
    if (shortest <= length / count && length / count <= longest) end = next;
    if (next + 1 == frames.size()) break;
    const double leeway = Leeway(frames, next, exact);
    shortest = std::max(shortest, (length - leeway) / count);
    longest = std::min(longest, (length + leeway) / count);
  }
  return end;
}

}  // namespace

Marks ChooseMarks(std::vector<Frame>& frames, bool exact) {
  Marks marks = {{0}, {0}};
  for (size_t start = 0; start + 1 < frames.size(); start = marks.frames.back()) {
    const size_t end = EndOfRun(frames, start, exact);
    const double spacing = static_cast<double>(frames[end].time - frames[start].time) /
                           static_cast<double>(end - start);
    for (size_t i = start + 1; i < end; ++i) {
      const double shift = static_cast<double>(frames[i].time - frames[start].time) -
                           spacing * static_cast<double>(i - start);
      frames[i].share -= std::min(kTimingShare, std::abs(shift) * frames[i].speed);
    }
    marks.times.push_back(frames[end].time);
    marks.frames.push_back(static_cast<uint32_t>(end));
  }
  return marks;
}

}  // namespace sinew::packer::internal
