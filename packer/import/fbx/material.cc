#include "sinew/packer/import/fbx/material.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "sinew/packer/import/internal/uri.h"
#include "sinew/packer/support/content_kind.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

// Where the shaders of each program keep the base colour's image, and the colour itself.
constexpr std::string_view kImageProperties[] = {
    "DiffuseColor", "Maya|baseColor", "Maya|TEX_color_map", "3dsMax|Parameters|base_color_map",
    "3dsMax|main|base_color_map"};
constexpr std::string_view kColorProperties[] = {
    "Maya|baseColor", "Maya|base_color", "3dsMax|Parameters|base_color", "3dsMax|main|basecolor"};

const Object* FindTexture(const Object& material) {
  for (const std::string_view property : kImageProperties) {
    if (const Object* const texture = material.SourceOf(property, "Texture")) return texture;
    if (const Object* const layers = material.SourceOf(property, "LayeredTexture")) {
      return layers->SourceOf("", "Texture");
    }
  }
  return nullptr;
}

Double3 ReadColor(const Properties& properties, bool has_image) {
  for (const std::string_view name : kColorProperties) {
    if (properties.Find(name)) return has_image ? kOnes : properties.Vector(name);
  }
  // An image takes the place of the colour, but not of its factor.
  return (has_image ? kOnes : properties.Vector("DiffuseColor", kOnes)) *
         properties.Real("DiffuseFactor", 1);
}

double ReadOpacity(const Properties& properties) {
  const double clearness = Dot(properties.Vector("TransparentColor"), kOnes) / 3;
  const double opacity = 1 - clearness * properties.Real("TransparencyFactor");
  return std::clamp(properties.Real("Opacity", opacity), 0.0, 1.0);
}

// As the author's machine knew it, or else relative to the file.
std::string_view FullPath(const Object& object) {
  for (const std::string_view name : {"FileName", "Filename", "RelativeFilename"}) {
    if (const std::string_view path = object.record[name].Text(); !path.empty()) return path;
  }
  return {};
}

std::string_view LastPart(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

bool HasContent(const Object& video) {
  const Record& content = video.record["Content"];
  return !content.Text(0).empty() || !content.Text(1).empty();
}

// Nothing if the path is absolute or leaves the project.
std::optional<std::string> PathInProject(std::string_view path, int folder_depth) {
  std::string uri;
  for (const char c : path) uri.append(c == '%' ? "%25" : std::string_view(&c, 1));
  return RelativePath(uri, folder_depth);
}

}  // namespace

Materials::Materials(const Scene& scene, const SourceFile& source)
    : scene_(scene), source_(source), default_() {
  for (const Object& object : scene.objects()) {
    if (!object.Is("Video") || FullPath(object).empty() || !HasContent(object)) continue;
    videos_with_content_.try_emplace(std::string(FullPath(object)), &object);
  }
}

const Material& Materials::Get(const Object* object) {
  if (object == nullptr) return default_;
  const auto [entry, is_new] = materials_.try_emplace(object->index);
  if (is_new) entry->second = Read(*object);
  return entry->second;
}

Material Materials::Read(const Object& object) {
  Material material = {.raw = {.name = object.name}};
  if (const Object* const texture = FindTexture(object)) {
    const Properties& properties = texture->properties;
    material.raw.texture = ReadImage(*texture);
    material.uv_set = properties.Text("UVSet");
    material.uv_placement = ToMatrix({properties.Vector("Translation"),
                                      FromEuler({0, 0, properties.Vector("Rotation").z}),
                                      properties.Vector("Scaling", kOnes)});
    if (properties.Flag("UVSwap")) {
      std::swap(material.uv_placement.axes[0], material.uv_placement.axes[1]);
    }
  }
  const Double3 color = ReadColor(object.properties, material.raw.texture != nullptr);
  material.raw.base_color =
      ToFloat4(Narrow(color), static_cast<float>(ReadOpacity(object.properties)));
  return material;
}

Materials::Image Materials::ReadImage(const Object& texture) {
  const Document& document = scene_.document();
  const Object* video = texture.SourceOf("", "Video");
  const Object& named = FullPath(texture).empty() && video ? *video : texture;
  const std::string path = document.Text(named.record, FullPath(named));
  if (video == nullptr || !HasContent(*video)) {
    const auto found = videos_with_content_.find(std::string(FullPath(named)));
    video = found != videos_with_content_.end() ? found->second : nullptr;
  }
  if (video != nullptr) {
    const auto [entry, is_new] = embedded_.try_emplace(video);
    if (is_new) entry->second = ToImage(document.Content(video->record["Content"]), path, texture);
    return entry->second;
  }
  if (path.empty()) return nullptr;

  // Paths are mostly those of the author's machine, so the usual places are tried too.
  const std::string name(LastPart(path));
  const std::string_view file = LastPart(source_.name);
  const std::string places[] = {
      document.Text(named.record, named.record["RelativeFilename"].Text()), name,
      std::string(file.substr(0, file.rfind('.'))) + ".fbm/" + name, "textures/" + name};
  for (const std::string& place : places) {
    const std::optional<std::string> inside = PathInProject(place, source_.folder_depth);
    if (!inside) continue;
    if (const std::optional<Image> image = ReadSideFile(*inside, texture)) return *image;
  }
  scene_.ledger().Warn(
      texture.record, "the image " + Quoted(name) + " is left out: it is missing or can't be read",
      WithAccentHint("Put it beside the file, or embed media when exporting.", name));
  return nullptr;
}

std::optional<Materials::Image> Materials::ReadSideFile(const std::string& path,
                                                        const Object& texture) {
  const auto [entry, is_new] = side_files_.try_emplace(path);
  if (!is_new || !source_.read_side_file) return entry->second;
  if (const std::optional<std::string> bytes = source_.read_side_file(path)) {
    entry->second = ToImage(*bytes, path, texture);
  }
  return entry->second;
}

Materials::Image Materials::ToImage(std::string_view bytes, std::string_view path,
                                    const Object& texture) {
  const ContentKind* const kind = Recognize(bytes);
  if (kind == nullptr || kind->mime_type.empty()) {
    scene_.ledger().Warn(texture.record,
                         "the image " + Quoted(LastPart(path)) + " is left out: it is " +
                             std::string(kind ? kind->description : "not PNG, JPEG, WebP or KTX 2"),
                         std::string(kind ? kind->fix : "Save it as PNG or JPEG."));
    return nullptr;
  }
  return std::make_shared<RawTexture>(
      RawTexture{texture.name, std::string(kind->mime_type), {bytes.begin(), bytes.end()}});
}

}  // namespace sinew::packer::internal::fbx
