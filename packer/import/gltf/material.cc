#include "sinew/packer/import/gltf/material.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "sinew/base/math/trigonometry.h"
#include "sinew/packer/import/internal/uri.h"
#include "sinew/packer/support/content_kind.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

Float2 ToFloat2(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

void ReadPlacement(Json texture_info, GltfMaterial& material) {
  const Json transform = texture_info["extensions"]["KHR_texture_transform"];
  material.uv_set = transform["texCoord"].IntegerOr(texture_info["texCoord"].IntegerOr(0));
  double offset[] = {0, 0};
  double scale[] = {1, 1};
  transform["offset"].Numbers(offset);
  transform["scale"].Numbers(scale);
  const double angle = transform["rotation"].NumberOr(0);
  material.uv_origin = ToFloat2(offset[0], offset[1]);
  // Counter-clockwise as seen, with v pointing down.
  material.u_axis = ToFloat2(scale[0] * Cos(angle), scale[0] * -Sin(angle));
  material.v_axis = ToFloat2(scale[1] * Sin(angle), scale[1] * Cos(angle));
}

}  // namespace

GltfMaterial GltfMaterials::Read(Json index) {
  GltfMaterial material;
  if (!index) return material;
  const Json json = index.ItemOf(file_["materials"]);
  material.raw.name = ReadName(json["name"]);
  material.raw.double_sided = json["doubleSided"].BoolOr(false);

  const Json metallic = json["pbrMetallicRoughness"];
  const Json specular = json["extensions"]["KHR_materials_pbrSpecularGlossiness"];
  double color[] = {1, 1, 1, 1};
  (specular ? specular["diffuseFactor"] : metallic["baseColorFactor"]).Numbers(color);
  material.raw.base_color = {static_cast<float>(color[0]), static_cast<float>(color[1]),
                             static_cast<float>(color[2]), static_cast<float>(color[3])};
  if (const Json info = specular ? specular["diffuseTexture"] : metallic["baseColorTexture"]) {
    material.raw.texture = ReadTexture(info["index"].ItemOf(file_["textures"]));
    ReadPlacement(info, material);
  }
  return material;
}

std::shared_ptr<const RawTexture> GltfMaterials::ReadTexture(Json texture) {
  Json source = texture["source"];
  for (const char* extension : {"EXT_texture_webp", "EXT_texture_avif", "KHR_texture_basisu"}) {
    if (!source) source = texture["extensions"][extension]["source"];
  }
  if (!source) {
    file_.Warn(texture, "textures with no image are left out");
    return nullptr;
  }
  const auto [entry, is_new] = images_.try_emplace(source.IndexIn(file_["images"]));
  if (is_new) entry->second = ReadImage(source.ItemOf(file_["images"]));
  return entry->second;
}

std::shared_ptr<const RawTexture> GltfMaterials::ReadImage(Json image) {
  const Json uri = image["uri"];
  std::optional<std::string_view> bytes;
  if (const Json view = image["bufferView"]) {
    bytes = file_.ViewBytes(view.ItemOf(file_["bufferViews"]));
  } else if (!uri.StringOr("").empty()) {
    bytes = file_.UriBytes(uri);
  }
  const auto leave_out = [&](std::string_view reason, std::string_view fix) {
    const std::string what = uri && !IsDataUri(uri.String()) ? Quoted(uri.String()) : image.Path();
    file_.Warn(image, "the image " + what + " is left out: it is " + std::string(reason),
               std::string(fix));
    return nullptr;
  };
  if (!bytes) {
    return leave_out("missing or can't be read",
                     WithAccentHint("", PercentDecoded(uri.StringOr(""))));
  }

  const ContentKind* const kind = Recognize(*bytes);
  if (kind && kind->mime_type.empty()) return leave_out(kind->description, kind->fix);
  auto texture = std::make_shared<RawTexture>();
  texture->name = ReadName(image["name"]);
  texture->mime_type = kind ? std::string(kind->mime_type) : ReadName(image["mimeType"]);
  if (texture->mime_type.empty()) return leave_out("of no known type", "Save it as PNG or JPEG.");
  file_.Reserve(image, bytes->size(), 1);
  texture->bytes.assign(bytes->begin(), bytes->end());
  return texture;
}

}  // namespace sinew::packer::internal
