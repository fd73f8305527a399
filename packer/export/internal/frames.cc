#include "sinew/packer/export/internal/frames.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "sinew/animation/internal/clip_format.h"
#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/base/math/matrix.h"

namespace sinew::packer::exporting {
namespace {

constexpr float kMarkerDistance = 0.03f;  // Where compression measures its error.
constexpr double kLeastNoise = 1e-6;
constexpr float kValueNoise = 0.002f;  // Twice the default precision.

std::vector<Ticks> FrameTimes(const Animation& clip) {
  const auto& tables = sinew::internal::ClipTables::Of(clip);
  const uint32_t last_mark = tables.header.mark_count - 1;
  std::vector<Ticks> times = {0};
  times.reserve(tables.mark_frames[last_mark] + 1);
  for (uint32_t mark = 0; mark < last_mark; ++mark) {
    const Ticks start = tables.mark_times[mark], length = tables.mark_times[mark + 1] - start;
    const Ticks count = tables.mark_frames[mark + 1] - tables.mark_frames[mark];
    for (Ticks i = 1; i <= count; ++i) {
      times.push_back(start + length / count * i + length % count * i / count);
    }
  }
  return times;
}

struct Moment {
  std::vector<Matrix> model;
  std::vector<float> values;
};

Status Capture(const Skeleton& skeleton, Player& player, Ticks time, Moment& moment) {
  SINEW_RETURN_IF_ERROR(player.Seek(time));
  const PoseShape& shape = skeleton.pose_shape();
  moment.values.resize(shape.value_count);
  int channel = shape.transform_count;
  for (float& value : moment.values) value = player.pose().GetValue(channel++);
  moment.model.resize(static_cast<size_t>(skeleton.joint_count()));
  return LocalToModelJob{.skeleton = &skeleton, .pose = player.pose(), .output = moment.model}
      .Run();
}

bool Holds(const Moment& from, const Moment& to, double noise) {
  const auto joint_holds = [noise](const Matrix& a, const Matrix& b) {
    for (size_t axis = 0; axis < 3; ++axis) {
      const float scale = std::max(Length(Xyz(a.columns[axis])), 1.f);
      const Float3 turn = Xyz(a.columns[axis] - b.columns[axis]) * (kMarkerDistance / scale);
      if (Length(turn) > noise) return false;
    }
    return Length(Translation(a) - Translation(b)) <= noise;
  };
  return std::ranges::equal(from.model, to.model, joint_holds) &&
         std::ranges::equal(from.values, to.values,
                            [](float a, float b) { return Abs(a - b) <= kValueNoise; });
}

}  // namespace

Player::Player(const Skeleton& skeleton, const Animation& clip)
    : skeleton_(skeleton),
      clip_(clip),
      memory_(std::max<size_t>(skeleton.pose_shape().storage_size(), 1)),
      delta_memory_(memory_) {}

Status Player::Seek(Ticks time) {
  const Pose output(skeleton_.pose_shape(), memory_), delta(skeleton_.pose_shape(), delta_memory_);
  const SampleJob sample = {.animation = &clip_,
                            .time = time,
                            .rest = skeleton_.rest_pose(),
                            .output = clip_.is_additive() ? delta : output};
  SINEW_RETURN_IF_ERROR(sample.Run());
  if (!clip_.is_additive()) return {};
  const BlendLayer layer[] = {{.pose = delta}};
  return BlendJob{.additive_layers = layer, .rest = skeleton_.rest_pose(), .output = output}.Run();
}

Status FindFrames(const Skeleton& skeleton, const Animation& clip, double error, Frames* frames) {
  *frames = {FrameTimes(clip)};
  const std::vector<Ticks>& times = frames->times;
  const auto is_jump = [](Ticks before, Ticks after) { return after - before == 1; };
  if (std::ranges::adjacent_find(times, is_jump) == times.end()) return {};

  // Compression rounds the two ends of a hold each in its own way.
  const double noise = 2 * error + kLeastNoise;
  Player player(skeleton, clip);
  Moment held, now;
  std::vector<Ticks> starts;
  for (size_t i = 0; i < times.size(); ++i) {
    const bool starts_a_hold = i == 0 || is_jump(times[i - 1], times[i]);
    SINEW_RETURN_IF_ERROR(Capture(skeleton, player, times[i], starts_a_hold ? held : now));
    if (!starts_a_hold && !Holds(held, now, noise)) return {};
    if (starts_a_hold || i + 1 == times.size()) starts.push_back(times[i]);
  }
  *frames = {std::move(starts), true};
  return {};
}

}  // namespace sinew::packer::exporting
