#include "sinew/packer/compress/internal/frames.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "sinew/packer/compress/internal/gaps.h"
#include "sinew/packer/raw/limits.h"

namespace sinew::packer::internal {
namespace {

// What interpolation may take of each allowance. Rounding needs the rest.
constexpr double kCurveShare = 0.3;
constexpr double kBakedShare = 0.7;
constexpr double kBakedMotionShare = 1 / 12.0;
constexpr double kMostNoiseShare = 0.5;

constexpr double kBentTurn = 0.07;  // About 30 degrees.
constexpr double kMostPieces = 64;
constexpr double kFloatRounding = 0x1p-24;

constexpr uint64_t kMostAddedFrames = uint64_t{1} << 22;
// A clip that needs no more than these is spared the forecast.
constexpr uint64_t kFramesBeforeForecast = 256;

class FrameChooser {
 public:
  FrameChooser(const ErrorMeasure& measure, const Chart& chart)
      : measure_(measure), chart_(chart), most_added_(MostFramesToAdd(measure)) {}

  std::optional<FramePlan> Choose() && {
    plan_.lowest = plan_.highest = NumbersAt(0);
    Add({}, plan_.lowest);
    Numbers end;
    ForEachGap(
        measure_,
        [&](const Gap& gap) {
          chart_.ToNumbers(gap.last.local, end);
          if (gap.end > gap.begin) Reach(gap, gap.end, end);
          if (gap.ends_in_jump) Add({.time = gap.end + 1}, NumbersAt(gap.end + 1));
        },
        [this] { return !is_too_long_; });
    if (is_too_long_) return std::nullopt;
    return std::move(plan_);
  }

 private:
  // Whether the frames to add look like too many, by one look at each gap. Finding them all would
  // take minutes to say so.
  bool ForecastIsTooLong() && {
    plan_.lowest = plan_.highest = NumbersAt(0);
    double added = 0;
    Numbers end;
    const auto fits = [&] { return added <= static_cast<double>(most_added_); };
    ForEachGap(
        measure_,
        [&](const Gap& gap) {
          if (gap.end <= gap.begin) return;
          plan_.frames.clear();
          Add({.time = gap.begin}, NumbersAt(gap.begin));
          chart_.ToNumbers(gap.last.local, end);
          const double pieces = std::sqrt(Stray(gap, {.time = gap.end, .bent = !gap.baked}, end));
          added += std::clamp(pieces - 1, 0.0, static_cast<double>(gap.end - gap.begin));
        },
        fits);
    return !fits();
  }

  void CountAdded(uint64_t frames) {
    const bool forecasts =
        added_ < kFramesBeforeForecast && added_ + frames >= kFramesBeforeForecast;
    added_ += frames;
    is_too_long_ =
        added_ > most_added_ || (forecasts && FrameChooser(measure_, chart_).ForecastIsTooLong());
  }

  Numbers NumbersAt(Ticks time) {
    Numbers numbers;
    measure_.source().Evaluate(time, truth_.local);
    chart_.ToNumbers(truth_.local, numbers);
    return numbers;
  }

  void Add(const Frame& frame, const Numbers& numbers) {
    plan_.frames.push_back(frame);
    latest_ = numbers;
    for (size_t i = 0; i < numbers.size(); ++i) {
      plan_.lowest[i] = std::min(plan_.lowest[i], numbers[i]);
      plan_.highest[i] = std::max(plan_.highest[i], numbers[i]);
    }
  }

  bool TurnsFar(const Numbers& end) const {
    for (size_t joint = 0; joint < measure_.rig().joint_count(); ++joint) {
      const size_t first = joint * kJointSlots + kTurnSlot;
      for (size_t i = first; i < first + 3; ++i) {
        if (std::abs(end[i] - latest_[i]) > kBentTurn) return true;
      }
    }
    return false;
  }

  // What floats lose of a joint or value, in tolerances. No frame is added to get nearer than that.
  double FloatResolution(const Gap& gap, size_t subject) const {
    const Rig& rig = measure_.rig();
    if (subject < rig.joint_count()) {
      const RigJoint& joint = rig.joints[subject];
      return kFloatRounding * (Length(truth_.model[subject].origin) + joint.reach) /
             joint.tolerance;
    }
    const size_t value = subject - rig.joint_count();
    const size_t number = rig.joint_count() * kJointSlots + value;
    const double size =
        std::max({-plan_.lowest[number], plan_.highest[number],
                  std::abs(truth_.local.values[value]), std::abs(gap.last.local.values[value])});
    return kFloatRounding * size / rig.value_tolerance;
  }

  // Far from the origin, each joint down a chain rounds model space anew. That differs from one
  // moment to the next, so no probe sees the worst of it.
  double NoiseShare(const Gap& gap) const {
    double square = 0;
    for (size_t joint = 0; joint < measure_.rig().joint_count(); ++joint) {
      const double resolution = FloatResolution(gap, joint);
      square = std::max(square, resolution * resolution * measure_.rig().joints[joint].depth);
    }
    return std::min(1.5 * std::sqrt(square), kMostNoiseShare);
  }

  // How far a straight line from the latest frame strays, as a multiple of what it may.
  double Stray(const Gap& gap, const Frame& frame, const Numbers& end) {
    const Ticks begin = plan_.frames.back().time;
    double worst = 0;
    for (const double fraction : Probes(frame)) {
      const Ticks time = TimeBetween(begin, frame.time, fraction);
      const double t = static_cast<double>(time - begin) / static_cast<double>(frame.time - begin);
      between_.resize(end.size());
      for (size_t i = 0; i < end.size(); ++i) between_[i] = latest_[i] + (end[i] - latest_[i]) * t;
      chart_.ToPose(between_, line_.local);
      measure_.ToModel(line_);
      measure_.PoseSource(time, truth_);
      measure_.Compare(truth_, line_, distances_);
      for (size_t i = 0; i < distances_.size(); ++i) {
        const double allowed =
            gap.baked ? kBakedShare + kBakedMotionShare * gap.nearby_motion[i] : kCurveShare;
        if (distances_[i] <= worst * allowed) continue;
        worst = std::max(worst, distances_[i] / std::max(allowed, FloatResolution(gap, i)));
      }
    }
    return worst;
  }

  // Adds frames up to and including the one at `time`. Each level at least halves the way.
  void Reach(const Gap& gap, Ticks time, const Numbers& end) {  // NOLINT(misc-no-recursion)
    Frame frame = {.time = time, .speed = gap.speed};
    frame.bent = !gap.baked || measure_.source().has_cubic_curves() || TurnsFar(end);
    const double stray = Stray(gap, frame, end);

    const Ticks begin = plan_.frames.back().time;
    // A line strays by the square of its length.
    const double wanted = stray > 1 ? std::min(std::ceil(1.05 * std::sqrt(stray)), kMostPieces) : 1;
    const Ticks pieces = std::min(static_cast<Ticks>(wanted), time - begin);
    if (pieces > 1) {
      CountAdded(static_cast<uint64_t>(pieces - 1));
      for (Ticks piece = 1; piece <= pieces && !is_too_long_; ++piece) {
        const Ticks next = begin + (time - begin) * piece / pieces;
        Reach(gap, next, NumbersAt(next));
      }
      return;
    }

    if (!gap.baked) frame.share = 0.95 - 1.2 * kCurveShare * std::min(stray, 1.0) - NoiseShare(gap);
    Frame& previous = plan_.frames.back();
    previous.share = std::min(previous.share, frame.share);
    previous.speed = std::max(previous.speed, frame.speed);
    Add(frame, end);
  }

  const ErrorMeasure& measure_;
  const Chart& chart_;
  const uint64_t most_added_;
  uint64_t added_ = 0;
  bool is_too_long_ = false;
  FramePlan plan_;
  Numbers latest_;

  // Scratch.
  Numbers between_;
  Posture truth_, line_;
  std::vector<double> distances_;
};

}  // namespace

Span<const double> Probes(const Frame& frame) {
  static constexpr double kFractions[] = {0.5, 0.22, 0.78};
  return {kFractions, frame.bent ? size_t{3} : size_t{1}};
}

Ticks TimeBetween(Ticks begin, Ticks end, double fraction) {
  return begin + static_cast<Ticks>(static_cast<double>(end - begin) * fraction);
}

uint64_t MostFramesToAdd(const ErrorMeasure& measure) {
  uint64_t keys = 0;
  for (const SourceClip::Track& track : measure.source().tracks()) {
    keys += measure.source().KeysOf(track).size();
  }
  const uint64_t width =
      std::max<size_t>(measure.rig().joint_count() + measure.rig().value_count(), 1);
  const uint64_t room = kMaxSamples - std::min(kMaxSamples, width * measure.source().keys().size());
  return std::min(kMostAddedFrames, std::min(SampleAllowance(keys), room) / width);
}

std::optional<FramePlan> ChooseFrames(const ErrorMeasure& measure, const Chart& chart) {
  return FrameChooser(measure, chart).Choose();
}

}  // namespace sinew::packer::internal
