#include "sinew/packer/retarget/joint_map.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "sinew/packer/humanoid/joint_name.h"
#include "sinew/packer/raw/can_key.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::retarget {
namespace {

using enum BodyPart;
using Chain = std::vector<int>;

template <typename Range, typename... Arguments>
int IndexIn(const Range& range, const Arguments&... arguments) {
  const auto found = std::ranges::find(range, arguments...);
  return found == range.end() ? -1 : static_cast<int>(found - range.begin());
}

// `finger` is 0 for the thumb, as in a Biped's "Finger0", "Finger01" and "Finger02".
Chain Finger(const RawSkeleton& skeleton, int hand, size_t finger) {
  constexpr std::string_view kWords[] = {"thumb", "index", "middle", "ring", "pinky"};
  Chain chain;
  for (int joint = hand + 1; joint < static_cast<int>(skeleton.joints.size()); ++joint) {
    const std::string& text = skeleton.joints[joint].name;
    const JointName name(text);
    const size_t number = text.find_last_not_of("0123456789") + 1;
    const bool is_biped = name.StartsWith("bip") && name.Mentions("finger") &&
                          number < text.size() && text[number] == static_cast<char>('0' + finger);
    const bool is_named = name.Mentions(kWords[finger]) || (finger == 4 && name.Mentions("little"));
    const bool is_in_palm = name.Mentions("metacarpal") || name.Mentions("inhand");
    if ((is_biped || is_named) && !is_in_palm &&
        IsAtOrBelow(skeleton, joint, chain.empty() ? hand : chain.back())) {
      chain.push_back(joint);
    }
  }
  return chain;
}

// Each joint follows the one that is as far along the other chain.
void Spread(const Chain& source, const Chain& target, std::vector<int>& source_of) {
  if (source.empty()) return;
  const size_t steps = std::max<size_t>(target.size(), 2) - 1;
  for (size_t i = 0; i < target.size(); ++i) {
    source_of[target[i]] = source[(i * (source.size() - 1) + steps / 2) / steps];
  }
}

void MapHumanoids(const RawSkeleton& source, const Humanoid& from, const RawSkeleton& target,
                  const Humanoid& to, std::vector<int>& source_of) {
  for (size_t part = 0; part < kBodyPartCount; ++part) {
    if (to.joints[part] >= 0) source_of[to.joints[part]] = from.joints[part];
  }
  for (const auto& [top, bottom] : {std::pair(kHips, kChest), std::pair(kChest, kHead)}) {
    Spread(ChainBetween(source, from[top], from[bottom]), ChainBetween(target, to[top], to[bottom]),
           source_of);
    source_of[to[bottom]] = from[bottom];
  }
  for (const BodyPart hand : {kLeftHand, kRightHand}) {
    for (size_t finger = 0; finger < 5; ++finger) {
      const Chain leader = Finger(source, from[hand], finger);
      const Chain follower = Finger(target, to[hand], finger);
      // One joint is a stand-in for the hand's tip, as in motion capture without gloves.
      if (leader.size() < 2) continue;
      for (size_t i = 0; i < std::min(leader.size(), follower.size()); ++i) {
        source_of[follower[i]] = leader[i];
      }
    }
  }
}

int FindJoint(const RawSkeleton& skeleton, const std::string& name, const char* side, int line,
              Diagnostics& diagnostics) {
  const int joint = IndexIn(skeleton.joints, name, &RawJoint::name);
  if (joint >= 0) return joint;
  Suggestion suggestion(name);
  for (const RawJoint& other : skeleton.joints) suggestion.Consider(other.name);
  diagnostics.Error(std::to_string(line), std::string(side) + " has no joint " + Quoted(name),
                    suggestion.Or(R"(Write "joints": {"TARGET'S JOINT": "SOURCE'S JOINT"}.)"));
  return -1;
}

bool CanTurn(const RawJoint& joint) { return CanKey(joint.channel, Property::kRotation); }

// With a map from the user, it is enough that one side's names are known.
std::optional<JointMap::Bodies> BodiesOf(const std::optional<Humanoid>& source,
                                         const std::optional<Humanoid>& target,
                                         const std::vector<int>& source_of) {
  if (!source && !target) return std::nullopt;
  JointMap::Bodies bodies;
  for (size_t part = 0; part < kBodyPartCount; ++part) {
    int& from = bodies.source.joints[part] = source ? source->joints[part] : -1;
    int& to = bodies.target.joints[part] = target ? target->joints[part] : -1;
    if (!target && from >= 0) to = IndexIn(source_of, from);
    if (to >= 0 && source_of[to] >= 0) from = source_of[to];
  }
  for (const BodyPart part :
       {kHips, kLeftUpperArm, kLeftLowerArm, kLeftHand, kRightUpperArm, kRightLowerArm, kRightHand,
        kLeftUpperLeg, kLeftLowerLeg, kLeftFoot, kRightUpperLeg, kRightLowerLeg, kRightFoot}) {
    if (bodies.source[part] < 0 || bodies.target[part] < 0) return std::nullopt;
  }
  return bodies;
}

}  // namespace

bool IsAtOrBelow(const RawSkeleton& skeleton, int joint, int ancestor) {
  while (joint > ancestor) joint = skeleton.joints[joint].parent;
  return joint == ancestor;
}

std::vector<int> ChainBetween(const RawSkeleton& skeleton, int top, int bottom) {
  Chain chain;
  for (int joint = bottom; joint != top; joint = skeleton.joints[joint].parent) {
    chain.insert(chain.begin(), joint);
  }
  return chain;
}

JointMap MapJoints(const RawSkeleton& source, const RawSkeleton& target, const JsonValue& overrides,
                   Diagnostics& diagnostics) {
  const std::optional<Humanoid> from = GuessHumanoid(source), to = GuessHumanoid(target);
  std::vector<int> source_of(target.joints.size(), -1);
  if (from && to) MapHumanoids(source, *from, target, *to, source_of);
  for (size_t joint = 0; joint < source_of.size(); ++joint) {
    // What a humanoid has besides its parts, such as a tail, goes by name too. Its root does not,
    // as the hips take over all the travel.
    const bool goes_by_name =
        !from || !to ||
        (source_of[joint] < 0 && IsAtOrBelow(target, static_cast<int>(joint), (*to)[kHips]));
    if (goes_by_name) {
      source_of[joint] = IndexIn(source.joints, target.joints[joint].name, &RawJoint::name);
    }
    if (!CanTurn(target.joints[joint])) source_of[joint] = -1;
  }

  for (const JsonValue& entry : overrides.children) {
    const int joint = FindJoint(target, entry.key, "the target", entry.line, diagnostics);
    if (joint < 0) continue;
    source_of[joint] = entry.string.empty()
                           ? -1
                           : FindJoint(source, entry.string, "the source", entry.line, diagnostics);
    if (source_of[joint] >= 0 && !CanTurn(target.joints[joint])) {
      diagnostics.Error(std::to_string(entry.line), "no channel turns " + Quoted(entry.key),
                        "Give it one, with 'channels' in its source's 'import'.");
    }
  }
  if (std::ranges::all_of(source_of, [](int joint) { return joint < 0; })) {
    diagnostics.Error("", "the skeletons are not both humanoids, and no joints share a name",
                      R"(Match them with "joints": {"TARGET'S JOINT": "SOURCE'S JOINT"}.)");
  }
  return {source_of, BodiesOf(from, to, source_of)};
}

}  // namespace sinew::packer::retarget
