#include "sinew/packer/retarget/match.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "sinew/packer/compress/internal/source_clip.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::retarget {
namespace {

using enum BodyPart;
using internal::LocalPose;
using internal::Rig;
using internal::SourceClip;

// The clip may be from another file, so its joints are found by name.
void TakeFrame(const Definition& definition, const JsonValue& frame, Side& side,
               Diagnostics& diagnostics) {
  const std::string &path = frame["clip"].string, line = std::to_string(frame.line);
  const Definition::Source& source = definition.sources.at(path);
  const std::optional<Rig> rig = internal::MakeRig(source.raw->skeleton, {}, diagnostics);
  if (!rig) return;
  const SourceClip clip(*source.take, *rig);
  const double duration = std::max(TicksToSeconds(clip.keys().back()), source.take->least_duration);
  if (frame["time"].number > duration + 0.001) {
    return diagnostics.Error(line, Quoted(path) + " is only " + Digits(duration) + " s long",
                             "Give a 'time' within it.");
  }
  LocalPose pose;
  clip.Evaluate(SecondsToTicks(frame["time"].number), pose);
  std::vector<Transform> locals = side.reference.local;
  bool any_fits = false;
  for (size_t joint = 0; joint < locals.size(); ++joint) {
    const int channel = rig->order.Find(side.skeleton.joints[joint].name);
    const int other = channel < 0 ? -1 : rig->order.channels[channel].joint;
    if (other < 0 || !side.skeleton.joints[joint].channel) continue;
    locals[joint] = Narrow(pose.joints[other]);
    any_fits = true;
  }
  if (!any_fits) {
    diagnostics.Error(line, Quoted(path) + " moves no joint of the skeleton that it is to pose",
                      "'from_pose' takes a clip of the source, and 'to_pose' one of the target.");
  }
  side.reference = {side.skeleton, std::move(locals)};
}

void TakeTPose(const SourceClip& clip, const Humanoid& body, Side& side) {
  const Stance rest = Stance::AtRest(side.skeleton);
  LocalPose pose;
  clip.Evaluate(0, pose);
  Stance first = Stance::Of(side.skeleton, pose);
  if (IsTPose(rest, body) || !IsTPose(first, body)) return;
  // Only the limbs are known to be better there. CMU's T-pose bows its head.
  for (int joint = body[kHead]; joint > body[kHips]; joint = side.skeleton.joints[joint].parent) {
    first.local[joint] = rest.local[joint];
  }
  side.reference = {side.skeleton, std::move(first.local)};
}

// Motion capture often has no rest pose to speak of, but starts with a T-pose, and shows where the
// ground is by walking on it.
void StandUp(const Definition::Source& source, const Humanoid& body, const JsonValue& pose,
             const JsonValue& floor, Side& side) {
  std::optional<SourceClip> clip;
  if (!source.raw->animations.empty()) {
    clip.emplace(source.take != nullptr ? *source.take : source.raw->animations[0], side.rig);
  }
  if (clip && pose.is_null()) TakeTPose(*clip, body, side);
  side.floor = floor.is_null()
                   ? GuessFloor({side.skeleton, body, side.reference}, clip ? &*clip : nullptr)
                   : Floor{static_cast<float>(floor.number)};
}

void RefuseFloors(const JsonValue& fields, Diagnostics& diagnostics) {
  for (const char* key : {"from_floor", "to_floor"}) {
    if (fields[key].is_null()) continue;
    diagnostics.Error(std::to_string(fields[key].line),
                      Quoted(key) + " has no effect, as the skeletons are not both humanoids",
                      "Remove it, or match the hips and all four limbs with 'joints'.");
  }
}

// The turn about +Y that takes the one's heading to the other's.
Quaternion YawBetween(Float3 from, Float3 to) {
  return FromAxisAngle({0, 1, 0}, Atan2(to.x, to.z) - Atan2(from.x, from.z));
}

// Bones of the arms, fingers and legs are swung to point as the source's do. The trunk and the feet
// are not: where rigs put those joints differs more than how the bodies stand.
void AlignHumanoids(Match& match) {
  const auto& [from, to] = *match.map.bodies;
  const Stance &source = match.source.reference, &target = match.target.reference;
  const std::vector<RawJoint>& joints = match.target.skeleton.joints;
  const std::vector<int>& source_of = match.map.source_of;

  std::vector<std::pair<int, int>> tips(joints.size(), {-1, -1});  // In the source and the target.
  for (const auto& [top, tip] : {std::pair(kLeftUpperArm, kLeftLowerArm),
                                 {kLeftLowerArm, kLeftHand},
                                 {kRightUpperArm, kRightLowerArm},
                                 {kRightLowerArm, kRightHand},
                                 {kLeftUpperLeg, kLeftLowerLeg},
                                 {kLeftLowerLeg, kLeftFoot},
                                 {kRightUpperLeg, kRightLowerLeg},
                                 {kRightLowerLeg, kRightFoot}}) {
    tips[to[top]] = {from[tip], to[tip]};
  }
  for (int joint = 0; joint < static_cast<int>(joints.size()); ++joint) {
    for (const int hand : {to[kLeftHand], to[kRightHand]}) {
      const int parent = joints[joint].parent;
      if (parent != hand && IsAtOrBelow(match.target.skeleton, parent, hand) &&
          source_of[joint] >= 0 && tips[parent].first < 0) {
        tips[parent] = {source_of[joint], joint};
      }
    }
  }

  const Quaternion facing = YawBetween(target.Between(to[kRightUpperLeg], to[kLeftUpperLeg]),
                                       source.Between(from[kRightUpperLeg], from[kLeftUpperLeg]));
  for (int joint = 0; joint < static_cast<int>(joints.size()); ++joint) {
    const bool is_foot = joint == to[kLeftFoot] || joint == to[kRightFoot];
    const int parent = joints[joint].parent;
    Quaternion& turn = match.alignment[joint] =
        parent < 0 || is_foot ? facing : match.alignment[parent];
    const auto [source_tip, tip] = tips[joint];
    if (tip < 0 || source_of[joint] < 0) continue;
    const Float3 is = Normalize(Rotate(turn, target.Between(joint, tip)));
    const Float3 wanted = Normalize(source.Between(source_of[joint], source_tip));
    if (is != Float3{} && wanted != Float3{}) turn = RotationBetween(is, wanted) * turn;
  }
}

// Of legs, for humanoids, and otherwise of all the bones that match.
float SizeRatio(const Match& match) {
  const Stance &source = match.source.reference, &target = match.target.reference;
  if (const auto& bodies = match.map.bodies) {
    return LegLength(target, bodies->target) / LegLength(source, bodies->source);
  }
  const std::vector<int>& source_of = match.map.source_of;
  float of_source = 0, of_target = 0;
  for (int joint = 0; joint < static_cast<int>(source_of.size()); ++joint) {
    const int parent = match.target.skeleton.joints[joint].parent;
    if (parent < 0 || source_of[joint] < 0 || source_of[parent] < 0) continue;
    of_source += Length(source.Between(source_of[parent], source_of[joint]));
    of_target += Length(target.Between(parent, joint));
  }
  return of_source > 0 && of_target > 0 ? of_target / of_source : 1;
}

}  // namespace

std::optional<Match> MatchSkeletons(const Definition& definition, const Definition::Source& source,
                                    Diagnostics& diagnostics) {
  const JsonValue& fields = definition.fields;
  const Definition::Source& target = definition.sources.at(fields["to"].string);
  const RawSkeleton &from = source.raw->skeleton, &to = target.raw->skeleton;
  std::optional<Rig> from_rig = internal::MakeRig(from, {}, diagnostics);
  std::optional<Rig> to_rig = internal::MakeRig(to, {}, diagnostics);
  if (!from_rig || !to_rig) return std::nullopt;
  Match match = {.source = {from, std::move(*from_rig), Stance::AtRest(from)},
                 .target = {to, std::move(*to_rig), Stance::AtRest(to)},
                 .map = MapJoints(from, to, fields["joints"], diagnostics),
                 .alignment = std::vector<Quaternion>(to.joints.size())};

  const JsonValue &from_pose = fields["from_pose"], &to_pose = fields["to_pose"];
  if (!from_pose.is_null()) TakeFrame(definition, from_pose, match.source, diagnostics);
  if (!to_pose.is_null()) TakeFrame(definition, to_pose, match.target, diagnostics);
  if (!match.map.bodies && !diagnostics.has_errors()) RefuseFloors(fields, diagnostics);
  if (diagnostics.has_errors()) return std::nullopt;
  if (const auto& bodies = match.map.bodies) {
    StandUp(source, bodies->source, from_pose, fields["from_floor"], match.source);
    StandUp(target, bodies->target, to_pose, fields["to_floor"], match.target);
    AlignHumanoids(match);
  }
  match.scale = SizeRatio(match);
  if (match.scale >= 1e-6f && match.scale <= 1e6f) return match;
  diagnostics.Error("", "one skeleton is over a million times the size of the other",
                    "Check their units, and that no joint is scaled to nothing.");
  return std::nullopt;
}

}  // namespace sinew::packer::retarget
