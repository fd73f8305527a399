#include "sinew/packer/clips/internal/extract_root.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sinew/base/math/trigonometry.h"
#include "sinew/packer/clips/internal/joint_path.h"
#include "sinew/packer/clips/internal/rig_parts.h"
#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/raw/baked_frames.h"
#include "sinew/packer/raw/can_key.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

constexpr double kWholeTurn = 2 * std::numbers::pi;
// 1 + cos(tilt), at 135 degrees. Nearer to upside down, a wobble would spin the actor.
constexpr double kLeastUprightness = 0.29;
constexpr double kMostShear = 1e-3;
constexpr double kCurveShare = 0.25;  // Of the precision, for lines that stand for a curve.
constexpr Ticks kShortestPiece = kTicksPerSecond / 1000;

// The vector that the matrix's axes take to `v`. Not finite if they are flat.
Double3 Unproject(const DoubleMatrix& m, Double3 v) {
  const auto& [x, y, z] = m.axes;
  return Double3{Dot(v, Cross(y, z)), Dot(v, Cross(z, x)), Dot(v, Cross(x, y))} *
         (1 / Determinant(m));
}

DoubleMatrix WithUnitAxes(DoubleMatrix m) {
  for (Double3& axis : m.axes) axis = Unit(axis);
  return m;
}

double AxisDistance(const DoubleMatrix& a, const DoubleMatrix& b) {
  const DoubleMatrix unit_a = WithUnitAxes(a), unit_b = WithUnitAxes(b);
  double distance = 0;
  for (size_t i = 0; i < 3; ++i) {
    distance = std::max(distance, Length(unit_a.axes[i] - unit_b.axes[i]));
  }
  return distance;
}

struct Sample {
  RootKey root;
  JointPlace before;
  DoubleTransform after;
};

class Extractor {
 public:
  Extractor(const RawAnimation& clip, const Rig& rig, size_t joint, const RootPlan& plan)
      : plan_(plan),
        path_(clip, rig, joint),
        start_(WithUnitAxes(path_.At(0).model())),
        tolerance_(kCurveShare * rig.joints[joint].tolerance) {}

  std::vector<Sample> Run() && {
    samples_.push_back(SampleAt(0, 0));
    for (const Ticks time : path_.Times()) {
      const Ticks gap = time - samples_.back().root.time;
      if (gap > 0) Reach(time, /*is_curve=*/gap > kLongestFrame);
    }
    return std::move(samples_);
  }

 private:
  // The twist about +Y since the start, in the turn nearest to `previous`.
  double YawOf(const DoubleMatrix& model, double previous) const {
    const DoubleMatrix now = WithUnitAxes(model);
    const Double3 x = TransformVector(now, Unproject(start_, {1, 0, 0}));
    const Double3 z = TransformVector(now, Unproject(start_, {0, 0, 1}));
    const double sine = z.x - x.z, cosine = x.x + z.z;
    if (!(std::sqrt(sine * sine + cosine * cosine) >= kLeastUprightness)) return previous;
    const double yaw = Atan2(sine, cosine);
    return yaw + kWholeTurn * std::floor((previous - yaw) / kWholeTurn + 0.5);
  }

  Sample SampleAt(Ticks time, double previous_yaw) {
    const JointPlace place = path_.At(time);
    const DoubleMatrix model = place.model();
    RootKey root = {time, model.origin - Double3{0, start_.origin.y, 0},
                    plan_.yaw ? YawOf(model, previous_yaw) : 0};
    for (size_t axis = 0; axis < 3; ++axis) {
      if (!plan_.axes[axis]) root.position[axis] = 0;
    }

    DoubleTransform after = place.local;
    const Double3 origin = Yawed(model.origin - root.position, -root.yaw);
    after.translation = Unproject(place.parent, origin - place.parent.origin);
    // Seen through a mirrored parent, the turn goes the other way.
    const double half_turn = root.yaw * (Determinant(place.parent) < 0 ? 0.5 : -0.5);
    const Double3 up = Unproject(place.parent, {0, 1, 0});
    after.rotation =
        DoubleQuaternion{up * (Sin(half_turn) / Length(up)), Cos(half_turn)} * after.rotation;
    return {root, place, after};
  }

  // How far straight lines between two samples are from the truth, 1 m from the joint.
  double Stray(const Sample& a, const Sample& b, Ticks time) {
    const Sample truth = SampleAt(time, a.root.yaw);
    const double t =
        static_cast<double>(time - a.root.time) / static_cast<double>(b.root.time - a.root.time);
    const Double3 line = a.after.translation * (1 - t) + b.after.translation * t;
    double stray = RootDistance(truth.root, RootBetween(a.root, b.root, time)) +
                   Length(TransformVector(truth.before.parent, line - truth.after.translation));
    if (plan_.yaw) {
      const DoubleQuaternion arc = ShortArc(a.after.rotation, b.after.rotation, t);
      stray += 2 * Length((Conjugate(arc) * truth.after.rotation).xyz);
    }
    return stray;
  }

  void Reach(Ticks time, bool is_curve) {  // NOLINT(misc-no-recursion)
    const Sample from = samples_.back(), to = SampleAt(time, from.root.yaw);
    const Ticks begin = from.root.time, gap = time - begin;
    const auto strays_at = [&](Ticks offset) {
      return Stray(from, to, begin + offset) > tolerance_;
    };
    if (is_curve && gap > kShortestPiece &&
        (strays_at(gap / 2) || strays_at(gap / 5) || strays_at(gap - gap / 5))) {
      Reach(begin + gap / 2, is_curve);
      Reach(time, is_curve);
    } else {
      samples_.push_back(to);
    }
  }

  static DoubleQuaternion ShortArc(DoubleQuaternion a, DoubleQuaternion b, double t) {
    if (Dot(a, b) < 0) b = b * -1;
    const double angle = Acos(Dot(a, b));
    return Normalize(a * Sin((1 - t) * angle) + b * Sin(t * angle), a);
  }

  const RootPlan& plan_;
  JointPath path_;
  const DoubleMatrix start_;
  const double tolerance_;
  std::vector<Sample> samples_;
};

// Why the ancestors keep the joint from making up for the actor's motion, if they do.
std::string FindObstacle(const Sample& sample) {
  if (!std::isfinite(Length(sample.after.translation))) return "scaled to nothing";
  DoubleMatrix wanted = sample.before.model();
  for (Double3& axis : wanted.axes) axis = Yawed(axis, -sample.root.yaw);
  const double shear = AxisDistance(wanted, sample.before.parent * sample.after);
  return shear > kMostShear ? "scaled unevenly, so a turn would shear it" : "";
}

// How far the extraction moves the joint, or turns a point 1 m from it.
double ChangeIn(const Sample& sample, Property property) {
  if (property == Property::kRotation) return std::abs(sample.root.yaw);
  const Double3 shift = sample.after.translation - sample.before.local.translation;
  return Length(TransformVector(sample.before.parent, shift));
}

void ReplaceTrack(RawAnimation& clip, const std::string& channel, Property property,
                  const std::vector<Sample>& samples) {
  std::vector<TrackKey> keys;
  keys.reserve(samples.size());
  for (const auto& [root, before, after] : samples) {
    keys.push_back({root.time, property == Property::kRotation ? after.rotation
                                                               : KeyValue{after.translation, 0}});
  }
  std::erase_if(clip.tracks, [&](const RawTrack& track) {
    return track.channel == channel && track.property == property;
  });
  clip.tracks.push_back({.channel = channel, .property = property});
  SetKeys(clip.tracks.back(), keys);
}

}  // namespace

RootPath ExtractRoot(RawAnimation& clip, const Rig& rig, const Mention& joint, const RootPlan& plan,
                     ClipErrors& errors) {
  const std::optional<size_t> index = FindJoint(rig, joint, errors);
  if (!index) return {};
  const std::vector<Sample> samples = Extractor(clip, rig, *index, plan).Run();
  const std::string subject = "root motion can't be taken out of " + Quoted(joint.name);

  const auto blocked = std::ranges::find_if(
      samples, [](const Sample& sample) { return !FindObstacle(sample).empty(); });
  if (blocked != samples.end()) {
    errors.Add(joint.place,
               subject + ": at " + InSeconds(blocked->root.time) + " an ancestor is " +
                   FindObstacle(*blocked),
               "Take it from a joint above that ancestor, or remove the scale.");
    return {};
  }
  if (plan.yaw && Determinant(samples[0].before.model()) == 0) {
    errors.Add(joint.place, subject + ": it starts scaled to nothing, and so faces nowhere",
               "Take it from another joint, or leave out 'yaw'.");
    return {};
  }

  const double negligible = 0.01 * rig.joints[*index].tolerance;
  for (const Property property : {Property::kTranslation, Property::kRotation}) {
    const auto changes = [&](const Sample& sample) {
      return ChangeIn(sample, property) > negligible;
    };
    if (std::ranges::none_of(samples, changes)) continue;
    if (CanKey(rig.skeleton.joints[*index].channel, property)) {
      ReplaceTrack(clip, joint.name, property, samples);
    } else {
      errors.Add(joint.place,
                 subject + (property == Property::kRotation ? ", as no channel turns it"
                                                            : ", as no channel moves it"),
                 "Name the joint that the clip moves, or give this one a channel that can.");
    }
  }

  RootPath path(samples.size());
  std::ranges::transform(samples, path.begin(), &Sample::root);
  return path;
}

}  // namespace sinew::packer::internal
