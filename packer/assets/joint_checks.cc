#include "sinew/packer/assets/joint_checks.h"

#include <cstddef>
#include <map>

#include "sinew/packer/support/text.h"

namespace sinew::packer::transformations {

std::vector<Misfit> FindMisfits(Exports transformation, const RawSkeleton& skeleton,
                                const std::string& skeleton_path) {
  std::map<std::string, const RawJoint*> joints;
  for (const RawJoint& joint : skeleton.joints) joints[joint.name] = &joint;

  std::vector<Misfit> misfits;
  for (const std::string& name : transformation["joints"]) {
    if (!joints.contains(name)) {
      Suggestion suggestion(name);
      for (const RawJoint& joint : skeleton.joints) suggestion.Consider(joint.name);
      misfits.push_back({Quoted(skeleton_path) + " has no joint " + Quoted(name),
                         suggestion.Or("`sinew sample --json` lists the joints.")});
    } else if (!joints[name]->channel) {
      misfits.push_back(
          {"no channel moves the joint " + Quoted(name) + " of " + Quoted(skeleton_path),
           "Give it one: bind the source to a 'channels' set that extends its own."});
    }
  }
  if (!misfits.empty()) return misfits;

  const std::vector<std::string>& chains = transformation["chains"];
  for (size_t i = 0; i + 1 < chains.size(); i += 2) {
    int above = joints.contains(chains[i]) ? joints[chains[i]]->parent : -1;
    while (above >= 0 && skeleton.joints[above].name != chains[i + 1])
      above = skeleton.joints[above].parent;
    if (above >= 0) continue;
    misfits.push_back({Quoted(chains[i]) + " is not below " + Quoted(chains[i + 1]) + " in " +
                           Quoted(skeleton_path),
                       "List the joints from the root outwards."});
  }
  return misfits;
}

}  // namespace sinew::packer::transformations
