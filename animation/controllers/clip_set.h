#ifndef SINEW_ANIMATION_CONTROLLERS_CLIP_SET_H_
#define SINEW_ANIMATION_CONTROLLERS_CLIP_SET_H_

#include <stdint.h>

#include "sinew/base/containers/span.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/asset_reader.h"

namespace sinew::internal {

// Which clips take the place of which. It names them by id, and refers to none. Its bytes are
//
//   u32 count;  u64 the ids of the clips to replace, increasing;  u64 those of their replacements
class ClipSet {
 public:
  static constexpr char kTypeName[] = "clip_set";

  Status Load(AssetReader& reader);

  // 0 if there is none.
  AssetId ReplacementOf(AssetId clip) const;

 private:
  Span<const AssetId> originals_, replacements_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_CLIP_SET_H_
