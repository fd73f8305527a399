#include "sinew/animation/jobs/sync_job.h"

#include <stddef.h>

#include "sinew/animation/internal/pace.h"
#include "sinew/animation/internal/timeline.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

constexpr Status Invalid(const char* message) { return {StatusCode::kInvalidArgument, message}; }

internal::Timeline TimelineOf(const SyncedClip& clip) { return {*clip.animation, Wrap::kAsPacked}; }

double MeanLength(Span<const SyncedClip> clips, int64_t segment, int count) {
  double sum = 0, total = 0;
  for (const SyncedClip& clip : clips) {
    const internal::Timeline timeline = TimelineOf(clip);
    const double weight = internal::PaceWeight(clip.weight, timeline.speed());
    sum += weight * static_cast<double>(timeline.SegmentAt(segment, count).length);
    total += weight;
  }
  return sum / total;
}

Status Sync(const SyncJob* job) {
  internal::Cycle cycle;
  const SyncedClip* heaviest = job->clips.data();
  for (const SyncedClip& clip : job->clips) {
    if (clip.animation == nullptr || !(clip.weight >= 0 && clip.weight <= 1e6f)) {
      return Invalid("a synced clip needs an animation, and a weight from 0 to 1,000,000");
    }
    cycle.Include(TimelineOf(clip).segment_count(), TimelineOf(clip).loops());
    if (clip.weight > heaviest->weight) heaviest = &clip;
  }
  if (job->clips.empty() || heaviest->weight == 0)
    return Invalid("SyncJob needs a clip with a weight");
  Phase phase = job->restarts ? TimelineOf(*heaviest).PhaseAtStart(cycle.segments()) : *job->phase;
  if (!internal::IsSound(phase)) return Invalid("the phase's fraction is not from 0 to 1");

  int budget = internal::kStepBudget;
  StepPhase(
      phase, cycle, job->step, budget,
      [&](int64_t segment) { return MeanLength(job->clips, segment, cycle.segments()); },
      [](const internal::Stride&, Ticks, Ticks) {});
  if (budget <= 0) return Invalid("SyncJob's step spans too many segments");

  *job->phase = phase;
  for (size_t i = 0; i < job->clips.size(); ++i) {
    const internal::Timeline timeline = TimelineOf(job->clips[i]);
    const Ticks time =
        timeline.Confined(timeline.SegmentAt(phase.segment, cycle.segments()).At(phase.fraction));
    if (!job->times.empty()) job->times[i] = time;
    if (!job->sample_times.empty()) job->sample_times[i] = timeline.SampleTime(time);
  }
  return {};
}

}  // namespace

Status SyncJob::Run() const {
  const auto is_short = [&](Span<Ticks> out) { return !out.empty() && out.size() < clips.size(); };
  if (phase == nullptr || is_short(times) || is_short(sample_times) ||
      (times.empty() && sample_times.empty())) {
    return Invalid("SyncJob needs a phase, and room for each clip's time");
  }
  if (internal::Limited(step, internal::kLongestTime) != step) {
    return Invalid("SyncJob's step is too long");
  }
  return internal::WithIeeeFloats(Sync, this);
}

}  // namespace sinew
