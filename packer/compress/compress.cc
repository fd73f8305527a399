// The encoder's outline. docs/compression.md says why each step is there.

#include "sinew/packer/compress/compress.h"

#include <cmath>
#include <utility>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/packer/assets/skeleton_compiler.h"
#include "sinew/packer/compress/internal/chart.h"
#include "sinew/packer/compress/internal/components.h"
#include "sinew/packer/compress/internal/error_measure.h"
#include "sinew/packer/compress/internal/frame_batch.h"
#include "sinew/packer/compress/internal/frames.h"
#include "sinew/packer/compress/internal/marks.h"
#include "sinew/packer/compress/internal/packed_clip.h"
#include "sinew/packer/compress/internal/quantize.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/compress/internal/source_clip.h"
#include "sinew/packer/compress/internal/verify.h"
#include "sinew/packer/link/loaded_asset.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace internal {
namespace {

// Tried in turn. Nearly every clip holds its bound with the first.
constexpr Strategy kStrategies[] = {
    {.negligible = 0.15, .step = 1.4, .corrects = true},
    {.negligible = 0.02, .step = 1, .corrects = true},
    {.negligible = 0, .step = 0.25, .corrects = true},
    {.negligible = 0, .step = 0.02, .corrects = false},
};
constexpr Strategy kFullPrecision = {.negligible = 0, .step = 0, .corrects = false};

// When playing shows a broken bound, the frames there get this much of their share, and so on.
constexpr double kTightening = 0.7;
constexpr int kTighteningsPerStrategy = 2;

struct Attempt {
  PackedClip clip;
  Verdict verdict;
};

// At best, an error shrinks with its share.
bool CouldMend(const Verdict& verdict, int tightenings) {
  double excess = verdict.worst_excess;
  for (int i = 0; i < tightenings; ++i) excess *= kTightening;
  return excess <= 1;
}

class Encoder {
 public:
  Encoder(const SourceClip& source, const Rig& rig, const Skeleton& skeleton)
      : skeleton_(skeleton),
        measure_(rig, source),
        chart_(rig, source),
        frames_(ChooseFrames(measure_, chart_)) {}

  // False if following the source would take too many. Then it can't be run.
  bool has_frames() const { return frames_.has_value(); }
  uint64_t most_frames_to_add() const { return MostFramesToAdd(measure_); }

  // Gives the smallest clip found that holds the bound, or else one at full precision. Gives
  // nothing if even that cannot be stored.
  std::optional<Attempt> Run() const {
    for (const Strategy& strategy : kStrategies) {
      FramePlan plan = *frames_;
      const Marks marks = ChooseMarks(plan.frames, /*exact=*/strategy.negligible == 0);
      for (int left = kTighteningsPerStrategy; left >= 0; --left) {
        std::optional<Attempt> attempt = Try(strategy, plan, marks);
        if (!attempt) break;
        if (attempt->verdict.failed_frames.empty()) return attempt;
        if (!CouldMend(attempt->verdict, left)) break;
        for (const size_t frame : attempt->verdict.failed_frames) {
          plan.frames[frame].share *= kTightening;
        }
      }
    }
    FramePlan plan = *frames_;
    const Marks marks = ChooseMarks(plan.frames, /*exact=*/true);
    return Try(kFullPrecision, plan, marks);
  }

 private:
  std::optional<Attempt> Try(const Strategy& strategy, const FramePlan& plan,
                             const Marks& marks) const {
    FrameBatch batch(measure_, chart_);
    const ComponentPlan components = ChooseComponents(measure_, chart_, plan, strategy, batch);
    const std::optional<Rows> rows =
        Quantize(measure_, chart_, plan.frames, components, /*checks=*/strategy.step > 0, batch);
    if (!rows) return std::nullopt;
    std::optional<PackedClip> clip = Pack(measure_.rig(), chart_, marks, components, *rows);
    if (!clip) return std::nullopt;
    const LoadedAsset<Animation> animation(clip->Write(kNativeByteOrder));
    if (!animation.status().ok()) return std::nullopt;
    return Attempt{std::move(*clip), Verify(*animation, skeleton_, measure_, plan.frames)};
  }

  const Skeleton& skeleton_;

  const ErrorMeasure measure_;
  const Chart chart_;
  const std::optional<FramePlan> frames_;
};

std::string DescribeMiss(const Verdict& verdict, const Rig& rig) {
  const size_t subject = verdict.worst_subject;
  const bool is_joint = subject < rig.joint_count();
  const std::string& name =
      is_joint
          ? rig.skeleton.joints[subject].name
          : rig.order.channels[rig.order.shape.transform_count + subject - rig.joint_count()].name;
  return "32-bit floats cannot hold " + Quoted(name) + " within " +
         (is_joint ? Digits(rig.joints[subject].tolerance * 1000) + " mm"
                   : Digits(rig.value_tolerance)) +
         " at " + Digits(TicksToSeconds(verdict.worst_time)) +
         " s, so the clip keeps full precision, with an error of " +
         (is_joint ? Digits(verdict.distance * 1000) + " mm" : Digits(verdict.value));
}

}  // namespace
}  // namespace internal

std::optional<CompressedAnimation> Compress(const RawAnimation& animation,
                                            const RawSkeleton& skeleton, const Precision& precision,
                                            ByteOrder byte_order, Diagnostics& diagnostics) {
  const std::optional<internal::Rig> rig = internal::MakeRig(skeleton, precision, diagnostics);
  if (!rig || !Validate(animation, skeleton, diagnostics)) return std::nullopt;
  const auto skeleton_bytes = CompileSkeleton(rig->skeleton, kNativeByteOrder, diagnostics);
  if (!skeleton_bytes) return std::nullopt;
  const LoadedAsset<Skeleton> loaded(*skeleton_bytes);

  const std::string place = "clip " + Quoted(animation.name);
  const internal::SourceClip source(animation, *rig);
  const uint64_t width = rig->joint_count() + rig->value_count();
  if (width * source.keys().size() > kMaxSamples) {
    diagnostics.Error(place,
                      Counted(source.keys().size(), "frame") + " times " + Grouped(width) +
                          " joints and values are more samples than the limit of " +
                          Grouped(kMaxSamples),
                      "Split it, or drop some joints.");
    return std::nullopt;
  }
  const internal::Encoder encoder(source, *rig, *loaded);
  if (!encoder.has_frames()) {
    diagnostics.Error(place,
                      "following its curves between the keys takes more frames than the " +
                          Grouped(encoder.most_frames_to_add()) +
                          " that may be added to a clip of its size",
                      "Check its units, scales and tangents, ask for less precision, or split it.");
    return std::nullopt;
  }
  const auto result = encoder.Run();
  if (!result || !std::isfinite(result->verdict.distance)) {
    diagnostics.Error(place, "the clip is too large to store, in its length or in its numbers",
                      "Split it, or check its units and scales.");
    return std::nullopt;
  }
  if (!result->verdict.failed_frames.empty()) {
    diagnostics.Warning(place, internal::DescribeMiss(result->verdict, *rig),
                        "Ask for less precision, or move the motion nearer to the origin.");
  }
  return CompressedAnimation{result->clip.Write(byte_order),
                             TicksToSeconds(result->clip.marks.times.back()),
                             result->verdict.distance};
}

}  // namespace sinew::packer
