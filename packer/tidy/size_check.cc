#include "sinew/packer/tidy/size_check.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "sinew/base/math/matrix.h"
#include "sinew/packer/raw/rest_pose.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

constexpr int kJointsInALimb = 3;
constexpr int kLimbsInACharacter = 4;
// In metres. A person's leg and foot measure about 1.
constexpr double kShortestLimb = 0.02, kLongestLimb = 30;

// Things that move but have no skin, such as a crane or a town, come in every size.
bool IsMachinery(const RawSource& source) {
  return !source.meshes.empty() && std::ranges::all_of(source.meshes, [](const RawMesh& mesh) {
    return mesh.joints.size() == 1;
  });
}

// A limb is a chain of moving joints that ends freely. Unlike a bounding box, its length doesn't
// depend on where the character stands or what else the file holds. Gives 0 for what has too few.
double LongestLimb(const RawSkeleton& skeleton) {
  struct Branch {
    int joints = 0;     // In the longest chain from here down.
    double length = 0;  // The same in metres.
    int limbs = 0;
    double longest_limb = 0;
  };
  std::vector<Branch> branches(skeleton.joints.size());
  const std::vector<Matrix> model = RestMatrices(skeleton);
  double longest = 0;
  for (size_t i = branches.size(); i-- > 0;) {
    const RawJoint& joint = skeleton.joints[i];
    Branch& branch = branches[i];
    if (!joint.channel && branch.joints == 0) continue;
    if (++branch.joints >= kJointsInALimb && branch.limbs <= 1) {
      branch.limbs = 1;
      branch.longest_limb = branch.length;
    }
    if (branch.limbs >= kLimbsInACharacter) longest = std::max(longest, branch.longest_limb);
    if (joint.parent < 0) continue;
    Branch& parent = branches[static_cast<size_t>(joint.parent)];
    const double bone = Length(Translation(model[i]) - Translation(model[joint.parent]));
    parent.joints = std::max(parent.joints, branch.joints);
    parent.length = std::max(parent.length, branch.length + bone);
    parent.limbs += branch.limbs;
    parent.longest_limb = std::max(parent.longest_limb, branch.longest_limb);
  }
  return longest;
}

}  // namespace

void CheckSize(const RawSource& source, std::optional<double> bvh_scale, Diagnostics& diagnostics) {
  const double limb = IsMachinery(source) ? 0 : LongestLimb(source.skeleton);
  const bool is_large = limb > kLongestLimb, is_small = limb > 0 && limb < kShortestLimb;
  if (!is_large && !is_small) return;
  // Centimetres are the usual slip, and millimetres the next.
  const double times = limb > 400 || limb < 0.0015 ? 1000 : 100;
  const double factor = is_large ? 1 / times : times;
  const std::string setting =
      bvh_scale ? R"("scale": )" + Digits(*bvh_scale * factor) : R"("resize": )" + Digits(factor);
  diagnostics.Warning("",
                      "the character looks " + Digits(times) + " times too " +
                          (is_large ? "large" : "small") + ": its longest limb is " + Digits(limb) +
                          " m",
                      R"(Set "import": {)" + setting +
                          R"(} for it in sinew.json. If the size is meant, set "resize": 1.)");
}

}  // namespace sinew::packer
