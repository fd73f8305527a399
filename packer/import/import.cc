#include "sinew/packer/import/import.h"

#include <algorithm>
#include <cstdint>
#include <exception>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sinew/packer/import/bvh/bvh.h"
#include "sinew/packer/import/fbx/fbx.h"
#include "sinew/packer/import/gltf/gltf.h"
#include "sinew/packer/import/internal/encoding.h"
#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/import/internal/workload.h"
#include "sinew/packer/support/content_kind.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

using internal::Refuse;

bool IsNamedGltf(std::string_view name) {
  return EndsWithIgnoringCase(name, ".gltf") || EndsWithIgnoringCase(name, ".glb");
}
bool IsNamedBvh(std::string_view name) { return EndsWithIgnoringCase(name, ".bvh"); }
bool IsNamedFbx(std::string_view name) { return EndsWithIgnoringCase(name, ".fbx"); }

[[noreturn]] void RefuseKind(const ContentKind& kind, const std::string& more = {}) {
  Refuse("", "the file is " + std::string(kind.description) + more, std::string(kind.fix));
}

RawSource Read(const SourceFile& file, const ImportSettings& settings, Diagnostics& diagnostics) {
  if (file.bytes.size() > kMaxSourceBytes) Refuse("", "the file is larger than the limit of 2 GiB");
  std::string converted;
  const std::string_view bytes = internal::WithoutByteOrderMark(file.bytes, converted);

  const ContentKind* const kind = Recognize(bytes);
  if (kind == &kEmptyFile || kind == &kLfsPointer) RefuseKind(*kind);
  if (IsNamedGltf(file.name)) {
    // Either form is taken under either extension, as the content leaves no doubt.
    if (kind == &kGlbFile || kind == &kJsonFile) {
      return internal::ImportGltf(bytes, file, diagnostics);
    }
    if (kind != nullptr) RefuseKind(*kind, ", not glTF");
    Refuse("", "the file is not glTF: it starts with " + Quoted(bytes.substr(0, 16)));
  }
  if (IsNamedBvh(file.name)) {
    if (kind == &kBvhFile) return internal::ImportBvh(bytes, settings, diagnostics);
    if (kind != nullptr) RefuseKind(*kind, ", not BVH");
    Refuse("1", "the file is not BVH: it starts with " + Quoted(bytes.substr(0, 16)) +
                    ", not 'HIERARCHY'");
  }
  if (IsNamedFbx(file.name)) {
    // The text form may start with any comment.
    if (kind == &kFbxFile || (kind == nullptr && bytes.starts_with(';'))) {
      return internal::ImportFbx(bytes, file, diagnostics);
    }
    if (kind != nullptr) RefuseKind(*kind, ", not FBX");
    Refuse("", "the file is not FBX: it starts with " + Quoted(bytes.substr(0, 16)));
  }
  Refuse("", "the file is not a source: its name does not end in .gltf, .glb, .fbx or .bvh");
}

bool Validate(const RawSource& source, Diagnostics& diagnostics) {
  if (!Validate(source.skeleton, diagnostics)) return false;
  bool valid = true;
  for (const RawAnimation& clip : source.animations) {
    valid &= Validate(clip, source.skeleton, diagnostics);
  }
  for (const RawMesh& mesh : source.meshes) valid &= Validate(mesh, diagnostics);
  return valid;
}

}  // namespace

bool HasSourceExtension(std::string_view name) {
  return std::ranges::any_of(kSourceExtensions, [&](std::string_view extension) {
    return EndsWithIgnoringCase(name, extension);
  });
}

std::optional<RawSource> Import(const SourceFile& file, const ImportSettings& settings,
                                Diagnostics& diagnostics) {
  Diagnostics about_file(file.name);
  std::optional<RawSource> source;
  try {
    uint64_t bytes_read = file.bytes.size();
    SourceFile counted = file;
    if (file.read_side_file) {
      counted.read_side_file = [&](const std::string& path) {
        std::optional<std::string> bytes = file.read_side_file(path);
        if (bytes) bytes_read += bytes->size();
        return bytes;
      };
    }
    RawSource read = Read(counted, settings, about_file);
    internal::CheckWorkload(read, bytes_read);
    if (Validate(read, about_file)) source = std::move(read);
  } catch (const internal::ImportError& error) {
    about_file.Error(error.place, error.cause, error.fix);
  } catch (const std::bad_alloc&) {
    about_file.Error("", "there is not enough memory to import the file");
  } catch (const std::exception& error) {  // From the caller's reader of side files.
    about_file.Error("", std::string("the import failed: ") + error.what());
  }
  diagnostics.Append(about_file);
  return source;
}

}  // namespace sinew::packer
