#include "sinew/tests/packer/compress/promise.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <set>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/tests/support/exact_source.h"
#include "sinew/tests/support/random_skeletons.h"
#include "sinew/tests/support/worst.h"

namespace sinew::testing {
namespace {

using namespace exact;  // NOLINT(google-build-using-namespace)
using packer::RawTrack;

class Checker {
 public:
  Checker(const packer::RawSkeleton& raw, const packer::RawAnimation& animation,
          const packer::Precision& precision, const std::vector<uint8_t>& clip)
      : raw_(raw), source_(raw, animation), skeleton_(CompileAndLoad(raw)), clip_(clip) {
    const auto add = [&](const std::string& name, double tolerance) {
      const auto setting = [&](const auto& map, double usual) {
        return map.contains(name) ? map.at(name) : usual;
      };
      subjects_.push_back({name, setting(precision.joint_distance, tolerance),
                           setting(precision.joint_reach, 0.03)});
    };
    for (const auto& joint : raw.joints) add(joint.name, precision.distance);
    for (const auto& extra : raw.extra_channels) {
      add(extra.name, IsValue(extra.type) ? precision.value : precision.distance);
    }
    std::set<Ticks> keys = {0};
    for (const RawTrack& track : animation.tracks) {
      for (const double seconds : track.times) keys.insert(SecondsToTicks(seconds));
    }
    keys_.assign(keys.begin(), keys.end());
  }

  Excess Run(int probes) {
    for (size_t key = 0; key < keys_.size(); ++key) {
      for (const Ticks time : Moments(key, 8)) NoteAxes(source_.At(time));
    }
    for (size_t key = 0; key < keys_.size(); ++key) {
      const std::vector<double> allowed = AllowedAfter(key);
      for (const Ticks time : Moments(key, probes)) {
        const std::vector<double> errors = Distances(source_.At(time), Played(time));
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
          Distances(source_.At(keys_[near]), source_.At(keys_[near + 1] - 1));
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
          distance = Worst(distance, Norm(Mix(shift, 1, Mix(a[i][axis], 1, b[i][axis], -1), way)));
        }
      }
      distances.push_back(distance);
    }
    return distances;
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
  const Source source_;
  const packer::LoadedAsset<Skeleton> skeleton_;
  const packer::LoadedAsset<Animation> clip_;
  std::vector<Subject> subjects_;  // The joints, then the other channels.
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
