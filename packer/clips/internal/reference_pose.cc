#include "sinew/packer/clips/internal/reference_pose.h"

#include <algorithm>
#include <string>
#include <vector>

#include "sinew/packer/clips/internal/rig_parts.h"
#include "sinew/packer/clips/internal/track_keys.h"
#include "sinew/packer/compress/internal/source_clip.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

LocalPose PoseAt(const RawAnimation& clip, const Rig& rig, Ticks time) {
  LocalPose pose;
  SourceClip(clip, rig).Evaluate(time, pose);
  return pose;
}

// A packed clip leaves these to the rest pose of the skeleton that plays it.
RawAnimation WithoutRestingParts(RawAnimation clip, const Rig& rig) {
  std::erase_if(clip.tracks, [&](const RawTrack& track) {
    return (track.property == Property::kTranslation || track.property == Property::kScale) &&
           StaysAt(track, PartOf(rig.rest, rig, rig.order.Find(track.channel), track.property));
  });
  return clip;
}

std::optional<LocalPose> PoseOfOther(const AdditivePlan& additive, const ClipPlan& own_plan,
                                     const Rig& own_rig, const ClipOrder& other,
                                     ClipErrors& errors) {
  Diagnostics& diagnostics = errors.diagnostics();
  const std::optional<Rig> rig = MakeRig(other.skeleton, Precision(), diagnostics);
  if (!rig || !Validate(other.take, other.skeleton, diagnostics)) return std::nullopt;
  const std::string subject = "the reference clip " + Quoted(other.take.name);
  if (rig->order.shape != own_rig.order.shape) {
    errors.Add(additive.place, subject + " has other channels",
               "Bind both sources to one set, with 'channels' in their 'import'.");
    return std::nullopt;
  }

  ClipErrors others_errors(other.take.name, diagnostics);
  ClipPlan plan = FoldSteps(other.steps, DurationOf(other.take), others_errors);
  if (others_errors.any()) return std::nullopt;
  if (additive.time > plan.duration() + kEndSlack) {
    errors.Add(additive.place,
               "the reference pose is at " + InSeconds(additive.time) + ", but " + subject +
                   " is " + InSeconds(plan.duration()) + " long",
               "Give a time within that clip.");
    return std::nullopt;
  }
  if (additive.mirrored) {
    plan.mirror = !plan.mirror;
    plan.mirror_place = own_plan.mirror_place;
    plan.mirror_pairs = own_plan.mirror_pairs;
  }
  const ShapedClip shaped(other.take, *rig, plan, others_errors);
  if (others_errors.any()) return std::nullopt;
  return PoseAt(WithoutRestingParts(shaped.clip(), *rig), own_rig, additive.time);
}

}  // namespace

std::optional<LocalPose> ReferencePose(const AdditivePlan& additive, const ClipPlan& plan,
                                       const ShapedClip& own, const Rig& rig,
                                       const ClipOrder* other, ClipErrors& errors) {
  if (additive.base == AdditivePlan::Base::kRest) return rig.rest;
  if (additive.base == AdditivePlan::Base::kOwnPose) {
    // A later slice may have left the moment out.
    const bool is_in_slice = additive.time >= plan.begin && additive.time <= plan.end;
    return is_in_slice ? PoseAt(own.clip(), rig, additive.time - plan.begin)
                       : PoseAt(own.whole(), rig, additive.time);
  }
  if (other != nullptr) return PoseOfOther(additive, plan, rig, *other, errors);
  errors.Add(additive.place, "the reference clip was not found", "Name a clip of the project.");
  return std::nullopt;
}

}  // namespace sinew::packer::internal
