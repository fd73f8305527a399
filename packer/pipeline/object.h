#ifndef SINEW_PACKER_PIPELINE_OBJECT_H_
#define SINEW_PACKER_PIPELINE_OBJECT_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "sinew/packer/link/asset_graph.h"
#include "sinew/packer/link/compiled_asset.h"
#include "sinew/packer/raw/channel_set.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/digest.h"
#include "sinew/packer/support/parallel.h"

namespace sinew::packer {

struct AssetSummary {
  std::string path;
  std::string type;
  std::vector<std::string> references;
  Exports exports;
  Digest digest;  // Of all this, and of the body.

  auto Tie() { return std::tie(path, type, references, exports, digest); }
};

// All of an object that placing its assets needs. It is kept in memory, and their bytes are not.
struct ObjectSummary {
  std::vector<AssetSummary> assets;
  std::vector<Diagnostic> warnings;         // Without the file, which differs between checkouts.
  std::vector<std::string> side_files;      // Those that were asked for, whether found or not.
  std::vector<std::string> joint_patterns;  // Those of `joint_precision` that matched a joint.
  ChannelSet channels;                      // Only where the task was to find these.
  std::vector<std::string> tidy_patterns;   // The ids of those that matched something, sorted.

  auto Tie() {
    return std::tie(assets, warnings, side_files, joint_patterns, channels, tidy_patterns);
  }
};

struct AssetBody {
  std::vector<uint8_t> bytes;
  Notes notes;

  auto Tie() { return std::tie(bytes, notes); }
};

// What one source or definition compiles to. It doesn't depend on where the assets will be placed.
struct Object {
  ObjectSummary summary;
  std::vector<AssetBody> bodies;  // One for each of the summary's assets.

  void Add(CompiledAsset asset);
  auto Tie() { return std::tie(summary, bodies); }
};

// The linker's input for some places in the graph's assets. It asks `fetch` once for the object of
// each of their origins, and gives nothing if one is missing.
std::optional<std::vector<CompiledAsset>> FetchAssets(
    const AssetGraph& graph, std::span<const uint32_t> assets,
    const std::function<std::optional<Object>(uint32_t origin)>& fetch,
    const ParallelFor& parallel_for);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_OBJECT_H_
