// Poses a glTF file in doubles, as the specification says, with none of the packer's code for it.

#ifndef SINEW_TESTS_PACKER_EXPORT_GLTF_POSER_H_
#define SINEW_TESTS_PACKER_EXPORT_GLTF_POSER_H_

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/support/json_value.h"
#include "sinew/tests/support/exact_source.h"

namespace sinew::testing {

using Numbers = std::vector<double>;
using Points = std::vector<exact::Vector>;

// What it can't find throws, which fails the test.
class GltfPoser {
 public:
  explicit GltfPoser(const std::string& path);

  const packer::JsonValue& operator[](std::string_view key) const { return json_[key]; }
  const std::vector<packer::JsonValue>& All(std::string_view list) const;
  std::vector<std::string> Names(std::string_view list) const;
  size_t IndexOf(std::string_view list, const std::string& name) const;

  const Numbers& Read(const packer::JsonValue& accessor) const;
  std::string_view Bytes(const packer::JsonValue& view) const;

  // Until one is chosen, all is at rest.
  void Play(size_t clip);
  void Play(const std::string& clip) { Play(IndexOf("animations", clip)); }
  Numbers KeyTimes() const;

  Numbers Value(size_t node, const std::string& path, double time) const;
  exact::Affine Model(size_t node, double time) const;
  exact::Vector Position(const std::string& node, double time) const;

  // The nodes that have a mesh, in their own order or in that of their meshes.
  std::vector<size_t> MeshNodes(bool by_mesh) const;
  // Morphed and skinned, in the scene's space. Each vertex's weights are made to add up to 1.
  Points Vertices(const std::vector<size_t>& nodes, double time) const;

 private:
  Numbers Unpack(const packer::JsonValue& place, const packer::JsonValue& type, size_t width,
                 size_t count) const;
  std::vector<exact::Affine> Palette(const packer::JsonValue& skin, double time) const;

  packer::JsonValue json_;
  std::vector<std::string> buffers_;
  std::map<size_t, size_t> parents_;
  std::map<std::pair<size_t, std::string>, const packer::JsonValue*> samplers_;
  mutable std::map<size_t, Numbers> accessors_;
};

std::string FromBase64(std::string_view text);

}  // namespace sinew::testing

#endif  // SINEW_TESTS_PACKER_EXPORT_GLTF_POSER_H_
