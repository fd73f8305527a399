#include "sinew/animation/controllers/fader.h"

#include "sinew/animation/internal/ranges.h"

namespace sinew::internal {

void Fader::Start(size_t child, Ticks time_in_child) {
  *this = {};
  time_in_current_ = time_in_child;
  count_ = 1;
  children_[0] = static_cast<uint32_t>(child);
  weights_[0] = 1;
}

float Fader::Faded() const {
  return duration_ == 0 ? 1 : static_cast<float>(Ease(Ratio(elapsed_, duration_)));
}

float Fader::WeightAt(size_t place, float faded) const {
  return Min(weights_[place] * (1 - faded) + (place == 0 ? faded : 0), 1.f);
}

void Fader::FreezeWeights() {
  constexpr float kUnseen = 1e-6f;
  const float faded = Faded();
  uint32_t kept = 0;
  for (uint32_t i = 0; i < count_; ++i) {
    const float weight = WeightAt(i, faded);
    if (weight < kUnseen) continue;
    children_[kept] = children_[i];
    weights_[kept++] = weight;
  }
  count_ = kept;
  coasting_ = coasting_ * (1 - faded) < kUnseen ? 0 : coasting_ * (1 - faded);
}

void Fader::Switch(Use use, size_t child, Ticks fade, Style style, const Step& from) {
  const bool is_again = child == current();
  FreezeWeights();
  uint32_t place = 0;
  while (place < count_ && children_[place] != child) ++place;
  const bool shows = place < count_;
  const bool resumes = fade > 0 && shows && !is_again && style == Style::kCrossFadeOrResume &&
                       use.child(child).GetProgress().loops;
  if (!resumes) use.child(child).Reset();

  if (resumes || (fade > 0 && style != Style::kInertialize && !shows && count_ < kMostShown)) {
    if (!shows) {
      children_[count_] = static_cast<uint32_t>(child);
      weights_[count_++] = 0;
    }
    Swap(children_[0], children_[place]);
    Swap(weights_[0], weights_[place]);
  } else {
    const RootMotion velocity = velocity_;
    Start(child);
    coast_ = velocity_ = velocity;
    coasting_ = fade > 0 ? 1 : 0;
    if (from.weight > 0) use.graph->Inertialize(from.begin, fade, use.node->scope);
  }
  time_in_current_ = elapsed_ = 0;
  duration_ = fade;
}

// The step lies within the fade.
Motion Fader::AdvanceFade(Use use, const Step& step) {
  const double from = Ratio(elapsed_, duration_);
  elapsed_ += step.magnitude();
  const auto faded = static_cast<float>(MeanEase(from, Ratio(elapsed_, duration_)));
  Motion motion;
  for (uint32_t i = 0; i < count_; ++i) {
    // However near to no weight the ends of a fade come, no event there is lost.
    const float weight = Max(WeightAt(i, faded), 1e-12f);
    motion = motion + use.child(children_[i]).Advance(step.Weighted(weight)) * weight;
  }
  const Motion coast = Widen(coast_) * TicksToSeconds(step.magnitude());
  motion = motion + (coast - motion) * (coasting_ * (1 - faded));
  if (elapsed_ == duration_) Start(current(), time_in_current_);
  return motion;
}

Motion Fader::Advance(Use use, const Step& step) {
  const Ticks total = step.magnitude();
  time_in_current_ = Limited(time_in_current_ + total);
  Motion motion;
  if (duration_ == 0) {
    motion = use.child(current()).Advance(step);
  } else {
    const Ticks fading = Min(total, duration_ - elapsed_);
    const RootMotion velocity = velocity_;
    motion = AdvanceFade(use, step.Part(0, fading));
    velocity_ = velocity;
    if (fading < total) motion = motion * use.child(current()).Advance(step.Part(fading, total));
  }
  if (total > 0) velocity_ = Narrow(motion * Ratio(kTicksPerSecond, total));
  return motion;
}

void Fader::Mix(Use use, Mixer& mixer) const {
  const float faded = Faded();
  for (uint32_t i = 0; i < count_; ++i) mixer.Average(use.child(children_[i]), WeightAt(i, faded));
}

bool Fader::IsSound(Use use) const {
  if (count_ < 1 || count_ > kMostShown) return false;
  for (uint32_t i = 0; i < count_; ++i) {
    if (children_[i] >= use.node->child_count || !(weights_[i] >= 0 && weights_[i] <= 1))
      return false;
  }
  return time_in_current_ >= 0 && time_in_current_ <= kFarthestTime && elapsed_ >= 0 &&
         elapsed_ <= duration_ && duration_ <= kLongestTime && coasting_ >= 0 && coasting_ <= 1 &&
         IsFinite(coast_) && IsFinite(velocity_);
}

}  // namespace sinew::internal
