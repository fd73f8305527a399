#ifndef SINEW_STUDIO_CATALOG_TREE_H_
#define SINEW_STUDIO_CATALOG_TREE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/support/json_writer.h"

namespace sinew::studio::catalog {

struct Snapshot;

// The containers, sources and assets of a snapshot.
class Tree {
 public:
  // Where two have one path, the first of these stands for both.
  enum class Role : uint8_t { kDefined, kImported, kSource, kContainer };

  struct Row {
    void WriteKind(packer::JsonWriter& json) const;

    std::string path;
    Role role = Role::kContainer;
    std::string type;
    int partition = 0;              // Or kFree.
    std::optional<uint32_t> asset;  // An entry of a type that the tool lacks has none.
  };

  Tree() = default;
  explicit Tree(const Snapshot& snapshot);

  const Row* Find(std::string_view path) const;  // Null if there is none.
  std::string ToJson(uint64_t revision) const;
  bool operator==(const Tree& other) const { return json_ == other.json_; }

 private:
  std::vector<Row> rows_;  // Sorted by path.
  std::string json_;       // Without the revision.
};

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_TREE_H_
