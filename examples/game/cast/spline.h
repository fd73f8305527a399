#ifndef SINEW_EXAMPLES_GAME_CAST_SPLINE_H_
#define SINEW_EXAMPLES_GAME_CAST_SPLINE_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <vector>

namespace cast {

// A smooth curve through structs of floats. No number overshoots its keys, so one that two keys
// agree on holds still between them.
template <typename T>
class Spline {
 public:
  enum class Ends { kAtRest, kMoving };

  explicit Spline(Ends ends) : ends_(ends) {}

  // In order of time.
  void Add(float time, const T& value) { keys_.push_back({time, std::bit_cast<Numbers>(value)}); }

  T At(float time) const {
    size_t key = 0;
    while (key + 2 < keys_.size() && time >= keys_[key + 1].time) ++key;
    const float span = keys_[key + 1].time - keys_[key].time;
    const float t = std::clamp((time - keys_[key].time) / span, 0.f, 1.f), s = 1 - t;
    Numbers numbers = keys_[key].numbers;
    for (size_t i = 0; i < numbers.size(); ++i) {
      numbers[i] += (keys_[key + 1].numbers[i] - numbers[i]) * t * t * (1 + 2 * s) +
                    span * t * s * (s * Tangent(key, i) - t * Tangent(key + 1, i));
    }
    return std::bit_cast<T>(numbers);
  }

 private:
  using Numbers = std::array<float, sizeof(T) / sizeof(float)>;
  struct Key {
    float time;
    Numbers numbers;
  };

  float SlopeAfter(size_t key, size_t i) const {
    const Key &a = keys_[key], &b = keys_[key + 1];
    return (b.numbers[i] - a.numbers[i]) / (b.time - a.time);
  }

  float Tangent(size_t key, size_t i) const {
    if (key == 0 || key + 1 == keys_.size()) {
      return ends_ == Ends::kAtRest ? 0 : SlopeAfter(key == 0 ? 0 : key - 1, i);
    }
    const float before = SlopeAfter(key - 1, i), after = SlopeAfter(key, i);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
  }

  Ends ends_;
  std::vector<Key> keys_;
};

}  // namespace cast

#endif  // SINEW_EXAMPLES_GAME_CAST_SPLINE_H_
