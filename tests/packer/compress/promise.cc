#include "sinew/tests/packer/compress/promise.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <set>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/tests/support/random_skeletons.h"

namespace sinew::testing {
namespace {

using packer::Interpolation;
using packer::Property;
using packer::RawTrack;
using Vector = std::array<double, 4>;
using Affine = std::array<Vector, 4>;  // By columns.

Vector Mix(const Vector& a, double s, const Vector& b, double t) {
  return {a[0] * s + b[0] * t, a[1] * s + b[1] * t, a[2] * s + b[2] * t, a[3] * s + b[3] * t};
}
double Dot(const Vector& a, const Vector& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}
double Norm(const Vector& v) { return std::sqrt(Dot(v, v)); }
Vector Unit(const Vector& v) { return Mix(v, 1 / Norm(v), v, 0); }
Vector Widen(Float4 v) { return {v.x, v.y, v.z, v.w}; }

// As glTF defines it, with key times rounded to ticks.
Vector Evaluate(const RawTrack& track, Ticks time) {
  const bool cubic = track.interpolation == Interpolation::kCubic;
  const auto numbers = [&](size_t key, size_t set = 1) {
    const auto width = static_cast<size_t>(packer::Width(track.property));
    Vector v = {};
    std::copy_n(&track.values[(cubic ? 3 * key + set : key) * width], width, v.begin());
    return v;
  };
  const auto next = static_cast<size_t>(
      std::ranges::upper_bound(track.times, time, {}, SecondsToTicks) - track.times.begin());
  if (next == 0) return numbers(0);
  if (next == track.times.size() || track.interpolation == Interpolation::kStep)
    return numbers(next - 1);

  const Ticks start = SecondsToTicks(track.times[next - 1]),
              length = SecondsToTicks(track.times[next]) - start;
  const double t = static_cast<double>(time - start) / static_cast<double>(length);
  const Vector a = numbers(next - 1), b = numbers(next);
  if (cubic) {
    const double t2 = t * t, t3 = t2 * t;
    return Mix(Mix(a, 2 * t3 - 3 * t2 + 1, b, 3 * t2 - 2 * t3), 1,
               Mix(numbers(next - 1, 2), t3 - 2 * t2 + t, numbers(next, 0), t3 - t2),
               TicksToSeconds(length));
  }
  if (track.property != Property::kRotation) return Mix(a, 1 - t, b, t);
  const double cosine = Dot(Unit(a), Unit(b)),
               angle = std::max(std::acos(std::min(std::abs(cosine), 1.0)), 1e-9);
  return Mix(Unit(a), std::sin((1 - t) * angle), Unit(b),
             std::copysign(std::sin(t * angle), cosine));
}

// By Property.
using Local = std::array<Vector, 4>;

Local LocalOf(const Transform& t, float value = 0) {
  return {Widen(ToFloat4(t.translation, 0)), Widen(ToFloat4(t.rotation)),
          Widen(ToFloat4(t.scale, 0)), Vector{value}};
}

Affine ToAffine(const Local& local) {
  const auto [x, y, z, w] = Unit(local[1]);
  Affine m = {{{w * w + x * x - y * y - z * z, 2 * (x * y + w * z), 2 * (x * z - w * y)},
               {2 * (x * y - w * z), w * w - x * x + y * y - z * z, 2 * (y * z + w * x)},
               {2 * (x * z + w * y), 2 * (y * z - w * x), w * w - x * x - y * y + z * z},
               {local[0][0], local[0][1], local[0][2], 1}}};
  for (size_t axis = 0; axis < 3; ++axis) m[axis] = Mix(m[axis], local[2][axis], {}, 0);
  return m;
}

Affine Times(const Affine& a, Affine b) {
  for (Vector& c : b) c = Mix(Mix(a[0], c[0], a[1], c[1]), 1, Mix(a[2], c[2], a[3], c[3]), 1);
  return b;
}

// A value is a point on the X axis, with no axes of its own.
Affine Place(const Local& local, ChannelType type) {
  return IsValue(type) ? Affine{{{}, {}, {}, local[3]}} : ToAffine(local);
}

class Checker {
 public:
  Checker(const packer::RawSkeleton& raw, const packer::RawAnimation& animation,
          const packer::Precision& precision, const std::vector<uint8_t>& clip)
      : raw_(raw), animation_(animation), skeleton_(CompileAndLoad(raw)), clip_(clip) {
    const auto add = [&](const std::string& name, double tolerance, const Local& rest) {
      const auto setting = [&](const auto& map, double usual) {
        return map.contains(name) ? map.at(name) : usual;
      };
      index_[name] = subjects_.size();
      subjects_.push_back({name, setting(precision.joint_distance, tolerance),
                           setting(precision.joint_reach, 0.03)});
      rest_.push_back(rest);
    };
    for (const auto& joint : raw.joints) add(joint.name, precision.distance, LocalOf(joint.rest));
    for (const auto& extra : raw.extra_channels) {
      add(extra.name, IsValue(extra.type) ? precision.value : precision.distance,
          LocalOf(extra.rest, extra.rest_value));
    }
    std::set<Ticks> keys = {0};
    for (const RawTrack& track : animation.tracks) {
      for (const double seconds : track.times) keys.insert(SecondsToTicks(seconds));
    }
    keys_.assign(keys.begin(), keys.end());
  }

  Excess Run(int probes) {
    for (size_t key = 0; key < keys_.size(); ++key) {
      for (const Ticks time : Moments(key, 8)) NoteAxes(Source(time));
    }
    for (size_t key = 0; key < keys_.size(); ++key) {
      const std::vector<double> allowed = AllowedAfter(key);
      for (const Ticks time : Moments(key, probes)) {
        const std::vector<double> errors = Distances(Source(time), Played(time));
        for (size_t i = 0; i < errors.size(); ++i) {
          const double ratio =
              errors[i] / (time == keys_[key] ? subjects_[i].tolerance : allowed[i]);
          if (ratio <= worst_.ratio || std::isnan(worst_.ratio)) continue;
          worst_ = {ratio,
                    subjects_[i].name + " at " + std::to_string(TicksToSeconds(time)) + " s"};
        }
      }
    }
    return worst_;
  }

 private:
  struct Subject {
    std::string name;
    double tolerance, reach;
    Vector longest_axes = {};
  };

  // The key, and moments from there to the tick before the next.
  std::vector<Ticks> Moments(size_t key, int probes) const {
    std::vector<Ticks> times = {keys_[key]};
    for (int i = 1; i <= probes && key + 1 < keys_.size(); ++i) {
      times.push_back(keys_[key] + (keys_[key + 1] - 1 - keys_[key]) * i / probes);
    }
    return times;
  }

  bool IsBaked(size_t key) const {
    return key + 1 < keys_.size() && TicksToSeconds(keys_[key + 1] - keys_[key]) < 1 / 23.9;
  }

  // A jump is no motion, so it earns no allowance.
  std::vector<double> AllowedAfter(size_t key) const {
    std::vector<double> allowed;
    allowed.reserve(subjects_.size());
    for (const Subject& subject : subjects_)
      allowed.push_back(subject.tolerance * (IsBaked(key) ? 2 : 1));
    for (const size_t near : {key - 1, key, key + 1}) {
      if (!IsBaked(key) || near >= keys_.size() || !IsBaked(near)) continue;
      const std::vector<double> motion =
          Distances(Source(keys_[near]), Source(keys_[near + 1] - 1));
      for (size_t i = 0; i < motion.size(); ++i) {
        allowed[i] = std::max(allowed[i], 2 * subjects_[i].tolerance + motion[i] / 8);
      }
    }
    return allowed;
  }

  void NoteAxes(const std::vector<Affine>& model) {
    for (size_t i = 0; i < model.size(); ++i) {
      Vector& longest = subjects_[i].longest_axes;
      for (size_t axis = 0; axis < 3; ++axis)
        longest[axis] = std::max(longest[axis], Norm(model[i][axis]));
    }
  }

  std::vector<double> Distances(const std::vector<Affine>& a, const std::vector<Affine>& b) const {
    std::vector<double> distances;
    for (size_t i = 0; i < a.size(); ++i) {
      const Vector shift = Mix(a[i][3], 1, b[i][3], -1);
      double distance = Norm(shift);
      for (size_t axis = 0; axis < 3; ++axis) {
        if (subjects_[i].longest_axes[axis] == 0) continue;
        const double out = subjects_[i].reach / subjects_[i].longest_axes[axis];
        for (const double way : {out, -out}) {
          distance =
              std::max(Norm(Mix(shift, 1, Mix(a[i][axis], 1, b[i][axis], -1), way)), distance);
        }
      }
      distances.push_back(distance);
    }
    return distances;
  }

  std::vector<Affine> Source(Ticks time) const {
    std::vector<Local> locals = rest_;
    for (const RawTrack& track : animation_.tracks) {
      locals[index_.at(track.channel)][static_cast<size_t>(track.property)] = Evaluate(track, time);
    }
    std::vector<Affine> model;
    for (const auto& joint : raw_.joints) {
      const Affine local = ToAffine(locals[model.size()]);
      model.push_back(joint.parent < 0 ? local : Times(model[joint.parent], local));
    }
    for (const auto& extra : raw_.extra_channels)
      model.push_back(Place(locals[model.size()], extra.type));
    return model;
  }

  std::vector<Affine> Played(Ticks time) const {
    OwnedPose pose(skeleton_->pose_shape());
    std::vector<Matrix> matrices(raw_.joints.size());
    if (!SampleJob{clip_.get(), time, skeleton_->rest_pose(), pose.view()}.Run().ok() ||
        !LocalToModelJob{.skeleton = skeleton_.get(), .pose = pose.view(), .output = matrices}
             .Run()
             .ok()) {
      std::abort();
    }
    std::vector<Affine> model;
    model.reserve(matrices.size());
    for (const auto& [c] : matrices)
      model.push_back({Widen(c[0]), Widen(c[1]), Widen(c[2]), Widen(c[3])});
    for (const auto& extra : raw_.extra_channels) {
      const int channel = skeleton_->channels().Find(HashName(extra.name.c_str()));
      model.push_back(Place(
          LocalOf(pose.view().GetTransform(channel), pose.view().GetValue(channel)), extra.type));
    }
    return model;
  }

  const packer::RawSkeleton& raw_;
  const packer::RawAnimation& animation_;
  const packer::LoadedAsset<Skeleton> skeleton_;
  const packer::LoadedAsset<Animation> clip_;
  std::map<std::string, size_t> index_;
  std::vector<Subject> subjects_;  // The joints, then the other channels.
  std::vector<Local> rest_;
  std::vector<Ticks> keys_;
  Excess worst_;
};

}  // namespace

Excess CheckPromise(const packer::RawSkeleton& skeleton, const packer::RawAnimation& animation,
                    const packer::Precision& precision, const std::vector<uint8_t>& clip,
                    int probes) {
  return Checker(skeleton, animation, precision, clip).Run(probes);
}

}  // namespace sinew::testing
