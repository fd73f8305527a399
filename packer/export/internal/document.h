// As much of glTF as an export uses. Numbers of type size_t are indices into the document's lists.

#ifndef SINEW_PACKER_EXPORT_INTERNAL_DOCUMENT_H_
#define SINEW_PACKER_EXPORT_INTERNAL_DOCUMENT_H_

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sinew/animation/wrap.h"
#include "sinew/base/math/transform.h"
#include "sinew/base/math/vector.h"
#include "sinew/packer/export/internal/buffer.h"

namespace sinew::packer::exporting {

struct GltfNode {
  std::string name;
  std::optional<size_t> parent;
  Transform transform;
  std::optional<size_t> mesh;
  std::optional<size_t> skin;
};

using Attributes = std::map<std::string, size_t>;  // Accessors by their meaning.

struct GltfPrimitive {
  Attributes attributes;
  size_t indices = 0;
  size_t material = 0;
  std::vector<Attributes> targets;
};

struct GltfMesh {
  std::string name;
  std::vector<GltfPrimitive> primitives;
  // One of each for a morph target.
  std::vector<std::string> target_names;
  std::vector<float> weights;
};

struct GltfSkin {
  std::vector<size_t> joints;
  size_t inverse_binds = 0;

  bool operator==(const GltfSkin&) const = default;
};

struct GltfMaterial {
  std::string name;
  Float4 base_color;
  std::optional<size_t> image;  // Each image has one texture, with the same index.
  bool double_sided = false;

  bool operator==(const GltfMaterial&) const = default;
};

struct GltfImage {
  size_t view = 0;
  std::string mime_type;

  bool is_webp() const { return mime_type == "image/webp"; }
};

enum class Path : uint8_t { kTranslation, kRotation, kScale, kWeights };

// What a channel animates.
struct Target {
  size_t node = 0;
  Path path = Path::kTranslation;

  auto operator<=>(const Target&) const = default;
};

// With a sampler of its own.
struct GltfChannel {
  Target target;
  size_t times = 0;
  size_t values = 0;
  bool steps = false;
};

struct GltfEvent {
  std::string name;
  double time = 0;
  double duration = 0;
};

struct GltfAnimation {
  std::string name;
  std::vector<GltfChannel> channels;

  // These go in its `extras`.
  std::string path;
  Wrap wrap = Wrap::kClamp;
  std::vector<GltfEvent> events;
};

struct Document {
  std::string name;  // Of its one scene, which has every root node.
  Buffer buffer;
  std::vector<GltfNode> nodes;
  std::vector<GltfMesh> meshes;
  std::vector<GltfSkin> skins;
  std::vector<GltfMaterial> materials;
  std::vector<GltfImage> images;
  std::vector<GltfAnimation> animations;
};

// The index of an equal item, which is added if there is none.
template <typename T>
size_t AddOnce(std::vector<T>& items, const T& item) {
  size_t index = 0;
  while (index < items.size() && items[index] != item) ++index;
  if (index == items.size()) items.push_back(item);
  return index;
}

}  // namespace sinew::packer::exporting

#endif  // SINEW_PACKER_EXPORT_INTERNAL_DOCUMENT_H_
