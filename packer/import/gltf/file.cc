#include "sinew/packer/import/gltf/file.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sinew/packer/import/gltf/meshopt.h"
#include "sinew/packer/import/internal/encoding.h"
#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/import/internal/uri.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/content_kind.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

using std::to_string;

// A file may expand to this much, and this many times its own size more.
constexpr uint64_t kFreeBytes = uint64_t{96} << 20;
constexpr uint64_t kMaxExpansion = 32;

constexpr char kExportAsVersion2[] = "Export it as glTF 2.";

// The starts of the names of extensions that we read, or that touch nothing that we keep.
constexpr std::string_view kKnownExtensions[] = {
    "KHR_animation_pointer",
    "KHR_mesh_quantization",
    "KHR_materials_",
    "KHR_texture_",
    "EXT_texture_",
    "KHR_lights_",
    "EXT_lights_",
    "KHR_xmp",
    "KHR_draco_mesh_compression",
    "KHR_meshopt_compression",
    "EXT_meshopt_compression",
};

void CheckVersion(Json asset) {
  // Some writers leave the version out, or give it as a number.
  const Json version = asset["version"];
  const std::string text =
      version.is_string() ? std::string(version.String()) : Digits(version.NumberOr(2));
  if (text != "2" && !text.starts_with("2.")) {
    version.Fail("glTF version " + Quoted(text) + " is not supported", kExportAsVersion2);
  }
  if (const Json needed = asset["minVersion"]; needed.StringOr("2.0") != "2.0") {
    needed.Fail("the file needs glTF " + Quoted(needed.String()) + ", but only 2.0 is supported");
  }
}

void CheckRequiredExtension(Json extension) {
  const std::string_view name = extension.String();
  for (const std::string_view known : kKnownExtensions) {
    if (name.starts_with(known)) return;
  }
  extension.Fail("the required extension " + Quoted(name) + " is not supported",
                 "Export the file without it.");
}

}  // namespace

GltfFile::GltfFile(std::string_view bytes, const SourceFile& source, Diagnostics& diagnostics)
    : source_(source),
      diagnostics_(diagnostics),
      chunks_(Split(bytes)),
      json_(chunks_.json),
      bytes_read_(bytes.size()) {
  const Json root = json_.root();
  if (!root.is_object() || (!root["asset"] && !root["nodes"].is_array())) {
    Refuse("", "the file is JSON, but not glTF 2: it has no 'asset'");
  }
  CheckVersion(root["asset"]);
  for (const Json extension : root["extensionsRequired"].Items()) {
    CheckRequiredExtension(extension);
    required_.insert(extension.String());
  }
}

GltfFile::Chunks GltfFile::Split(std::string_view bytes) {
  if (!bytes.starts_with("glTF")) return {bytes, std::nullopt};
  constexpr size_t kHeaderSize = 12;
  constexpr size_t kChunkHeaderSize = 8;
  if (bytes.size() < kHeaderSize) Refuse("header", "the file is cut short", kCopyAgain);
  if (const uint32_t version = LittleEndian<4>(&bytes[4]); version != 2) {
    Refuse("header", "GLB version " + to_string(version) + " is not supported", kExportAsVersion2);
  }
  if (const uint32_t length = LittleEndian<4>(&bytes[8]); length > bytes.size()) {
    Refuse("header",
           "the file is cut short: it has " + to_string(bytes.size()) + " of " + to_string(length) +
               " bytes",
           kCopyAgain);
  }

  // JSON comes first, and the buffer, if any, second. Later chunks belong to extensions.
  std::string_view rest = bytes.substr(kHeaderSize);
  const auto take = [&](const char* place, std::string_view type) {
    std::optional<std::string_view> chunk;
    if (rest.size() < kChunkHeaderSize || rest.substr(4, 4) != type) return chunk;
    const uint32_t length = LittleEndian<4>(&rest[0]);
    chunk = rest.substr(kChunkHeaderSize, length);
    if (chunk->size() < length) {
      Refuse(place,
             "the file is cut short: the chunk has " + to_string(chunk->size()) + " of " +
                 to_string(length) + " bytes",
             kCopyAgain);
    }
    rest.remove_prefix(kChunkHeaderSize + length);
    return chunk;
  };
  const std::optional<std::string_view> json = take("JSON chunk", "JSON");
  if (!json) Refuse("header", "no JSON chunk follows", kCopyAgain);
  return {*json, take("BIN chunk", {"BIN\0", 4})};
}

std::string_view GltfFile::ViewBytes(Json buffer_view) {
  const Json meshopt = MeshoptExtension(buffer_view);
  if (!meshopt) return RangeBytes(buffer_view);
  const auto [entry, is_new] = decoded_.try_emplace(buffer_view.Path());
  if (is_new) {
    const std::string_view stream = RangeBytes(meshopt);
    Reserve(buffer_view, buffer_view["byteLength"].Integer(), 1);
    entry->second = DecodeMeshoptView(buffer_view, stream);
  }
  return entry->second;
}

std::string_view GltfFile::RangeBytes(Json range) {
  const std::string_view buffer = BufferBytes(range["buffer"].IndexIn((*this)["buffers"]));
  const uint64_t offset = range["byteOffset"].IntegerOr(0);
  const uint64_t length = range["byteLength"].Integer();
  if (offset + length > buffer.size()) {
    range.Fail("it ends at byte " + to_string(offset + length) + ", but its buffer has " +
               to_string(buffer.size()));
  }
  return buffer.substr(static_cast<size_t>(offset), static_cast<size_t>(length));
}

std::string_view GltfFile::BufferBytes(size_t index) {
  if (const auto found = buffers_.find(index); found != buffers_.end()) return found->second;
  const Json buffer = (*this)["buffers"].At(index);
  const Json uri = buffer["uri"];
  if (!uri && (index > 0 || !chunks_.binary)) {
    buffer.Fail("it has no uri, and the file has no BIN chunk for it");
  }
  const std::optional<std::string_view> bytes = uri ? UriBytes(uri) : chunks_.binary;
  const std::string what = !uri || IsDataUri(uri.String()) ? "its data" : Quoted(uri.String());
  if (!bytes) {
    uri.Fail(
        what + " is missing or can't be read",
        WithAccentHint(
            "Put it where the URI says, from this file. Letter case counts. It may have up to 2 "
            "GiB, and no link may lead out of the project.",
            PercentDecoded(uri.String())));
  }
  if (Recognize(*bytes) == &kLfsPointer) {
    buffer.Fail(what + " is " + std::string(kLfsPointer.description), std::string(kLfsPointer.fix));
  }
  if (const uint64_t length = buffer["byteLength"].IntegerOr(0); length > bytes->size()) {
    buffer.Fail(what + " is cut short: it has " + to_string(bytes->size()) + " of " +
                    to_string(length) + " bytes",
                kCopyAgain);
  }
  return buffers_[index] = *bytes;
}

std::optional<std::string_view> GltfFile::UriBytes(Json uri) {
  if (IsDataUri(uri.String())) {
    const auto [entry, is_new] = decoded_.try_emplace(uri.Path());
    if (is_new) {
      std::optional<std::string> bytes = DecodeDataUri(uri.String());
      if (!bytes) uri.Fail("the data URI is not valid base64", kCopyAgain);
      entry->second = std::move(*bytes);
    }
    return entry->second;
  }

  const std::optional<std::string> path = RelativePath(uri.String(), source_.folder_depth);
  if (!path) {
    uri.Fail(Quoted(uri.String()) + " is not a relative path to a file inside the " +
                 (source_.folder_depth > 0 ? "project" : "source's folder"),
             "Move the file there and export again, or embed it.");
  }
  const auto [entry, is_new] = side_files_.try_emplace(*path);
  std::optional<std::string>& bytes = entry->second;
  if (is_new && source_.read_side_file) {
    bytes = source_.read_side_file(*path);
    if (bytes) bytes_read_ += bytes->size();
    if (bytes && bytes->size() > kMaxSourceBytes) {
      uri.Fail(Quoted(*path) + " is larger than the limit of 2 GiB");
    }
  }
  return bytes;
}

void GltfFile::Reserve(Json asker, uint64_t count, uint64_t bytes_each) {
  CheckRoom(asker, count, bytes_each);
  bytes_reserved_ += count * bytes_each;
}

void GltfFile::CheckRoom(Json asker, uint64_t count, uint64_t bytes_each) const {
  const uint64_t limit = std::min<uint64_t>(kFreeBytes + kMaxExpansion * bytes_read_, SIZE_MAX / 2);
  if (count > (limit - bytes_reserved_) / bytes_each) {
    asker.Fail("the file expands to more than " + to_string(limit >> 20) +
                   " MiB here, which is the limit for one of its size",
               "If its counts are right, split it, or share less data between its nodes.");
  }
}

void GltfFile::Warn(Json place, const std::string& cause, const std::string& fix) {
  if (warnings_.size() < kMaxWarnings && warnings_.insert(cause).second)
    diagnostics_.Warning(place.Path(), cause, fix);
}

std::string ReadName(Json name) {
  const std::string_view text = name.StringOr("");
  if (text.size() > kMaxNameBytes) {
    name.Fail("the name is longer than the limit of " + to_string(kMaxNameBytes) + " bytes");
  }
  // A writer with a fixed buffer may leave its padding in.
  return std::string(text.substr(0, text.find('\0')));
}

}  // namespace sinew::packer::internal
