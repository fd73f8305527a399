#include "sinew/packer/export/internal/materials.h"

#include <algorithm>
#include <string_view>

#include "sinew/packer/support/content_kind.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::exporting {
namespace {

// An image of another type needs an extension for which most viewers would refuse the whole file.
bool ViewersCanShow(std::string_view mime_type) {
  return mime_type == "image/png" || mime_type == "image/jpeg" || mime_type == "image/webp";
}

float Clamped(float value) { return std::clamp(value, 0.f, 1.f); }

}  // namespace

size_t Materials::Add(const MeshPart& part, const std::string& mesh_name) {
  const Material& packed = part.material;
  const auto [red, green, blue, alpha] = packed.base_color;
  GltfMaterial material = {
      .name = packed.name,
      .base_color = {Clamped(red), Clamped(green), Clamped(blue), Clamped(alpha)},
      .double_sided = packed.double_sided};
  if (packed.texture != nullptr && !part.uvs.empty()) {
    material.image = AddImage(*packed.texture, mesh_name);
  }
  return AddOnce(document_.materials, material);
}

std::optional<size_t> Materials::AddImage(const Texture& texture, const std::string& mesh_name) {
  const Span<const uint8_t> bytes = texture.bytes();
  const auto [entry, is_new] = images_.try_emplace(DigestOf({bytes.data(), bytes.size()}));
  if (!is_new) return entry->second;

  const ContentKind* kind = Recognize({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  if (kind != nullptr && ViewersCanShow(kind->mime_type)) {
    entry->second = document_.images.size();
    document_.images.push_back({document_.buffer.AddView(bytes), std::string(kind->mime_type)});
  } else {
    diagnostics_.Warning("mesh " + Quoted(mesh_name),
                         "its texture, packed as " + Quoted(texture.mime_type()) +
                             ", is left out of the export: it is not PNG, JPEG or WebP");
  }
  return entry->second;
}

}  // namespace sinew::packer::exporting
