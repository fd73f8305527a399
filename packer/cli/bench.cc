#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <limits>
#include <random>
#include <string>
#include <vector>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/base/ticks.h"
#include "sinew/packer/cli/commands.h"
#include "sinew/packer/cli/packed_assets.h"
#include "sinew/packer/cli/table.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

constexpr Ticks kStep = kTicksPerSecond / 60;
constexpr int kPasses = 7;  // The quickest counts, as noise only ever adds time.

// The poses of one pass are shared among the clips, within limits for each.
constexpr size_t kPosesInAll = 50'000;
constexpr size_t kFewestPoses = 16;
constexpr size_t kMostPoses = 4096;

// In nanoseconds for one pose.
struct Timings {
  SimdTarget target;
  double forward = 0;
  double backward = 0;
  double random = 0;
  double local_to_model = 0;
};

// Times `run(i)` for each i below `count`, and returns the time of one.
double Time(size_t count, auto run) {
  double best = std::numeric_limits<double>::infinity();
  for (int pass = 0; pass < kPasses; ++pass) {
    const auto start = std::chrono::steady_clock::now();
    for (size_t i = 0; i < count; ++i) run(i);
    const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
    best = std::min(best, time.count());
  }
  return best / static_cast<double>(count);
}

// Adds the clip's times, by `share`, to those of the target.
Status TimeClip(const Playable& clip, size_t poses, double share, Timings& timings) {
  const Skeleton& skeleton = *clip.skeleton;
  std::vector<PoseStorage> memory(skeleton.pose_shape().storage_size());
  std::vector<Matrix> model(static_cast<size_t>(skeleton.joint_count()));
  const Pose pose(skeleton.pose_shape(), memory);
  SampleJob sample = {.animation = clip.animation, .rest = skeleton.rest_pose(), .output = pose};
  const LocalToModelJob to_model = {.skeleton = &skeleton, .pose = pose, .output = model};
  SINEW_RETURN_IF_ERROR(SetSimdTarget(timings.target));
  SINEW_RETURN_IF_ERROR(sample.Run());
  SINEW_RETURN_IF_ERROR(to_model.Run());

  const Ticks duration = clip.animation->duration();
  std::vector<Ticks> times(poses);
  const auto time_sampling = [&](auto time_of) {
    for (size_t i = 0; i < poses; ++i) times[i] = time_of(static_cast<Ticks>(i));
    return share * Time(poses, [&](size_t i) {
             sample.time = times[i];
             static_cast<void>(sample.Run());
           });
  };
  std::mt19937_64 random;
  timings.forward += time_sampling([&](Ticks i) { return i * kStep % (duration + 1); });
  timings.backward += time_sampling([&](Ticks i) { return duration - i * kStep % (duration + 1); });
  timings.random +=
      time_sampling([&](Ticks) { return static_cast<Ticks>(random() / 2) % (duration + 1); });
  timings.local_to_model += share * Time(poses, [&](size_t) { static_cast<void>(to_model.Run()); });
  return {};
}

void WriteFields(const Timings& timings, JsonWriter& json) {
  const auto tenths = [](double time) { return std::round(time * 10) / 10; };
  json.Key("simd").String(SimdTargetName(timings.target)).Key("sample_ns").BeginObject();
  json.Key("forward").Number(tenths(timings.forward));
  json.Key("backward").Number(tenths(timings.backward));
  json.Key("random").Number(tenths(timings.random)).EndObject();
  json.Key("local_to_model_ns").Number(tenths(timings.local_to_model));
}

// The widest target, which is the last, also stands at the top.
std::string AsJson(const std::vector<Timings>& all, size_t clips) {
  JsonWriter json;
  WriteFields(all.back(), json.BeginObject());
  json.Key("clips").Integer(clips).Key("targets").BeginArray();
  for (const Timings& timings : all) {
    WriteFields(timings, json.BeginObject());
    json.EndObject();
  }
  return json.EndArray().EndObject().Finish();
}

std::string AsText(const std::vector<Timings>& all, size_t clips) {
  Table table("lrrrr");
  table.Add({"simd", "forward", "backward", "random", "local to model"});
  for (const Timings& t : all) {
    table.Add({SimdTargetName(t.target), Fixed(t.forward, 1), Fixed(t.backward, 1),
               Fixed(t.random, 1), Fixed(t.local_to_model, 1)});
  }
  return "Nanoseconds for one pose, as a mean over " + Counted(clips, "clip") + ":\n" +
         table.ToString();
}

}  // namespace

CommandOutput Bench(std::optional<SimdTarget> pinned, CommandContext& context) {
  std::vector<Timings> all;
  for (const SimdTarget target : kSimdTargets) {
    if (IsSimdTargetSupported(target) && target == pinned.value_or(target)) all.push_back({target});
  }
  if (all.empty()) {
    const std::string name = SimdTargetName(pinned.value_or(ActiveSimdTarget()));
    context.diagnostics.Error("", "this CPU or this build can't run " + name,
                              "Leave out --simd to time each target that it can.");
    return std::nullopt;
  }

  const auto build = OpenBuild(context);
  if (!build) return std::nullopt;
  std::vector<Playable> clips;
  for (const NamedAsset* asset : build->assets()) {
    if (asset->type != Animation::kTypeName) continue;
    const auto clip = FindPlayable(*build, asset->path, "", context);
    if (!clip) return std::nullopt;
    clips.push_back(*clip);
  }
  if (clips.empty()) {
    context.diagnostics.Add({.file = context.folder, .cause = "it holds no animation to time"});
    return std::nullopt;
  }

  // The targets take turns on each clip, so that a busy moment doesn't fall on just one.
  const size_t poses = std::clamp(kPosesInAll / clips.size(), kFewestPoses, kMostPoses);
  const double share = 1.0 / static_cast<double>(clips.size());
  for (const Playable& clip : clips) {
    for (Timings& timings : all) {
      if (!Check(TimeClip(clip, poses, share, timings), context)) return std::nullopt;
    }
  }
  return context.json ? AsJson(all, clips.size()) : AsText(all, clips.size());
}

}  // namespace sinew::packer
