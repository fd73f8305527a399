#ifndef SINEW_PACKER_IMPORT_GLTF_FILE_H_
#define SINEW_PACKER_IMPORT_GLTF_FILE_H_

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "sinew/packer/import/gltf/json.h"
#include "sinew/packer/import/source_file.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer::internal {

// An open glTF file: its JSON, and the bytes behind it, which are fetched when first wanted.
// Whatever fails throws ImportError.
class GltfFile {
 public:
  // Refuses other versions, and required extensions that we don't know.
  GltfFile(std::string_view bytes, const SourceFile& source, Diagnostics& diagnostics);

  // A top-level member, such as "nodes".
  Json operator[](std::string_view key) const { return json_.root()[key]; }

  // These last as long as the file. The second gives nothing if a side file is missing.
  std::string_view ViewBytes(Json buffer_view);
  std::optional<std::string_view> UriBytes(Json uri);

  // Call before allocating what the file asks for. A few bytes of JSON can ask for gigabytes, with
  // a count of implicit zeros or many uses of one accessor, so the total is held in proportion to
  // the bytes that were really read.
  void Reserve(Json asker, uint64_t count, uint64_t bytes_each);
  // Fails if that would, but reserves nothing.
  void CheckRoom(Json asker, uint64_t count, uint64_t bytes_each) const;

  bool Requires(std::string_view extension) const { return required_.contains(extension); }

  // Says each thing once, at its first place, up to kMaxWarnings.
  void Warn(Json place, const std::string& cause, const std::string& fix = {});

 private:
  struct Chunks {
    std::string_view json;
    std::optional<std::string_view> binary;
  };

  static Chunks Split(std::string_view bytes);
  std::string_view BufferBytes(size_t index);
  std::string_view RangeBytes(Json range);  // It has a `buffer`, a `byteOffset` and a `byteLength`.

  const SourceFile& source_;
  Diagnostics& diagnostics_;
  const Chunks chunks_;
  const JsonDocument json_;

  std::map<size_t, std::string_view> buffers_;
  std::map<std::string, std::string> decoded_;  // Data URIs and views, by place in the JSON.
  std::map<std::string, std::optional<std::string>> side_files_;  // By path.
  std::set<std::string_view> required_;
  std::set<std::string> warnings_;
  uint64_t bytes_read_;
  uint64_t bytes_reserved_ = 0;
};

// The value as a name, or an empty string if it is absent.
std::string ReadName(Json name);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_FILE_H_
