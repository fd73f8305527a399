#ifndef SINEW_ANIMATION_ASSETS_GROUP_H_
#define SINEW_ANIMATION_ASSETS_GROUP_H_

#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_id.h"

namespace sinew {

class AssetReader;

// A list of assets of any types, which are loaded whenever the group is. Its bytes are
//
//   u32 count;  u64 the id of each member;  u64 the hash of the name of each one's type
class Group {
 public:
  static constexpr char kTypeName[] = "group";
  static constexpr uint32_t kVersion = 1;

  Status Load(AssetReader& reader);

  // For Loader::Find(), in the order in which the project lists them.
  Span<const AssetId> members() const { return members_; }

 private:
  Span<const AssetId> members_;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_GROUP_H_
