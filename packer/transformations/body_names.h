#ifndef SINEW_PACKER_TRANSFORMATIONS_BODY_NAMES_H_
#define SINEW_PACKER_TRANSFORMATIONS_BODY_NAMES_H_

#include <optional>
#include <string>

#include "sinew/packer/humanoid/anatomy.h"
#include "sinew/packer/raw/raw_skeleton.h"

namespace sinew::packer::transformations {

// Lets a definition name a joint by its part of the body, if its skeleton is a humanoid's.
class BodyNames {
 public:
  explicit BodyNames(const RawSkeleton* skeleton);  // It may be null.

  // Null unless it is a humanoid.
  const Anatomy* anatomy() const { return anatomy_ ? &*anatomy_ : nullptr; }

  // A joint's own name comes first. A name that is neither stays as it is.
  std::string JointFor(const std::string& name) const;
  const RawJoint& joint(int index) const { return skeleton_->joints[index]; }

 private:
  const RawSkeleton* skeleton_;
  std::optional<Anatomy> anatomy_;
};

}  // namespace sinew::packer::transformations

#endif  // SINEW_PACKER_TRANSFORMATIONS_BODY_NAMES_H_
