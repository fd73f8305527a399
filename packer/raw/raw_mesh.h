#ifndef SINEW_PACKER_RAW_RAW_MESH_H_
#define SINEW_PACKER_RAW_RAW_MESH_H_

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "sinew/base/math/matrix.h"
#include "sinew/base/math/vector.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// An image file, as it was found. The packer never decodes it.
struct RawTexture {
  std::string name;       // May be empty.
  std::string mime_type;  // Such as "image/png".
  std::vector<uint8_t> bytes;
};

struct RawMaterial {
  std::string name;                  // May be empty.
  Float4 base_color = {1, 1, 1, 1};  // Linear red, green, blue and alpha.
  bool double_sided = false;
  // Multiplies the base colour. May be null. Materials that use one image share one pointer.
  std::shared_ptr<const RawTexture> texture;
};

// What a morph target adds to a part at weight 1. Each array has one entry a vertex, or none.
struct RawMorphTarget {
  std::vector<Float3> positions;
  std::vector<Float3> normals;
  std::vector<Float3> tangents;
};

// Triangles of one material. Vertices are in the mesh's own space, in metres.
struct RawMeshPart {
  std::vector<Float3> positions;
  // Each of these has one entry a vertex, or none.
  std::vector<Float3> normals;   // Should have unit length, as should tangents. Nothing checks it.
  std::vector<Float4> tangents;  // w is 1 or -1, the sign of the bitangent. Only with normals.
  std::vector<Float2> uvs;       // (0, 0) is the top left of the texture.

  std::vector<uint32_t> indices;  // Three a triangle, counter-clockwise from the front.

  // Each vertex in turn has `influences` joints (indices into RawMesh::joints) and as many weights.
  // Weights are not negative, and need no order or sum. A vertex with no weight, as in a part with
  // no influences, follows the mesh's first joint.
  int influences = 0;
  std::vector<uint16_t> joints;
  std::vector<float> weights;

  std::vector<RawMorphTarget> morph_targets;  // One for each of RawMesh::morph_channels.
  RawMaterial material;
};

struct RawMeshJoint {
  std::string name;     // A joint of the skeleton.
  Matrix inverse_bind;  // From the mesh's space to the joint's.
};

// All that one node draws. A rigid mesh has one joint, its node, and no influences.
struct RawMesh {
  std::string name;
  std::vector<RawMeshJoint> joints;         // From 1 to 65,535.
  std::vector<std::string> morph_channels;  // The weight channel that drives each morph target.
  std::vector<RawMeshPart> parts;
};

// Report every fault, and return whether there was none. The second also checks that the skeleton
// has the mesh's joints and morph channels.
bool Validate(const RawMesh& mesh, Diagnostics& diagnostics);
bool Validate(const RawMesh& mesh, const RawSkeleton& skeleton, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_RAW_RAW_MESH_H_
