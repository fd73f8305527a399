#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sinew/base/math/trigonometry.h"
#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/tidy/internal/joint_motion.h"
#include "sinew/packer/tidy/internal/steps.h"

namespace sinew::packer::internal {
namespace {

// With less than these, a wobble would decide the heading.
constexpr double kLeastLevelPart = 0.02;  // Of a unit vector or quaternion, squared.
constexpr double kLeastTravel = 0.05;     // In metres.

class Centerer {
 public:
  Centerer(RawSkeleton& skeleton, size_t joint, const Setting& center)
      : skeleton_(skeleton), center_(center) {
    for (int i = static_cast<int>(joint); i >= 0; i = skeleton.joints[chain_.front()].parent) {
      chain_.insert(chain_.begin(), static_cast<size_t>(i));
    }
  }

  bool Center(RawAnimation& clip) {
    motions_ = TakeMotions(skeleton_, clip);
    const bool by_travel = center_.value()["along_travel"].boolean;
    const std::optional<double> yaw = by_travel ? TravelYaw(DurationOf(clip)) : FacingYaw();
    if (!yaw) {
      const std::string where =
          Quoted(skeleton_.joints[chain_.back()].name) + " in " + Quoted(clip.name);
      return by_travel ? center_.Refuse(where + " ends where it starts", "Remove 'along_travel'.")
                       : center_.Refuse(where + " starts with no heading along the ground",
                                        "Give another 'forward', or trim it to start upright.");
    }
    const Double3 start = ModelAt(0).origin;
    const DoubleQuaternion back = {{0, Sin(-*yaw / 2), 0}, Cos(-*yaw / 2)};
    if (!Move({Rotate(back, {-start.x, 0, -start.z}), back})) return false;
    PutMotions(std::move(motions_), skeleton_, clip);
    return true;
  }

 private:
  DoubleMatrix ModelAt(Ticks time) const {
    DoubleMatrix model;
    for (const size_t joint : chain_) model = model * motions_[joint].At(time);
    return model;
  }

  static std::optional<double> YawOf(Double3 way, double least_square) {
    if (!(way.x * way.x + way.z * way.z > least_square)) return std::nullopt;
    return Atan2(way.x, way.z);
  }

  std::optional<double> TravelYaw(Ticks end) const {
    return YawOf(ModelAt(end).origin - ModelAt(0).origin, kLeastTravel * kLeastTravel);
  }

  std::optional<double> FacingYaw() const {
    if (const auto& axis = center_.value()["forward"].children; !axis.empty()) {
      const Double3 way =
          TransformVector(ModelAt(0), {axis[0].number, axis[1].number, axis[2].number});
      return YawOf(way, kLeastLevelPart * Dot(way, way));
    }
    // The twist about +Y since the rest pose, which also serves for one who is lying down.
    DoubleTransform start, rest;
    for (const size_t joint : chain_) {
      start = Compose(start, motions_[joint].At(0));
      rest = Compose(rest, motions_[joint].rest);
    }
    const DoubleQuaternion turn = start.rotation * Conjugate(rest.rotation);
    if (turn.xyz.y * turn.xyz.y + turn.w * turn.w <= kLeastLevelPart) return std::nullopt;
    return 2 * Atan2(turn.xyz.y, turn.w);
  }

  // Ancestors that stand still take no part in the move, unless a turn below them would shear.
  // Nor does scenery, which has no channel.
  std::vector<bool> MayStay() const {
    std::vector<bool> may_stay(motions_.size());
    for (size_t i = 0; i < may_stay.size(); ++i) may_stay[i] = !skeleton_.joints[i].channel;
    for (const size_t i : chain_) {
      const DoubleTransform start = motions_[i].At(0);
      may_stay[i] = i != chain_.back() && motions_[i].Holds(start) && IsEven(start.scale);
    }
    return may_stay;
  }

  // A clip may hold an ancestor anywhere. Only at its rest does it agree with the other centred
  // clips, and so blend with them. Gives its new transform.
  static DoubleTransform Settle(JointMotion& motion) {
    const DoubleTransform start = motion.At(0);
    DoubleTransform settled = motion.rest;
    settled.scale = start.scale;
    if (motion.Holds(settled)) return start;
    motion = Carried(Compose(settled, Inverse(start)), motion);
    return settled;
  }

  // A joint that stays, in model space.
  struct Stay {
    DoubleTransform before, after;
  };

  // The move, which is in model space, goes into the joints just below those that stay.
  bool Move(const DoubleTransform& move) {
    const std::vector<bool> may_stay = MayStay();
    std::vector<std::optional<Stay>> staying(motions_.size());
    for (size_t i = 0; i < motions_.size(); ++i) {
      const RawJoint& joint = skeleton_.joints[i];
      const std::optional<Stay> space =
          joint.parent < 0 ? Stay() : staying[static_cast<size_t>(joint.parent)];
      if (!space) continue;
      if (may_stay[i]) {
        const DoubleTransform before = Compose(space->before, motions_[i].At(0));
        staying[i] = Stay{before, Compose(space->after, Settle(motions_[i]))};
      } else if (IsEven(space->before.scale)) {
        DoubleTransform local_move = Compose(Compose(Inverse(space->after), move), space->before);
        local_move.scale = {1, 1, 1};
        motions_[i] = Carried(local_move, motions_[i]);
      } else {
        return center_.Refuse(
            "a joint above " + Quoted(joint.name) + " is scaled unevenly, so a turn would shear it",
            "Apply that scale in the tool that made the file.");
      }
    }
    return true;
  }

  RawSkeleton& skeleton_;
  const Setting& center_;
  std::vector<size_t> chain_;         // From a root down to the joint.
  std::vector<JointMotion> motions_;  // Of the clip in hand.
};

}  // namespace

bool Center(RawSource& source, const Setting& center, bool is_prop) {
  if (center.value().children.empty()) return true;
  const std::string& name = center.value()["joint"].string;
  if (name.empty()) return center.Refuse("it needs a 'joint'", "Name the hips.");
  const std::optional<size_t> joint = center.FindJoint(source.skeleton, name);
  if (source.animations.empty()) return true;
  if (!joint) return is_prop || center.RefuseMissingJoint(source.skeleton, name);
  Centerer centerer(source.skeleton, *joint, center);
  bool centred = true;
  for (RawAnimation& clip : source.animations) centred &= centerer.Center(clip);
  return centred;
}

}  // namespace sinew::packer::internal
