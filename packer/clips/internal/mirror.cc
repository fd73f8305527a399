#include "sinew/packer/clips/internal/mirror.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "sinew/packer/clips/internal/partners.h"
#include "sinew/packer/clips/internal/rig_parts.h"
#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/raw/can_key.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

// A rotation, after which every axis is reversed if the sign is negative. Any reflection is one.
struct Orientation {
  DoubleQuaternion turn;
  double sign = 1;
};

constexpr Orientation kMirror = {{{1, 0, 0}, 0}, -1};

Orientation Compose(const Orientation& a, const Orientation& b) {
  return {a.turn * b.turn, a.sign * b.sign};
}

Orientation SignsOf(Double3 scale) {
  Orientation signs;
  for (size_t axis = 0; axis < 3; ++axis) {
    Orientation flip = {kZeroValue, -1};
    flip.turn.xyz[axis] = 1;
    if (scale[axis] < 0) signs = Compose(signs, flip);
  }
  return signs;
}

// From a joint's axes, through the mirror, to its partner's.
Orientation Across(const Orientation& own, const Orientation& partner) {
  return Compose({Conjugate(partner.turn), partner.sign}, Compose(kMirror, own));
}

// For each axis, the one that it lies most nearly along after the turn.
std::array<size_t, 3> MatchAxes(DoubleQuaternion turn) {
  const DoubleMatrix turned = DoubleMatrix() * DoubleTransform{.rotation = turn};
  std::array<size_t, 3> order = {0, 1, 2}, best = order;
  double best_fit = 0;
  do {
    double fit = 0;
    for (size_t axis = 0; axis < 3; ++axis) fit += std::abs(turned.axes[axis][order[axis]]);
    if (fit > best_fit) best = order;
    best_fit = std::max(best_fit, fit);
  } while (std::next_permutation(order.begin(), order.end()));
  return best;
}

class Mirror {
 public:
  Mirror(const Rig& rig, const std::map<std::string, std::string>& partners)
      : rig_(rig), joints_(rig.joint_count()) {
    std::map<std::string, size_t> index;
    for (size_t j = 0; j < joints_.size(); ++j) index[rig.skeleton.joints[j].name] = j;
    for (size_t j = 0; j < joints_.size(); ++j) {
      joints_[j].partner = index[partners.at(rig.skeleton.joints[j].name)];
    }
    for (size_t j = 0; j < joints_.size(); ++j) Place(j);
  }

  bool KeepsOwnTracks(size_t joint) const { return joints_[joint].keeps_own_tracks; }
  size_t PartnerOf(size_t joint) const { return joints_[joint].partner; }

  // Turns a track of the joint's partner into one for the joint.
  void Reflect(RawTrack& track, size_t joint) const {
    const Joint &own = joints_[joint], &other = joints_[own.partner];
    const DoubleTransform& own_rest = rig_.rest.joints[joint];
    const DoubleTransform& other_rest = rig_.rest.joints[own.partner];
    const Orientation parents = Across(own.parent, other.parent);
    const DoubleQuaternion back = Conjugate(parents.turn);
    const DoubleQuaternion across = Across(own.unscaled, other.unscaled).turn;

    if (track.property == Property::kRotation) {
      MapKeys(track, [&](KeyValue q) { return back * q * across; });
    } else if (track.property == Property::kTranslation) {
      const auto reflect = [&](KeyValue t) {
        return KeyValue{Rotate(back, t.xyz) * parents.sign, 0};
      };
      MapKeys(track, reflect, {own_rest.translation - reflect({other_rest.translation}).xyz, 0});
    } else {
      const std::array<size_t, 3> match = MatchAxes(across);
      MapKeys(track, [&](KeyValue scale) {
        KeyValue result = kZeroValue;
        for (size_t axis = 0; axis < 3; ++axis) {
          const double from = other_rest.scale[match[axis]], to = own_rest.scale[axis];
          result.xyz[axis] = scale.xyz[match[axis]] * (from == 0 || to == 0 ? 1 : to / from);
        }
        return result;
      });
    }
  }

 private:
  struct Joint {
    size_t partner = 0;
    bool keeps_own_tracks = false;
    Orientation parent, unscaled;  // At rest, in model space.
  };

  void Place(size_t j) {
    Joint& joint = joints_[j];
    const int partners_parent = rig_.joints[joint.partner].parent;
    if (rig_.joints[j].parent < 0) {
      joint.keeps_own_tracks = partners_parent >= 0;
    } else {
      const auto p = static_cast<size_t>(rig_.joints[j].parent);
      joint.parent = Compose(joints_[p].unscaled, SignsOf(rig_.rest.joints[p].scale));
      joint.keeps_own_tracks = std::cmp_not_equal(joints_[p].partner, partners_parent) ||
                               (joints_[p].keeps_own_tracks && joint.partner == j);
    }
    joint.unscaled = Compose(joint.parent, {rig_.rest.joints[j].rotation});
  }

  const Rig& rig_;
  std::vector<Joint> joints_;
};

}  // namespace

void MirrorClip(RawAnimation& clip, const Rig& rig, const ClipPlan& plan, ClipErrors& errors) {
  const auto partners = FindPartners(rig.skeleton, plan.mirror_pairs, errors);
  if (errors.any()) return;
  const Mirror mirror(rig, partners);

  // Gives whether the track is still wanted.
  const auto reflect = [&](RawTrack& track) {
    if (track.property == Property::kValue) {
      track.channel = partners.at(track.channel);
      return true;
    }
    const int channel = rig.order.Find(track.channel);
    const auto from = static_cast<size_t>(rig.order.channels[static_cast<size_t>(channel)].joint);
    if (mirror.KeepsOwnTracks(from)) return true;
    const RawJoint& to = rig.skeleton.joints[mirror.PartnerOf(from)];
    if (CanKey(to.channel, track.property)) {
      mirror.Reflect(track, mirror.PartnerOf(from));
      track.channel = to.name;
      return true;
    }
    if (!StaysAt(track, PartOf(rig.rest, rig, channel, track.property))) {
      errors.Add(
          plan.mirror_place,
          Quoted(to.name) + " has no channel that can hold the motion of " + Quoted(track.channel),
          "Give both the same type of channel, or pair each with itself in 'mirror_pairs'.");
    }
    return false;
  };

  clip.least_duration = TicksToSeconds(DurationOf(clip));
  for (RawTrack& track : std::exchange(clip.tracks, {})) {
    if (reflect(track)) clip.tracks.push_back(std::move(track));
  }
}

}  // namespace sinew::packer::internal
