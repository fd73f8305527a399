#include "sinew/packer/assets/joint_tree.h"

#include <cstddef>
#include <sstream>
#include <string>

namespace sinew::packer {

void ExportJointTree(const RawSkeleton& skeleton, Exports& exports) {
  std::string text;  // A stream would bring all of the locales into the browser's packer.
  for (const RawJoint& joint : skeleton.joints) {
    text.append(std::to_string(joint.parent)).append(joint.channel ? "+" : "=");
    text.append(std::to_string(joint.name.size())).append(":").append(joint.name);
  }
  exports["tree"] = {text};
}

RawSkeleton ImportJointTree(const Exports& exports) {
  RawSkeleton skeleton;
  const auto tree = exports.find("tree");
  if (tree == exports.end() || tree->second.empty()) return skeleton;
  std::istringstream text(tree->second[0]);
  text.imbue(std::locale::classic());
  RawJoint joint;
  char mark = 0, colon = 0;
  for (size_t size = 0; text >> joint.parent >> mark >> size >> colon;) {
    joint.name.resize(size);
    text.read(joint.name.data(), static_cast<std::streamsize>(size));
    skeleton.joints.push_back(joint);
    if (mark != '+') skeleton.joints.back().channel.reset();
  }
  return skeleton;
}

}  // namespace sinew::packer
