#include "sinew/packer/transformations/body_names.h"

#include <algorithm>
#include <cstddef>

#include "sinew/packer/humanoid/humanoid.h"

namespace sinew::packer::transformations {

BodyNames::BodyNames(const RawSkeleton* skeleton) : skeleton_(skeleton) {
  if (skeleton == nullptr) return;
  if (const std::optional<Humanoid> humanoid = GuessHumanoid(*skeleton))
    anatomy_.emplace(*skeleton, *humanoid);
}

std::string BodyNames::JointFor(const std::string& name) const {
  if (!anatomy_ || std::ranges::count(skeleton_->joints, name, &RawJoint::name) > 0) return name;
  for (size_t i = 0; i < kBodyPartCount; ++i) {
    const auto part = static_cast<BodyPart>(i);
    if (NameOf(part) == name && (*anatomy_)[part] >= 0) return joint((*anatomy_)[part]).name;
  }
  return name;
}

}  // namespace sinew::packer::transformations
