// What a state machine over a two-clip blend costs beside its bare jobs, and how a crowd of them
// scales to two threads. The rivals take turns, so that all meet the same machine.
//
//   actor_benchmark [FILE.glb WALK RUN]
//
// Without a file, it plays generated clips on 31 joints.

#include <algorithm>
#include <atomic>
#include <barrier>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "sinew/animation/actors/crowd_job.h"
#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/blend_weights_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/play_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/jobs/sync_job.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/packer/compile_partition.h"
#include "sinew/packer/import/import.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/support/random_clips.h"
#include "sinew/tests/support/scratch_folder.h"

namespace sinew {
namespace {

constexpr Ticks kStep = kTicksPerSecond / 60;
constexpr NameHash kSpeed = HashName("speed");

constexpr char kProject[] = R"({"assets": {
  "hero/walk": {"loop": true, "sync_points": [0.1, 0.5], "root_motion": {"velocity": [0, 0, 1.5]},
                "events": [{"name": "step", "time": 0.1}, {"name": "step", "time": 0.5}]},
  "hero/run": {"loop": true, "sync_points": [0.1, 0.4], "root_motion": {"velocity": [0, 0, 4]},
               "events": [{"name": "step", "time": 0.1}, {"name": "step", "time": 0.4}]},
  "move": {"type": "blend_array", "parameter": "speed", "children": [
      {"controller": "hero/walk", "at": 1.5}, {"controller": "hero/run", "at": 4}]},
  "machine": {"type": "state_machine", "states": {"move": "move", "sprint": "hero/run"},
      "transitions": [{"from": "move", "to": "sprint", "when": ["speed > 5"], "inertialize": true},
                      {"from": "sprint", "to": "move", "when": ["speed < 4"]}]}}})";

void Must(Status status) {
  if (status.ok()) return;
  std::puts(status.message());
  std::abort();
}

std::vector<uint8_t> Pack(const std::vector<std::string>& arguments) {
  packer::Diagnostics diagnostics;
  packer::RawSource source = {testing::LimbedSkeleton(31)};
  if (arguments.size() == 3) {
    source = packer::Import({arguments[0], testing::ReadWholeFile(arguments[0])}, {}, diagnostics)
                 .value();
    const auto clip = [&](const std::string& name) {
      return source.animations.at(
          std::ranges::find(source.animations, name, &packer::RawAnimation::name) -
          source.animations.begin());
    };
    source.animations = {clip(arguments[1]), clip(arguments[2])};
  } else {
    testing::PoseRandom random(1);
    for (const int frames : {65, 45})
      source.animations.push_back(CapturedClip(source.skeleton, frames, random));
  }
  source.animations[0].name = "walk";
  source.animations[1].name = "run";
  return CompilePartition("hero", source, {.project = kProject}, diagnostics).value();
}

// What the game would write without a graph.
class ByHand {
 public:
  explicit ByHand(const Loader& loader)
      : skeleton_(*loader.Find<Skeleton>(HashName("hero/skeleton"))),
        clips_{{loader.Find<Animation>(HashName("hero/walk")), 0.6f},
               {loader.Find<Animation>(HashName("hero/run")), 0.4f}},
        memory_(2 * skeleton_.pose_shape().storage_size()),
        poses_{{skeleton_.pose_shape(), memory_},
               {skeleton_.pose_shape(), Span(memory_).last(memory_.size() / 2)}},
        model_(skeleton_.joint_count()) {}

  // All that the actor does: weights, sync, events, root motion and the pose.
  void Update(float speed) {
    static constexpr Float2 kPoints[] = {{1.5f, 0}, {4, 0}};
    float weights[2];
    Must(BlendWeightsJob{kPoints, {speed, 0}, BlendGeometry::kLine, 1, weights}.Run());
    for (int i = 0; i < 2; ++i) clips_[i].weight = weights[i];
    Ticks ends[2];
    Must(SyncJob{clips_, kStep, &phase_, ends}.Run());
    RootMotion motion;
    for (int i = 0; i < 2; ++i) {
      PlayResult result;
      Must(PlayJob{clips_[i].animation, ends[i] - playheads_[i].time, Wrap::kAsPacked,
                   &playheads_[i], events_[i], &result}
               .Run());
      motion.translation += result.root_motion.translation * weights[i];
      motion.yaw += result.root_motion.yaw * weights[i];
      times_[i] = result.sample_time;
    }
    location_ = Moved(location_, motion);
    MakePose();
  }

  // No sync, events or root motion.
  void UpdatePoseAlone() {
    for (int i = 0; i < 2; ++i) {
      times_[i] += kStep;
      if (times_[i] > clips_[i].animation->duration()) times_[i] = 0;
    }
    MakePose();
  }

 private:
  void MakePose() {
    for (int i = 0; i < 2; ++i)
      Must(SampleJob{clips_[i].animation, times_[i], skeleton_.rest_pose(), poses_[i]}.Run());
    const BlendLayer layers[] = {{poses_[0], clips_[0].weight}, {poses_[1], clips_[1].weight}};
    Must(BlendJob{.layers = layers, .rest = skeleton_.rest_pose(), .output = poses_[0]}.Run());
    Must(LocalToModelJob{.skeleton = &skeleton_, .pose = poses_[0], .output = model_}.Run());
  }

  const Skeleton& skeleton_;
  SyncedClip clips_[2];
  std::vector<PoseStorage> memory_;
  Pose poses_[2];
  std::vector<Matrix> model_;
  Phase phase_;
  Playhead playheads_[2];
  Ticks times_[2] = {};
  Event events_[2][8];
  Location location_;
};

// The median nanoseconds for one call of each.
std::vector<double> Race(int rounds, int calls, const std::vector<std::function<void()>>& rivals) {
  std::vector<std::vector<double>> times(rivals.size(), std::vector<double>(rounds));
  for (int round = 0; round < rounds; ++round) {
    for (size_t i = 0; i < rivals.size(); ++i) {
      const auto start = std::chrono::steady_clock::now();
      for (int call = 0; call < calls; ++call) rivals[i]();
      times[i][round] =
          std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start)
              .count();
    }
  }
  std::vector<double> medians(rivals.size());
  for (size_t i = 0; i < rivals.size(); ++i) {
    std::ranges::sort(times[i]);
    medians[i] = times[i][rounds / 2] / calls;
  }
  return medians;
}

void TimeOneActor(const Loader& loader, const Blueprint& blueprint) {
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  Actor actor, server;
  Must(actor.Create(blueprint, DefaultAllocator()));
  Must(server.Create(blueprint, DefaultAllocator()));
  Must(server.SetParameter(kSpeed, 2.5f));
  ByHand all(loader), pose(loader);
  const auto update = [&] {
    Must(actor.SetParameter(kSpeed, 2.5f));
    Must(actor.Update(kStep, scratch));
  };
  const std::vector<double> ns =
      Race(2001, 500,
           {update, [&] { all.Update(2.5f); }, [&] { pose.UpdatePoseAlone(); },
            [&] { Must(server.Advance(kStep)); }});
  std::printf("actor                  %6.0f ns, of which Advance() %.0f\n", ns[0], ns[3]);
  std::printf("its bare jobs          %6.0f ns; the actor costs %.2f times that\n", ns[1],
              ns[0] / ns[1]);
  std::printf("the pose's jobs alone  %6.0f ns; the actor costs %.2f times that\n", ns[2],
              ns[0] / ns[2]);
}

void TimeCrowd(const Blueprint& blueprint) {
  constexpr size_t kCount = 10'000;
  std::vector<Actor> actors(kCount);
  std::vector<Actor*> crowd(kCount);
  for (size_t i = 0; i < kCount; ++i) {
    crowd[i] = &actors[i];
    Must(actors[i].Create(blueprint, DefaultAllocator(), i));
    Must(actors[i].SetParameter(kSpeed, 1.6f + static_cast<float>(i % 23) / 10));
    Must(actors[i].Advance(static_cast<Ticks>(i * i % 997) * kTicksPerSecond / 997));
  }
  std::vector<PoseStorage> own(blueprint.scratch_size()), others(own.size());
  std::barrier meet(2);
  std::atomic<bool> is_over = false;
  std::thread worker([&] {
    for (meet.arrive_and_wait(); !is_over; meet.arrive_and_wait()) {
      Must(CrowdJob{crowd, kStep, 1, 2, others}.Run());
      meet.arrive_and_wait();
    }
  });
  const auto share = [&] {
    meet.arrive_and_wait();
    Must(CrowdJob{crowd, kStep, 0, 2, own}.Run());
    meet.arrive_and_wait();
  };
  const std::vector<double> ns =
      Race(41, 5, {[&] { Must(CrowdJob{crowd, kStep, 0, 1, own}.Run()); }, share});
  is_over = true;
  meet.arrive_and_wait();
  worker.join();
  std::printf("10,000 actors          %6.2f ms on one thread, %.2f on two: %.2f times as fast\n",
              ns[0] / 1e6, ns[1] / 1e6, ns[0] / ns[1]);
  std::printf("a snapshot of one      %6zu bytes\n", actors[0].snapshot_size());
}

}  // namespace
}  // namespace sinew

int main(int argc, char** argv) {
  using namespace sinew;
  const std::vector<uint8_t> bytes = Pack({argv + 1, argv + argc});
  TypeRegistry types;
  Must(types.Add(CoreTypes()));
  Must(types.Add(StandardTypes()));
  Loader loader(DefaultAllocator(), types);
  Must(loader.Load(bytes));
  Blueprint blueprint(DefaultAllocator(), loader);
  Must(blueprint.Bind({.body = HashName("hero/skeleton"), .controller = HashName("machine")}));
  TimeOneActor(loader, blueprint);
  TimeCrowd(blueprint);
}
