// Makes a character from code, packs it in memory, and plays it in the terminal.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>
#include <vector>

#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/base/simd/target.h"
#include "sinew/examples/demo/canvas.h"
#include "sinew/examples/demo/figure.h"
#include "sinew/examples/demo/terminal.h"
#include "sinew/packer/compile_partition.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"

namespace demo {
namespace {

using sinew::Animation;
using sinew::Float2;
using sinew::Float3;
using sinew::HashName;
using sinew::Skeleton;

constexpr int kColumns = 72;
constexpr int kRows = 18;
constexpr float kDotsPerMetre = 35;
constexpr float kGround = 4 * kRows - 3;  // In dots from the top.
constexpr int kFramesPerSecond = 30;
constexpr int kFrames = 11 * kFramesPerSecond;

void Check(sinew::Status status) {
  if (status.ok()) return;
  std::fprintf(stderr, "demo: %s\n", status.message());
  std::exit(1);
}

// Eases from 0 to 1 in the second after `start`.
float Ease(float seconds, float start) {
  const float t = std::clamp(seconds - start, 0.0f, 1.0f);
  return t * t * (3 - 2 * t);
}

// The figure walks, runs, walks again, then turns to the viewer and waves.
class Show {
 public:
  explicit Show(const sinew::Loader& loader)
      : skeleton_(*loader.Find<Skeleton>(HashName("figure/skeleton"))),
        walk_(loader, "figure/walk", skeleton_),
        run_(loader, "figure/run", skeleton_),
        wave_(loader, "figure/wave", skeleton_),
        model_(skeleton_.joint_count()) {}

  void Advance() {
    constexpr float kStep = 1.0f / kFramesPerSecond;
    seconds_ += kStep;
    wave_.weight = Ease(seconds_, 7.5f);
    run_.weight = Ease(seconds_, 2.5f) - Ease(seconds_, 5.5f);
    walk_.weight = 1 - run_.weight - wave_.weight;
    // Walking and running share one phase, so that their feet agree while they blend.
    walk_.phase += kStep / std::lerp(walk_.seconds(), run_.seconds(), run_.weight);
    run_.phase = walk_.phase;
    wave_.phase += kStep / wave_.seconds();
    metres_ += kStep * (1.3f * walk_.weight + 3.5f * run_.weight);

    const sinew::BlendLayer layers[] = {walk_.Sample(), run_.Sample(), wave_.Sample()};
    const sinew::Pose pose = walk_.pose;
    Check(sinew::BlendJob{.layers = layers, .rest = skeleton_.rest_pose(), .output = pose}.Run());
    Check(sinew::LocalToModelJob{.skeleton = &skeleton_, .pose = pose, .output = model_}.Run());
  }

  // `x` is where the figure stands, in dots.
  void Draw(Canvas& canvas, float x) const {
    constexpr float kHeadRadius = 0.12f * kDotsPerMetre;
    const float yaw = 1.25f * (1 - wave_.weight);
    const auto project = [&](int joint) {
      const Float3 at = Translation(model_[joint]) * kDotsPerMetre;
      return Float2{x + at.x * std::cos(yaw) + at.z * std::sin(yaw), kGround - 1 - at.y};
    };
    const int head = skeleton_.FindJoint(HashName("head"));
    for (int joint = 1; joint < skeleton_.joint_count(); ++joint) {
      const Float2 from = project(skeleton_.parent(joint));
      const Float2 to = project(joint);
      canvas.Line(from, joint == head ? to + Normalize(from - to) * kHeadRadius : to);
    }
    canvas.Circle(project(head), kHeadRadius);
  }

  void DrawGround(Canvas& canvas) const {
    const int scroll = static_cast<int>(metres_ * kDotsPerMetre);
    for (int x = 0; x < 2 * kColumns; ++x) {
      if ((x + scroll) % 24 < 18) canvas.Dot({static_cast<float>(x), kGround + 1});
    }
  }

  void PrintWeights() const {
    std::printf("walk %3.0f%%   run %3.0f%%   wave %3.0f%%\n", std::abs(100 * walk_.weight),
                100 * run_.weight, 100 * wave_.weight);
  }

 private:
  struct Layer {
    Layer(const sinew::Loader& loader, const char* path, const Skeleton& skeleton)
        : clip(loader.Find<Animation>(HashName(path))),
          rest(skeleton.rest_pose()),
          memory(rest.shape().storage_size()),
          pose(rest.shape(), memory) {}

    float seconds() const { return static_cast<float>(sinew::TicksToSeconds(clip->duration())); }

    sinew::BlendLayer Sample() const {
      const sinew::Ticks time = sinew::SecondsToTicks(std::fmod(phase, 1.0f) * seconds());
      Check(sinew::SampleJob{clip, time, rest, pose}.Run());
      return {pose, std::max(weight, 0.0f)};
    }

    const Animation* clip;
    sinew::ConstPose rest;
    std::vector<sinew::PoseStorage> memory;
    sinew::Pose pose;
    float phase = 0;  // In cycles.
    float weight = 0;
  };

  const Skeleton& skeleton_;
  Layer walk_;
  Layer run_;
  Layer wave_;
  std::vector<sinew::Matrix> model_;
  float seconds_ = 0;
  float metres_ = 0;
};

// It changes no terminal mode, so an interrupt leaves nothing to restore.
void Animate(Show& show) {
  auto due = std::chrono::steady_clock::now();
  for (int frame = 0; frame < kFrames; ++frame) {
    Canvas canvas(kColumns, kRows);
    show.Advance();
    show.Draw(canvas, kColumns);
    show.DrawGround(canvas);
    const std::string back_to_top = frame == 0 ? "" : "\033[" + std::to_string(kRows + 1) + "A";
    std::fputs((back_to_top + canvas.ToString(LocaleIsUtf8())).c_str(), stdout);
    show.PrintWeights();
    std::fflush(stdout);
    std::this_thread::sleep_until(due += std::chrono::microseconds(1'000'000 / kFramesPerSecond));
  }
}

void PrintStills(Show& show) {
  Canvas canvas(kColumns, kRows);
  int frame = 0;
  float x = 2 * kColumns / 6.0f;
  for (const int still : {8, 137, kFrames}) {
    for (; frame < still; ++frame) show.Advance();
    show.Draw(canvas, x);
    x += 2 * kColumns / 3.0f;
  }
  show.DrawGround(canvas);
  std::printf("%sWalking, running and waving. In a terminal, it moves.\n",
              canvas.ToString(LocaleIsUtf8()).c_str());
}

int Run() {
  const sinew::packer::RawSource figure = MakeFigure();
  sinew::packer::Diagnostics diagnostics;
  const auto partition = sinew::packer::CompilePartition("figure", figure, {}, diagnostics);
  for (const auto& fault : diagnostics.all()) {
    std::fprintf(stderr, "%s\n", fault.ToString().c_str());
  }
  if (!partition) return 1;

  sinew::TypeRegistry types;
  Check(types.Add(sinew::CoreTypes()));
  sinew::Loader loader(sinew::DefaultAllocator(), types);
  Check(loader.Load(*partition));
  std::printf("Packed %zu joints and %zu clips into %zu bytes. Playing on %s.\n",
              figure.skeleton.joints.size(), figure.animations.size(), partition->size(),
              sinew::SimdTargetName(sinew::ActiveSimdTarget()));

  Show show(loader);
  CanAnimate(kColumns, kRows + 1) ? Animate(show) : PrintStills(show);
  return 0;
}

}  // namespace

}  // namespace demo

int main() { return demo::Run(); }
