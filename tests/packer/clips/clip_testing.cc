#include "sinew/tests/packer/clips/clip_testing.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <random>
#include <stdexcept>
#include <utility>

#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/play_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/packer/compile_partition.h"
#include "sinew/tests/support/contains.h"
#include "sinew/tests/support/messages.h"
#include "sinew/tests/support/random_poses.h"
#include "sinew/tests/support/statuses.h"
#include "sinew/tests/support/worst.h"

namespace sinew::testing {
namespace {

using exact::Mix;
using exact::Norm;
using packer::Interpolation;
using packer::Property;

// Empty if it is refused.
std::vector<uint8_t> Compile(const RawSource& source, const std::string& assets,
                             std::string& messages) {
  packer::Diagnostics diagnostics;
  const auto bytes =
      CompilePartition("x", source, {.project = R"({"assets": {)" + assets + "}}"}, diagnostics);
  messages = Messages(diagnostics);
  return bytes.value_or(std::vector<uint8_t>());
}

}  // namespace

packer::RawTrack Baked(const std::string& channel, Property property, double seconds,
                       const std::function<Vector(double)>& value_at) {
  packer::RawTrack track = {.channel = channel, .property = property};
  for (int frame = 0; frame <= std::lround(seconds * 30); ++frame) {
    const Vector value = value_at(track.times.emplace_back(frame / 30.0));
    for (int i = 0; i < Width(property); ++i) track.values.push_back(static_cast<float>(value[i]));
  }
  return track;
}

RawSource Dancer() {
  constexpr float kHalf = 0.70710678f;
  const auto rest = [](Float3 translation, Quaternion rotation = {}, float scale = 1) {
    Transform transform;
    transform.translation = translation;
    transform.rotation = rotation;
    transform.scale = {scale, scale, scale};
    return transform;
  };
  RawSource source;
  // The root's +Z is up, and its +Y is back.
  source.skeleton.joints = {{"root", -1, rest({}, {-kHalf, 0, 0, kHalf}, 0.5f)},
                            {"hips", 0, rest({0, 0, 2})},
                            {"spine", 1, rest({0, 0, 0.5f})},
                            {"head", 2, rest({0, 0, 0.6f})},
                            {"arm.l", 2, rest({0.4f, 0, 0.4f})},
                            {"hand.l", 4, rest({1, 0, 0})},
                            {"arm.r", 2, rest({-0.4f, 0, 0.4f}, {0, 0, kHalf, kHalf})},
                            {"hand.r", 6, rest({0, 1, 0})}};
  source.skeleton.extra_channels = {{"blink.l", ChannelType::kWeight},
                                    {"blink.r", ChannelType::kWeight},
                                    {"prop", ChannelType::kTranslation}};
  const auto circle = [](double t) {
    return Vector{2 * (3 - 2 * std::cos(0.8 * t)), -2 * (3 + 2 * std::sin(0.8 * t)),
                  2 * (1 + 0.1 * t)};
  };
  // A turn about up, after a nod.
  const auto facing = [](double t) {
    const double turn = 0.4 * t, nod = 0.1 * std::sin(3 * t);
    return Vector{std::cos(turn) * std::sin(nod), std::sin(turn) * std::sin(nod),
                  std::sin(turn) * std::cos(nod), std::cos(turn) * std::cos(nod)};
  };
  source.animations = {
      {"take",
       {Baked("hips", Property::kTranslation, 2, circle),
        Baked("hips", Property::kRotation, 2, facing),
        {"spine",
         Property::kRotation,
         Interpolation::kLinear,
         {0, 2},
         {0, 0, 0, 1, 0.1f, 0.2f, 0.3f, 1}},
        {"arm.l", Property::kRotation, Interpolation::kCubic, {0, 2}, {0, 0,    0,    0,     0,
                                                                       0, 0,    1,    0.5f,  0.3f,
                                                                       0, 0,    0,    -0.4f, 0.2f,
                                                                       0, 0.2f, 0.3f, 0.1f,  1,
                                                                       0, 0,    0,    0}},
        {"arm.r", Property::kScale, Interpolation::kLinear, {0, 2}, {1, 1, 1, 1, 1.5f, 1}},
        {"hand.r",
         Property::kTranslation,
         Interpolation::kStep,
         {0, 0.75, 1.5},
         {0, 1, 0, 0.2f, 1, 0.1f, 0, 1, 0}},
        {"prop", Property::kTranslation, Interpolation::kLinear, {0, 2}, {0, 0, 0, 1, 2, 3}},
        {"blink.l", Property::kValue, Interpolation::kLinear, {0, 2}, {0, 1}}}}};
  return source;
}

Stand Stand::Then(const Stand& motion) const {
  const double s = std::sin(yaw), c = std::cos(yaw);
  return {x + c * motion.x + s * motion.z, y + motion.y, z + c * motion.z - s * motion.x,
          yaw + motion.yaw};
}

Affine Stand::matrix() const {
  const double s = std::sin(yaw), c = std::cos(yaw);
  return {{{c, 0, -s}, {0, 1, 0}, {s, 0, c}, {x, y, z, 1}}};
}

double Gap(const Stand& a, const Stand& b) {
  return Norm({a.x - b.x, a.y - b.y, a.z - b.z}) + std::abs(a.yaw - b.yaw);
}

Stand MotionOf(const Animation& clip, Ticks from, Ticks step) {
  Playhead playhead = {from};
  PlayResult result;
  Must(PlayJob{.animation = &clip, .step = step, .playhead = &playhead, .result = &result}.Run());
  const auto& [translation, yaw] = result.root_motion;
  return {translation.x, translation.y, translation.z, yaw};
}

double Twist(const Affine& from, const Affine& to) {
  double sine = 0, cosine = 0;
  for (size_t axis = 0; axis < 3; ++axis) {
    const Vector &a = from[axis], &b = to[axis];
    sine += b[0] * a[2] - b[2] * a[0];
    cosine += b[0] * a[0] + b[2] * a[2];
  }
  return std::atan2(sine, cosine);
}

double Gap(const Affine& a, const Affine& b) {
  const Vector shift = Mix(a[3], 1, b[3], -1);
  double gap = Norm(shift);
  for (size_t axis = 0; axis < 3; ++axis) {
    // No source here stretches an axis beyond 1 m of model space.
    gap = Worst(gap, Norm(Mix(shift, 1, Mix(a[axis], 1, b[axis], -1), 0.03)));
  }
  return gap;
}

Packed::Packed(RawSource source, const std::string& assets) : raw_(std::move(source)) {
  std::string messages;
  bytes_ = Compile(raw_, assets, messages);
  if (!messages.empty()) throw std::runtime_error(messages);
  Must(types_.Add(CoreTypes()));
  Must(loader_.Load(bytes_));
}

const void* Packed::Found(const void* asset, const std::string& path) {
  if (asset == nullptr) throw std::runtime_error("there is no " + path);
  return asset;
}

exact::Source Packed::Take(const std::string& name) const {
  const auto take = std::ranges::find(raw_.animations, name, &packer::RawAnimation::name);
  if (take == raw_.animations.end()) throw std::runtime_error("there is no take " + name);
  return {raw_.skeleton, *take};
}

Model Packed::Sample(const std::string& path, double seconds) const {
  OwnedPose pose(skeleton().pose_shape());
  Must(SampleJob{&Clip(path), SecondsToTicks(seconds), skeleton().rest_pose(), pose.view()}.Run());
  return ModelOf(pose.view());
}

Model Packed::Add(const std::string& path, double seconds, const std::string& base,
                  double base_seconds) const {
  const ConstPose rest = skeleton().rest_pose();
  OwnedPose under(rest.shape()), delta(rest.shape()), sum(rest.shape());
  if (!base.empty()) {
    Must(SampleJob{&Clip(base), SecondsToTicks(base_seconds), rest, under.view()}.Run());
  }
  Must(SampleJob{&Clip(path), SecondsToTicks(seconds), rest, delta.view()}.Run());
  const BlendLayer layers[] = {{base.empty() ? rest : ConstPose(under.view())}};
  const BlendLayer additive[] = {{delta.view()}};
  Must(BlendJob{.layers = layers, .additive_layers = additive, .rest = rest, .output = sum.view()}
           .Run());
  return ModelOf(sum.view());
}

Model Packed::ModelOf(ConstPose pose) const {
  std::vector<Matrix> matrices(raw_.skeleton.joints.size());
  Must(LocalToModelJob{.skeleton = &skeleton(), .pose = pose, .output = matrices}.Run());
  Model model;
  model.reserve(matrices.size());
  for (const auto& [c] : matrices) {
    model.push_back(
        {exact::Widen(c[0]), exact::Widen(c[1]), exact::Widen(c[2]), exact::Widen(c[3])});
  }
  for (const packer::RawChannel& extra : raw_.skeleton.extra_channels) {
    const int channel = skeleton().channels().Find(HashName(extra.name));
    model.push_back(exact::Place(exact::LocalOf(pose.GetTransform(channel), pose.GetValue(channel)),
                                 extra.type));
  }
  return model;
}

double Packed::Gap(const Model& a, const Model& b) const {
  double gap = 0;
  for (size_t j = 0; j < raw_.skeleton.joints.size(); ++j) {
    gap = Worst(gap, testing::Gap(a[j], b[j]));
  }
  return gap;
}

void Packed::ExpectMovesAsItsTake(const std::string& path, const std::string& take,
                                  const std::string& joint, double from, double frame) const {
  SCOPED_TRACE(path);
  const exact::Source source = Take(take);
  const size_t root = source.IndexOf(joint);
  const Affine facing = source.At(0)[root];
  const auto stand_at = [&](double seconds) {
    const Affine at = source.At(SecondsToTicks(seconds))[root];
    return Stand{at[3][0], 0, at[3][2], Twist(facing, at)};
  };
  const Animation& clip = Clip(path);
  const double duration = TicksToSeconds(clip.duration());
  Stand end = stand_at(from).Then(MotionOf(clip));
  end.yaw -= 2 * kPi * std::round((end.yaw - stand_at(from + duration).yaw) / (2 * kPi));
  EXPECT_LE(testing::Gap(end, stand_at(from + duration)), 2e-6);

  double in_the_world = 0, in_the_pose = 0;
  for (int i = 0; i * frame < duration; ++i) {
    const double seconds = i * frame;
    const Model pose = Sample(path, seconds), truth = source.At(SecondsToTicks(from + seconds));
    const Affine actor = stand_at(from).Then(MotionOf(clip, 0, SecondsToTicks(seconds))).matrix();
    std::vector<bool> is_carried(raw_.skeleton.joints.size());
    for (size_t j = root; j < is_carried.size(); ++j) {
      const int parent = raw_.skeleton.joints[j].parent;
      is_carried[j] = j == root || (parent >= 0 && is_carried[parent]);
      if (!is_carried[j]) continue;
      in_the_world = Worst(in_the_world, testing::Gap(exact::Times(actor, pose[j]), truth[j]));
    }
    in_the_pose = Worst(in_the_pose, std::hypot(pose[root][3][0], pose[root][3][2]),
                        0.03 * std::abs(Twist(facing, pose[root])));
  }
  EXPECT_LE(in_the_world, 1.5 * kPrecision);  // The path has half as much again.
  EXPECT_LE(in_the_pose, kPrecision);
}

void ExpectSplitsAddUp(const Animation& clip) {
  std::mt19937_64 random(1);
  const auto below = [&](Ticks limit) { return static_cast<Ticks>(random() % limit); };
  for (int trial = 0; trial < 50; ++trial) {
    const Ticks from = below(6 * clip.duration()) - 3 * clip.duration();
    const Ticks length = 1 + below(4 * clip.duration()), way = trial % 2 == 0 ? 1 : -1;
    const Ticks longest = 2 + length / (1 + below(300));
    Stand sum;
    double metres = 0;
    for (Ticks done = 0; done < length;) {
      const Ticks step = std::min(below(longest), length - done);
      // A clamped playhead stops at an end, and doesn't run on beyond it.
      const Ticks start =
          clip.wrap() == Wrap::kClamp ? std::clamp<Ticks>(from, 0, clip.duration()) : from;
      const Stand piece = MotionOf(clip, start + way * done, way * step);
      sum = sum.Then(piece);
      metres += Gap(piece, Stand());
      done += step;
    }
    ASSERT_LE(Gap(sum, MotionOf(clip, from, way * length)), 1e-4 * metres) << "trial " << trial;
  }
}

::testing::AssertionResult Refuses(const RawSource& source, const std::string& assets,
                                   const std::string& message) {
  std::string messages;
  if (Compile(source, assets, messages).empty()) return Contains(messages, message);
  return ::testing::AssertionFailure() << "it was accepted";
}

}  // namespace sinew::testing
