#ifndef SINEW_PARTITIONS_INDEX_H_
#define SINEW_PARTITIONS_INDEX_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/containers/vector.h"
#include "sinew/base/io/stream.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/partition_info.h"

namespace sinew {

// Lists the partitions of one build. Loaded partitions do not need it to stay.
//
// A new build replaces the index and then deletes the old partitions, so if a file that it names is
// missing, load the index again.
class Index {
 public:
  // The one file in the packer's output whose name is always the same.
  static constexpr char kFileName[] = "index.sinew";

  explicit Index(Allocator& allocator) : partitions_(allocator), types_(allocator) {}

  // Both replace what the index held, or fail and leave it as it was. Neither keeps its argument.
  Status Load(Span<const uint8_t> bytes);
  Status Load(Stream& stream);

  // Each comes after its parent.
  Span<const PartitionInfo> partitions() const { return partitions_; }

  // Null if there is none.
  const PartitionInfo* Find(PartitionId id) const;

 private:
  Status Parse(Span<const uint8_t> bytes);

  Vector<PartitionInfo> partitions_;
  Vector<TypeCount> types_;
};

}  // namespace sinew

#endif  // SINEW_PARTITIONS_INDEX_H_
