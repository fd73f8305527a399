#ifndef SINEW_PACKER_EXPORT_INTERNAL_NODES_H_
#define SINEW_PACKER_EXPORT_INTERNAL_NODES_H_

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sinew/packer/export/internal/document.h"
#include "sinew/packer/export/internal/subject.h"
#include "sinew/packer/support/unique_names.h"

namespace sinew::packer::exporting {

// A node whose morph weights are these channels of the pose. One that the pose lacks is kNoChannel.
struct MorphedNode {
  size_t node;
  std::vector<int> channels;
};

// Adds a document's nodes, under unique names. The first are the skeleton's joints, in their order.
class Nodes {
 public:
  Nodes(const Subject& subject, Document& document);

  size_t Add(const std::string& name, std::optional<size_t> parent = std::nullopt);

  // glTF can't animate a bare number, so each such channel has an empty node to move.
  size_t Gauge(const std::string& channel);

  // The parent of the root joints, if root motion or a skin needs one.
  std::optional<size_t> actor() const { return actor_; }

  void AddMorphed(MorphedNode morphed);
  const std::vector<MorphedNode>& morphed() const { return morphed_; }

 private:
  Document& document_;
  UniqueNames names_;
  std::optional<size_t> actor_;
  std::optional<size_t> parent_of_gauges_;
  std::map<std::string, size_t> gauges_;
  std::vector<MorphedNode> morphed_;
};

}  // namespace sinew::packer::exporting

#endif  // SINEW_PACKER_EXPORT_INTERNAL_NODES_H_
