#ifndef SINEW_PACKER_IMPORT_SOURCE_FILE_H_
#define SINEW_PACKER_IMPORT_SOURCE_FILE_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace sinew::packer {

// The largest source or side file, in bytes. Whoever reads one from disk can check this first.
inline constexpr uint64_t kMaxSourceBytes = uint64_t{2} << 30;

// A source in memory, and the way to the files that it refers to.
struct SourceFile {
  std::string name;        // As messages should show it. Its extension tells the format.
  std::string_view bytes;  // The whole file.

  // Gives the bytes of a buffer or an image, or nothing if it can't be read. Called at most once
  // for each path, which is UTF-8, relative to the source's folder, and has `/` between its parts.
  // If this is unset, no side file is found.
  std::function<std::optional<std::string>(const std::string& path)> read_side_file;

  // How many folders the source lies below the root of its project. A side file's path starts with
  // at most this many `..`, and has no others.
  int folder_depth = 0;
};

// What a BVH file leaves unsaid. glTF needs no settings.
struct ImportSettings {
  double scale = 0.01;  // Metres for each unit. Positive.
  // A position channel usually replaces that part of its joint's offset. A few writers mean it to
  // be added.
  bool add_positions_to_offsets = false;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_IMPORT_SOURCE_FILE_H_
