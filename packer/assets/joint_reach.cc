#include "sinew/packer/assets/joint_reach.h"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "sinew/base/math/matrix.h"
#include "sinew/packer/raw/rest_pose.h"

namespace sinew::packer {
namespace {

std::map<std::string_view, Matrix> RestMatricesByName(const RawSkeleton& skeleton) {
  const std::vector<Matrix> rest = RestMatrices(skeleton);
  std::map<std::string_view, Matrix> model;
  for (size_t i = 0; i < rest.size(); ++i) model[skeleton.joints[i].name] = rest[i];
  return model;
}

// Calls `visit` with each of the mesh's joints that moves the vertex.
void ForEachJointOf(const RawMeshPart& part, size_t vertex, auto visit) {
  const auto influences = static_cast<size_t>(part.influences);
  bool weighted = false;
  for (size_t i = vertex * influences; i < (vertex + 1) * influences; ++i) {
    if (part.weights[i] == 0) continue;
    weighted = true;
    visit(part.joints[i]);
  }
  if (!weighted) visit(0);
}

}  // namespace

JointReach MeasureReach(const RawSkeleton& skeleton, std::span<const RawMesh> meshes) {
  const std::map<std::string_view, Matrix> model = RestMatricesByName(skeleton);
  JointReach reach;
  for (const RawMesh& mesh : meshes) {
    std::vector<const Matrix*> rest;
    rest.reserve(mesh.joints.size());
    for (const RawMeshJoint& joint : mesh.joints) rest.push_back(&model.at(joint.name));

    std::vector<float> farthest(mesh.joints.size());
    for (const RawMeshPart& part : mesh.parts) {
      for (size_t vertex = 0; vertex < part.positions.size(); ++vertex) {
        ForEachJointOf(part, vertex, [&](size_t joint) {
          const Float3 local =
              TransformPoint(mesh.joints[joint].inverse_bind, part.positions[vertex]);
          farthest[joint] = std::max(farthest[joint], Length(TransformVector(*rest[joint], local)));
        });
      }
    }
    for (size_t joint = 0; joint < farthest.size(); ++joint) {
      if (farthest[joint] == 0) continue;
      double& distance = reach[mesh.joints[joint].name];
      distance = std::max<double>(distance, farthest[joint]);
    }
  }
  return reach;
}

}  // namespace sinew::packer
