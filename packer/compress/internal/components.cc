#include "sinew/packer/compress/internal/components.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "sinew/animation/internal/clip_format.h"

namespace sinew::packer::internal {
namespace {

constexpr double kLargestTurnStep = 0.05;  // Beyond this, errors no longer add up linearly.
constexpr double kFloatNoise = 0x1p-22;    // What exporters leave on numbers that don't move.

// The error that each number causes for each unit of its own, in tolerances.
struct Levers {
  Numbers typical, longest;
};

size_t FirstNumber(const SourceClip::Track& track, size_t joint_count) {
  const Property property = track.curve.property();
  if (property == Property::kValue) return joint_count * kJointSlots + track.target;
  const size_t slot = property == Property::kRotation      ? kTurnSlot
                      : property == Property::kTranslation ? kTranslationSlot
                                                           : kScaleSlot;
  return track.target * kJointSlots + slot;
}

float RoundDownToStep(double step) {
  const auto bits = std::bit_cast<uint32_t>(static_cast<float>(std::clamp(step, 1e-30, 1e30)));
  return sinew::internal::Component{bits}.step();
}

class Planner {
 public:
  Planner(const ErrorMeasure& measure, const Chart& chart, const FramePlan& frames,
          const Strategy& strategy, FrameBatch& batch)
      : measure_(measure),
        chart_(chart),
        frames_(frames),
        strategy_(strategy),
        sample_count_(std::min(frames.frames.size(), kBatchSize)),
        samples_(batch) {}

  ComponentPlan Plan() && {
    chart_.ToNumbers(measure_.rig().rest, rest_);
    plan_.numbers.resize(rest_.size());
    plan_.adjustable.resize(rest_.size());
    for (size_t i = 0; i < rest_.size(); ++i) {
      if (!IsTurn(i)) plan_.numbers[i].value = static_cast<float>(rest_[i]);
    }

    SampleFrames();
    MeasureLevers();
    for (const SourceClip::Track& track : measure_.source().tracks()) ChooseStorage(track);
    // Now that it is known which numbers can make up for others, the levers get shorter.
    MeasureLevers();

    for (const Frame& frame : frames_.frames) least_share_ = std::min(least_share_, frame.share);
    for (size_t i = 0; i < rest_.size(); ++i) {
      NumberPlan& number = plan_.numbers[i];
      if (number.storage == Storage::kComponent) {
        number.step = Step(i);
        plan_.components.push_back(i);
      } else if (IsTurn(i) && IsNegligible(i, std::abs(number.value))) {
        number = {};  // The centre alone is near enough.
      }
    }
    return std::move(plan_);
  }

 private:
  bool IsValue(size_t i) const { return i >= measure_.rig().joint_count() * kJointSlots; }
  bool IsTurn(size_t i) const { return !IsValue(i) && i % kJointSlots < kTranslationSlot; }
  double Size(size_t i) const { return std::max(-frames_.lowest[i], frames_.highest[i]); }

  void SampleFrames() {
    LocalPose pose;
    Numbers numbers;
    for (size_t sample = 0; sample < sample_count_; ++sample) {
      const uint64_t frame = uint64_t{2 * sample + 1} * frames_.frames.size() / (2 * sample_count_);
      measure_.source().Evaluate(frames_.frames[static_cast<size_t>(frame)].time, pose);
      chart_.ToNumbers(pose, numbers);
      samples_.SetFrame(sample, numbers);
    }
  }

  void MeasureLevers() {
    samples_.FindEffects(sample_count_, plan_.adjustable);
    levers_.typical.assign(rest_.size(), 1 / measure_.rig().value_tolerance);
    levers_.longest = levers_.typical;
    for (size_t i = 0; i < samples_.effects().size(); ++i) {
      double sum = 0, largest = 0;
      for (const double stiffness : Span(samples_.effects()[i].stiffness.of, sample_count_)) {
        sum += stiffness;
        largest = std::max(largest, stiffness);
      }
      levers_.typical[i] = std::sqrt(sum / static_cast<double>(sample_count_));
      levers_.longest[i] = std::sqrt(largest);
    }
  }

  bool IsNegligible(size_t i, double error) const {
    return error == 0 || error * levers_.longest[i] < strategy_.negligible;
  }

  bool StaysAtRest(size_t i) const {
    const double away = std::max(frames_.highest[i] - rest_[i], rest_[i] - frames_.lowest[i]);
    return away <= kFloatNoise * std::abs(rest_[i]) || IsNegligible(i, 4 * away);
  }

  void ChooseStorage(const SourceClip::Track& track) {
    const size_t first = FirstNumber(track, measure_.rig().joint_count());
    const size_t end = first + (IsValue(first) ? 1 : 3);
    // A translation or scale is left to the skeleton that plays it as a whole, or not at all.
    const bool may_rest = !IsValue(first) && !IsTurn(first);
    if (may_rest && StaysAtRest(first) && StaysAtRest(first + 1) && StaysAtRest(first + 2)) return;

    for (size_t i = first; i < end; ++i) {
      const double swing = (frames_.highest[i] - frames_.lowest[i]) / 2;
      if (IsNegligible(i, swing)) {
        plan_.numbers[i] = {Storage::kConstant, static_cast<float>(frames_.lowest[i] + swing)};
      } else {
        plan_.numbers[i].storage = Storage::kComponent;
        plan_.adjustable[i] = strategy_.corrects ? 1 : 0;
      }
    }
  }

  float Step(size_t i) const {
    // Nothing makes up for a value, and it adds to no other error: half a step is its error.
    const double tolerances =
        IsValue(i) ? std::min(strategy_.step * 2, least_share_ * 1.95) : strategy_.step;
    const double largest = IsTurn(i) ? kLargestTurnStep : frames_.highest[i] - frames_.lowest[i];
    const double finest = 0x1p-24 * std::max(Size(i), IsTurn(i) ? 0.1 : 0);
    const double wanted = std::min(tolerances / std::max(levers_.typical[i], 1e-30), largest);
    return RoundDownToStep(std::max(wanted, finest));
  }

  const ErrorMeasure& measure_;
  const Chart& chart_;
  const FramePlan& frames_;
  const Strategy& strategy_;
  const size_t sample_count_;
  FrameBatch& samples_;
  Numbers rest_;
  Levers levers_;
  double least_share_ = 1;
  ComponentPlan plan_;
};

}  // namespace

ComponentPlan ChooseComponents(const ErrorMeasure& measure, const Chart& chart,
                               const FramePlan& frames, const Strategy& strategy,
                               FrameBatch& batch) {
  return Planner(measure, chart, frames, strategy, batch).Plan();
}

}  // namespace sinew::packer::internal
