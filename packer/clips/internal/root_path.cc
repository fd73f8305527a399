#include "sinew/packer/clips/internal/root_path.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "sinew/base/math/trigonometry.h"

namespace sinew::packer::internal {
namespace {

constexpr double kMostArcPieces = 65536;

// The key between two others that is farthest from the line through them, if any is too far.
size_t FindCorner(const RootPath& path, size_t first, size_t last, double tolerance) {
  size_t corner = last;
  for (size_t i = first + 1; i < last; ++i) {
    const double stray = RootDistance(path[i], RootBetween(path[first], path[last], path[i].time));
    if (stray > tolerance) corner = i;
    tolerance = std::max(tolerance, stray);
  }
  return corner;
}

}  // namespace

Double3 Yawed(Double3 v, double yaw) {
  const double sine = Sin(yaw), cosine = Cos(yaw);
  return {v.x * cosine + v.z * sine, v.y, v.z * cosine - v.x * sine};
}

RootKey RootBetween(const RootKey& a, const RootKey& b, Ticks time) {
  const double t = static_cast<double>(time - a.time) / static_cast<double>(b.time - a.time);
  return {time, a.position + (b.position - a.position) * t, a.yaw + (b.yaw - a.yaw) * t};
}

RootKey RootAt(const RootPath& path, Ticks time) {
  if (path.empty()) return {.time = time};
  const auto next = std::ranges::upper_bound(path, time, {}, &RootKey::time);
  return next == path.end() ? path.back() : RootBetween(*(next - 1), *next, time);
}

double RootDistance(const RootKey& a, const RootKey& b) {
  return Length(a.position - b.position) + std::abs(a.yaw - b.yaw);
}

RootPath SlicePath(const RootPath& path, Ticks begin, Ticks end) {
  if (begin == end) return {};
  const RootKey start = RootAt(path, begin);
  RootPath slice(1);
  const auto add = [&](const RootKey& key) {
    slice.push_back(
        {key.time - begin, Yawed(key.position - start.position, -start.yaw), key.yaw - start.yaw});
  };
  for (const RootKey& key : path) {
    if (key.time > begin && key.time < end) add(key);
  }
  add(RootAt(path, end));
  return slice;
}

RootPath SteadyPath(Double3 velocity, double turn_rate, Ticks duration, double tolerance) {
  if (duration == 0) return {};
  const Double3 level = {velocity.x, 0, velocity.z};
  // A chord that takes h seconds misses the arc by its acceleration * h^2 / 8.
  const double wanted =
      TicksToSeconds(duration) * std::sqrt(Length(level) * std::abs(turn_rate) / (8 * tolerance));
  const Ticks pieces =
      wanted > 1 ? std::min(static_cast<Ticks>(std::min(wanted + 1, kMostArcPieces)), duration) : 1;
  RootPath path(1);
  for (Ticks piece = 1; piece <= pieces; ++piece) {
    const Ticks time = duration / pieces * piece + duration % pieces * piece / pieces;
    const double seconds = TicksToSeconds(time), half_turn = turn_rate * seconds / 2;
    const double chord = half_turn == 0 ? seconds : seconds * Sin(half_turn) / half_turn;
    path.push_back({time, Yawed(level, half_turn) * chord + Double3{0, velocity.y * seconds, 0},
                    2 * half_turn});
  }
  return path;
}

RootPath ThinPath(const RootPath& path, double tolerance) {
  const auto is_at_start = [&](const RootKey& key) { return RootDistance(key, {}) <= tolerance; };
  if (std::ranges::all_of(path, is_at_start)) return {};
  RootPath thin = {path.front()};
  std::vector<size_t> corners = {path.size() - 1};  // Those still ahead, with the nearest last.
  for (size_t reached = 0; !corners.empty();) {
    if (2 * (thin.size() + corners.size()) > path.size()) return path;
    const size_t corner = FindCorner(path, reached, corners.back(), tolerance);
    if (corner == corners.back()) {
      thin.push_back(path[corner]);
      reached = corner;
      corners.pop_back();
    } else {
      corners.push_back(corner);
    }
  }
  return thin;
}

}  // namespace sinew::packer::internal
