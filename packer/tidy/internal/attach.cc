#include <algorithm>
#include <string>
#include <vector>

#include "sinew/packer/support/text.h"
#include "sinew/packer/tidy/internal/steps.h"

namespace sinew::packer::internal {

// A rigid mesh follows the nearest joint above it that has a channel, and this becomes that joint.
bool Attach(RawSource& source, const Setting& holder) {
  const std::string& name = holder.value().string;
  std::vector<RawJoint>& joints = source.skeleton.joints;
  if (name.empty() || joints.empty()) return true;
  if (std::ranges::count(joints, name, &RawJoint::name) > 0) {
    return holder.Refuse("it has a joint " + Quoted(name) + " of its own",
                         "Set the key only for the source of the prop.");
  }
  for (RawJoint& joint : joints) ++joint.parent;
  joints.insert(joints.begin(), {.name = name});
  return true;
}

}  // namespace sinew::packer::internal
