#include "sinew/packer/clips/internal/partners.h"

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

constexpr std::pair<std::string_view, std::string_view> kSides[] = {
    {"Left", "Right"}, {"left", "right"}, {"LEFT", "RIGHT"}, {"L", "R"}, {"l", "r"}};

bool IsLower(char c) { return c >= 'a' && c <= 'z'; }
bool IsUpper(char c) { return c >= 'A' && c <= 'Z'; }

// As in "foot.l", "L_Arm", "LThumb" and "HandL", but not "Leg" or "BALL".
bool LetterStandsAlone(const std::string& name, size_t at) {
  const char before = at == 0 ? ' ' : name[at - 1];
  return !IsLower(name[at + 1]) && !IsUpper(before) && (!IsLower(before) || IsUpper(name[at]));
}

// The name with every mark of a side swapped, and then with each alone.
std::vector<std::string> OtherSides(const std::string& name) {
  std::vector<std::string> guesses = {name};
  for (size_t at = name.size(); at-- > 0;) {
    for (auto [side, other] : kSides) {
      if (name[at] == other[0]) std::swap(side, other);
      if (name.compare(at, side.size(), side) != 0) continue;
      if (side.size() == 1 && !LetterStandsAlone(name, at)) continue;
      guesses[0].replace(at, side.size(), other);
      guesses.push_back(name);
      guesses.back().replace(at, side.size(), other);
      break;
    }
  }
  return guesses;
}

class Matcher {
 public:
  Matcher(const RawSkeleton& skeleton, ClipErrors& errors) : errors_(errors) {
    for (const RawJoint& joint : skeleton.joints) is_joint_[joint.name] = true;
    for (const RawChannel& channel : skeleton.extra_channels) is_joint_[channel.name] = false;
  }

  void Take(const Mention& a, const Mention& b) {
    if (!IsFreeFor(a, b) || !IsFreeFor(b, a)) return;
    if (is_joint_[a.name] == is_joint_[b.name]) return Pair(a.name, b.name);
    errors_.Add(a.place, "only one of " + Quoted(a.name) + " and " + Quoted(b.name) + " is a joint",
                "Pair joints with joints, and values with values.");
  }

  std::map<std::string, std::string> GuessTheRest() && {
    for (const auto& [name, is_joint] : is_joint_) {
      if (partners_.contains(name)) continue;
      partners_[name] = name;
      for (const std::string& guess : OtherSides(name)) {
        const auto found = is_joint_.find(guess);
        if (found == is_joint_.end() || found->second != is_joint || partners_.contains(guess)) {
          continue;
        }
        Pair(name, guess);
        break;
      }
    }
    return std::move(partners_);
  }

 private:
  bool IsFreeFor(const Mention& one, const Mention& other) {
    if (!is_joint_.contains(one.name)) {
      Suggestion suggestion(one.name);
      for (const auto& entry : is_joint_) suggestion.Consider(entry.first);
      errors_.Add(one.place, "there is no joint or channel " + Quoted(one.name),
                  suggestion.Or("Name one of the clip's skeleton."));
      return false;
    }
    const auto taken = partners_.find(one.name);
    if (taken == partners_.end() || taken->second == other.name) return true;
    errors_.Add(one.place, Quoted(one.name) + " is paired with " + Quoted(taken->second) + " too",
                "Give it one partner.");
    return false;
  }

  void Pair(const std::string& a, const std::string& b) {
    partners_[a] = b;
    partners_[b] = a;
  }

  ClipErrors& errors_;
  std::map<std::string, bool> is_joint_;
  std::map<std::string, std::string> partners_;
};

}  // namespace

std::map<std::string, std::string> FindPartners(const RawSkeleton& skeleton,
                                                const MirrorPairs& given, ClipErrors& errors) {
  Matcher matcher(skeleton, errors);
  for (const auto& [a, b] : given) matcher.Take(a, b);
  return std::move(matcher).GuessTheRest();
}

}  // namespace sinew::packer::internal
