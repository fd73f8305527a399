#include "sinew/packer/support/content_kind.h"

#include <cstddef>
#include <string_view>

#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

constexpr ContentKind kPng = {"a PNG image", "", "image/png"};
constexpr ContentKind kJpeg = {"a JPEG image", "", "image/jpeg"};
constexpr ContentKind kWebp = {"a WebP image", "", "image/webp"};
constexpr ContentKind kKtx2 = {"a KTX 2 image", "", "image/ktx2"};
constexpr ContentKind kArchive = {"a compressed archive", "Unpack it first.", ""};
constexpr ContentKind kBlender = {"a Blender project", "Export it as glTF 2 or FBX.", ""};
constexpr ContentKind kMarkup = {"HTML or XML", "If it was downloaded, fetch the raw file.", ""};

struct Signature {
  std::string_view start;
  const ContentKind* kind;
};

constexpr Signature kSignatures[] = {
    {"glTF", &kGlbFile},
    {"{", &kJsonFile},
    {"HIERARCHY", &kBvhFile},
    {kLfsPointerStart, &kLfsPointer},
    {"Kaydara FBX", &kFbxFile},
    {"; FBX", &kFbxFile},
    {"FBXHeaderExtension", &kFbxFile},
    {"\x89PNG", &kPng},
    {"\xFF\xD8\xFF", &kJpeg},
    {"\xABKTX 20", &kKtx2},
    {"PK\x03\x04", &kArchive},
    {"\x1F\x8B", &kArchive},
    {"BLENDER", &kBlender},
    {"<", &kMarkup},
};

}  // namespace

const ContentKind* Recognize(std::string_view bytes) {
  const size_t first = bytes.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return &kEmptyFile;
  bytes.remove_prefix(first);
  for (const Signature& signature : kSignatures) {
    if (StartsWithIgnoringCase(bytes, signature.start)) return signature.kind;
  }
  return bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WEBP") ? &kWebp : nullptr;
}

}  // namespace sinew::packer
