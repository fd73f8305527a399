// The packed projects that seeds come from.

#ifndef SINEW_TESTS_FUZZ_BUILDS_H_
#define SINEW_TESTS_FUZZ_BUILDS_H_

#include <string>
#include <vector>

#include "sinew/partitions/asset_id.h"
#include "sinew/tests/fuzz/target.h"

namespace sinew::fuzz {

struct Build {
  std::string index;  // Empty if it has none.
  Inputs partitions;  // Each after its parent.
};

// Small, and in two partitions.
const Build& Leg();
const Build& BigEndianLeg();
// Every controller, on a few joints.
const Build& Zoo();
// The conformance program's, with every controller and transformation.
const Build& Duel();

struct StoredAsset {
  AssetId id;
  std::string type;
  size_t size_at;  // Where the table has its size.
  size_t at, size;
};

// Those that have bytes of their own, in a sound partition of this machine's byte order.
std::vector<StoredAsset> AssetsIn(const std::string& partition);

// The partition, sealed, with other bytes for one asset.
std::string WithAsset(std::string partition, const StoredAsset& asset, std::string_view bytes);

}  // namespace sinew::fuzz

#endif  // SINEW_TESTS_FUZZ_BUILDS_H_
