#include "sinew/packer/raw/raw_skeleton.h"

#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "sinew/base/math/matrix.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/raw/rest_pose.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

// Checks joints and channels in turn, as they share one set of names.
class Checker {
 public:
  explicit Checker(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  void Check(const RawJoint& joint, size_t index) {
    Begin("joint", joint.name);
    if (joint.parent < -1 || joint.parent >= static_cast<int>(index)) {
      Error("its parent is " + std::to_string(joint.parent) + ", which is not an earlier joint",
            "List parents before their children, and give a root the parent -1.");
    }
    if (joint.channel && !IsTransform(*joint.channel)) {
      Error("its channel is not of a type that can move a joint");
    }
    CheckRest(joint.rest);
  }

  void Check(const RawChannel& channel) {
    Begin("channel", channel.name);
    if (IsTransform(channel.type)) {
      CheckRest(channel.rest);
    } else if (!IsValue(channel.type)) {
      Error("its type is unknown");
    } else if (!std::isfinite(channel.rest_value)) {
      Error("its rest value is not finite");
    }
  }

 private:
  void Begin(const char* noun, std::string_view name) {
    noun_ = noun;
    name_ = name;
    if (name.empty()) {
      Error("its name is empty");
    } else if (name.size() > kMaxNameBytes) {
      Error("its name is longer than the limit of " + std::to_string(kMaxNameBytes) + " bytes");
    } else if (!IsUtf8(name) || name.find('\0') != std::string_view::npos) {
      Error("its name is not UTF-8 text");
    } else if (!names_.insert(name).second) {
      Error("another joint or channel has the same name");
    }
  }

  void CheckRest(const Transform& rest) {
    const auto [x, y, z, w] = rest.rotation;
    const float length = std::sqrt(x * x + y * y + z * z + w * w);
    if (!IsFinite(rest)) {
      Error("its rest transform is not finite");
    } else if (std::abs(length - 1) > 1e-3f) {
      Error("its rest rotation has length " + Digits(length) + ", not 1");
    }
  }

  void Error(std::string cause, std::string fix = {}) {
    diagnostics_.Error(noun_ + (" " + Quoted(name_)), std::move(cause), std::move(fix));
  }

  Diagnostics& diagnostics_;
  std::unordered_set<std::string_view> names_;
  const char* noun_ = "";
  std::string_view name_;
};

bool CheckCount(size_t count, size_t limit, const char* nouns, Diagnostics& diagnostics) {
  if (count <= limit) return true;
  diagnostics.Error("skeleton", "there are " + std::to_string(count) + " " + nouns +
                                    ", more than the limit of " + std::to_string(limit));
  return false;
}

// Sound transforms may still multiply to infinity.
bool CheckModelSpace(const RawSkeleton& skeleton, Diagnostics& diagnostics) {
  const std::vector<Matrix> model = RestMatrices(skeleton);
  for (size_t i = 0; i < model.size(); ++i) {
    if (IsFinite(model[i])) continue;
    diagnostics.Error("joint " + Quoted(skeleton.joints[i].name),
                      "its rest transform in model space is too large for a float",
                      "Check the scales of the joints above it.");
    return false;
  }
  return true;
}

}  // namespace

bool Validate(const RawSkeleton& skeleton, Diagnostics& diagnostics) {
  size_t channels = skeleton.extra_channels.size();
  for (const RawJoint& joint : skeleton.joints) channels += joint.channel.has_value();
  if (!CheckCount(skeleton.joints.size(), kMaxJoints, "joints", diagnostics) ||
      !CheckCount(channels, kMaxChannels, "channels", diagnostics)) {
    return false;
  }

  const size_t before = diagnostics.all().size();
  Checker checker(diagnostics);
  for (size_t i = 0; i < skeleton.joints.size(); ++i) checker.Check(skeleton.joints[i], i);
  for (const RawChannel& channel : skeleton.extra_channels) checker.Check(channel);
  return diagnostics.all().size() == before && CheckModelSpace(skeleton, diagnostics);
}

}  // namespace sinew::packer
