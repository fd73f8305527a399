#include "sinew/animation/assets/group.h"

#include <stddef.h>
#include <stdint.h>

#include "sinew/partitions/asset_reader.h"

namespace sinew {

Status Group::Load(AssetReader& reader) {
  uint32_t count = 0;
  reader >> count;
  members_ = reader.Array<AssetId>(count);
  const Span<const NameHash> types = reader.Array<NameHash>(count);
  for (size_t i = 0; i < types.size(); ++i) reader.Resolve(members_[i], types[i]);
  return reader.status();
}

}  // namespace sinew
