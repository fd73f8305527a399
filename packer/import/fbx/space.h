#ifndef SINEW_PACKER_IMPORT_FBX_SPACE_H_
#define SINEW_PACKER_IMPORT_FBX_SPACE_H_

#include "sinew/packer/import/fbx/geometry_math.h"
#include "sinew/packer/import/fbx/scene.h"

namespace sinew::packer::internal::fbx {

// Takes a file's units and axes to metres, Y up and right-handed. Every node's own space is scaled
// to metres, and mirrored in Z if the file is left-handed. Only roots are turned, so joints keep
// the axes that the artist gave them, and no scale is added.
class Space {
 public:
  explicit Space(const Properties& settings);

  DoubleTransform Convert(DoubleTransform local, bool is_root) const;
  // A matrix from one node's space to another's.
  DoubleMatrix Convert(const DoubleMatrix& matrix) const;
  // Converts the points of a node's space.
  DoubleMatrix PointMatrix() const { return ToMatrix({.scale = mirror_ * metres_}); }

 private:
  double metres_;  // In a unit.
  Double3 mirror_ = kOnes;
  DoubleQuaternion turn_;
};

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_SPACE_H_
