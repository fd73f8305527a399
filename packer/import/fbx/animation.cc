#include "sinew/packer/import/fbx/animation.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "sinew/packer/import/fbx/bake.h"
#include "sinew/packer/import/fbx/node_transform.h"
#include "sinew/packer/raw/clip_names.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

// How far a track may stray from the curves. These are well below what compression may add.
constexpr double kMetres = 1e-6;
constexpr double kHalfRadians = 1e-6;
constexpr double kScale = 1e-6;  // Of the rest scale.
constexpr double kValue = 1e-5;

Sample PartOf(const DoubleTransform& transform, Property part) {
  if (part == Property::kRotation) return transform.rotation;
  return {part == Property::kScale ? transform.scale : transform.translation, 0};
}

double Largest(Float3 v) { return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)}); }

// Whether the track is one key with the joint's rest value.
bool Rests(const RawTrack& track, const Transform& rest) {
  if (track.times.size() > 1) return false;
  const std::vector<float>& key = track.values;
  const Double3 xyz = {key[0], key[1], key[2]};
  if (track.property == Property::kRotation) {
    return Length((Conjugate(Widen(rest.rotation)) * DoubleQuaternion{xyz, key[3]}).xyz) < 1e-6;
  }
  const Double3 wanted = Widen(track.property == Property::kScale ? rest.scale : rest.translation);
  return Length(xyz - wanted) <= 1e-6 * Length(wanted);
}

// A plain pose has one layer on each of its three properties.
uint64_t WorkOfLayers(size_t layers) { return std::max<uint64_t>(layers / 3, 1); }

// A joint through the take.
struct Motion {
  NodeTransform transform;
  uint64_t work = 1;      // Of finding its own pose, as in Signal.
  double rest_scale = 1;  // In model space.
  // What changes the joint's heritage. If nothing does, it is `heritage` all along.
  CurveList heritage_curves;
  Heritage heritage;
  bool follows_parent = false;  // Whether the parent's heritage matters to it.
  bool loses_shear = false;     // At any time.
};

class TakeBaker {
 public:
  TakeBaker(const Take& take, const Skeleton& skeleton, const Space& space, Ledger& ledger)
      : take_(take), skeleton_(skeleton), space_(space), ledger_(ledger) {}

  std::vector<RawTrack> Run() {
    ledger_.Spend(take_.stack->record,
                  skeleton_.sources.size() + skeleton_.raw.extra_channels.size(), sizeof(Sample));
    motions_.reserve(skeleton_.sources.size());
    for (size_t joint = 0; joint < skeleton_.sources.size(); ++joint) {
      BakeJoint(joint);
      BakeShapes(skeleton_.sources[joint]);
      WarnOfVisibility(joint);
    }
    for (const UserChannel& user : skeleton_.user_channels) {
      BakeValue(user.channel, take_.Find(*user.node, user.property),
                [&](Double3 value) { return value[user.component]; });
    }
    misfits_.Report(take_.stack->record, "in the take " + Quoted(take_.stack->name), ledger_);
    return std::move(tracks_);
  }

 private:
  const Motion* ParentOf(size_t joint) const {
    const int parent = skeleton_.raw.joints[joint].parent;
    return parent < 0 ? nullptr : &motions_[static_cast<size_t>(parent)];
  }

  // The ancestors whose heritage reaches the joint and changes, from the top down.
  struct Lineage {
    Heritage At(Tick time) const {
      Heritage heritage = top;
      for (const Motion* const motion : changing) {
        heritage = motion->transform.HeritageAt(time, heritage);
      }
      return heritage;
    }

    Heritage top;  // What the first of them is handed.
    std::vector<const Motion*> changing;
  };

  Lineage LineageOf(size_t joint) const {
    Lineage lineage;
    while (motions_[joint].follows_parent) {
      joint = static_cast<size_t>(skeleton_.raw.joints[joint].parent);
      if (motions_[joint].heritage_curves.empty()) {
        lineage.top = motions_[joint].heritage;
        break;
      }
      lineage.changing.push_back(&motions_[joint]);
    }
    std::reverse(lineage.changing.begin(), lineage.changing.end());
    return lineage;
  }

  size_t CountLayers(const Object& node) const {
    size_t layers = 0;
    for (const char* const property : {"Lcl Translation", "Lcl Rotation", "Lcl Scaling"}) {
      const auto found = take_.contributions.find({node.index, property});
      if (found != take_.contributions.end()) layers += found->second.size();
    }
    return layers;
  }

  double Tolerance(size_t joint, Property part) const {
    constexpr double kSmallest = 1e-3;  // A joint that is hidden at rest needs no endless detail.
    if (part == Property::kRotation) return kHalfRadians;
    if (part == Property::kScale) {
      return kScale * std::max(Largest(skeleton_.raw.joints[joint].rest.scale), kSmallest);
    }
    const Motion* const parent = ParentOf(joint);
    return kMetres / std::clamp(parent ? parent->rest_scale : 1, 1.0, 1 / kSmallest);
  }

  void BakeJoint(size_t joint) {
    const RawJoint& raw = skeleton_.raw.joints[joint];
    const Object& node = *skeleton_.sources[joint].node;
    Motion& motion =
        motions_.emplace_back(Motion{NodeTransform(node, take_), WorkOfLayers(CountLayers(node))});
    const Motion* const parent = ParentOf(joint);
    motion.rest_scale = Largest(raw.rest.scale) * (parent ? parent->rest_scale : 1);
    motion.follows_parent = parent && (motion.transform.compensates() || parent->loses_shear);
    const CurveList inherited = motion.follows_parent ? parent->heritage_curves : CurveList();
    const Lineage lineage = LineageOf(joint);
    ledger_.Spend(node.record, inherited.size() + lineage.changing.size(), sizeof(Link));

    uint64_t work_of_lineage = 0;
    for (const Motion* const ancestor : lineage.changing) work_of_lineage += ancestor->work;

    double misfit = 0;
    const auto pose_at = [&](Tick time) {
      const NodePose pose = motion.transform.At(time, lineage.At(time));
      motion.loses_shear |= pose.heritage.has_lost_shear;
      misfit = std::max(misfit, pose.misfit);
      return pose;
    };
    motion.heritage = pose_at(take_.start).heritage;

    // Rotation comes first, as it finds out whether there is shear. If so, it changes the scale.
    for (const Property part : {Property::kRotation, Property::kScale, Property::kTranslation}) {
      if (!raw.channel) break;
      Signal signal = {.channel = raw.name,
                       .property = part,
                       .tolerance = Tolerance(joint, part),
                       .work = motion.work + work_of_lineage / 4};
      signal.at = [&](Tick time) {
        return PartOf(space_.Convert(pose_at(time).local, parent == nullptr), part);
      };
      if (part != Property::kTranslation || (parent && parent->loses_shear)) {
        signal.curves = inherited;
      }
      motion.transform.AddMovingCurves(part, signal.curves);
      if (part == Property::kScale && motion.loses_shear) {
        motion.transform.AddMovingCurves(Property::kRotation, signal.curves);
      }
      RawTrack track = Bake(signal, take_, ledger_);
      if (part == Property::kRotation) WarnOfQuaternionCurves(node, track);
      if (motion.transform.IsKeyed(part) || !Rests(track, raw.rest)) {
        tracks_.push_back(std::move(track));
      }
    }

    motion.heritage_curves = inherited;
    motion.transform.AddMovingCurves(Property::kScale, motion.heritage_curves);
    if (motion.loses_shear) {
      motion.transform.AddMovingCurves(Property::kRotation, motion.heritage_curves);
    }
    misfits_.Add(raw.name, misfit);
  }

  void BakeShapes(const JointSource& source) {
    size_t channel = source.first_shape_channel;
    for (const BlendShape& shape : source.shapes) {
      BakeValue(channel++, take_.Find(*shape.owner, shape.slider, {shape.rest_percent}),
                [&](Double3 percent) { return shape.Weight(percent.x); });
    }
  }

  template <typename ToValue>
  void BakeValue(size_t channel, const AnimatedProperty& property, ToValue to_value) {
    if (!property.IsKeyed() && Equal(property.At(0), property.rest)) return;
    Signal signal = {.channel = skeleton_.raw.extra_channels[channel].name,
                     .at = [&](Tick time) { return Sample{{to_value(property.At(time))}, 0}; },
                     .tolerance = kValue,
                     .work = WorkOfLayers(property.layers.size())};
    property.AddMovingCurves(signal.curves);
    tracks_.push_back(Bake(signal, take_, ledger_));
  }

  void WarnOfQuaternionCurves(const Object& node, const RawTrack& rotation) {
    if (rotation.interpolation != Interpolation::kCubic) return;
    if (!node.properties.Flag("QuaternionInterpolate")) return;
    ledger_.WarnOfFirst(
        node.record, node.name, "Euler curves are followed in place of quaternion interpolation",
        "Bake the animation, or resample quaternions as Euler curves, when exporting.");
  }

  void WarnOfVisibility(size_t joint) {
    const Object& node = *skeleton_.sources[joint].node;
    if (!take_.contributions.contains({node.index, "Visibility"})) return;
    CurveList curves;
    take_.Find(node, "Visibility").AddMovingCurves(curves);
    if (curves.empty()) return;
    ledger_.WarnOfFirst(
        node.record, node.name, "animated visibility is left out",
        "Key a property of your own, which becomes a channel that the game can read.");
  }

  const Take& take_;
  const Skeleton& skeleton_;
  const Space& space_;
  Ledger& ledger_;
  std::vector<Motion> motions_;
  std::vector<RawTrack> tracks_;
  Misfits misfits_;
};

}  // namespace

std::vector<RawAnimation> BakeTakes(const std::vector<Take>& takes, const Skeleton& skeleton,
                                    const Space& space, Ledger& ledger) {
  std::vector<RawAnimation> clips;
  for (size_t index = 0; index < takes.size(); ++index) {
    const Take& take = takes[index];
    const std::string& name = take.stack->name;
    std::vector<RawTrack> tracks = TakeBaker(take, skeleton, space, ledger).Run();
    if (tracks.empty()) {
      ledger.Warn(take.stack->record,
                  "the take " + Quoted(name) + " is left out, as it moves no joint or channel");
      continue;
    }
    clips.push_back(
        {name.empty() ? "clip" + std::to_string(index) : name, std::move(tracks),
         static_cast<double>(take.stop - take.start) / static_cast<double>(take.ticks_per_second)});
  }
  MakeClipNamesUnique(clips);
  return clips;
}

}  // namespace sinew::packer::internal::fbx
