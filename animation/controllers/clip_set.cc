#include "sinew/animation/controllers/clip_set.h"

#include <stddef.h>

#include "sinew/animation/internal/find_name.h"

namespace sinew::internal {

Status ClipSet::Load(AssetReader& reader) {
  uint32_t count = 0;
  reader >> count;
  originals_ = reader.Array<AssetId>(count);
  replacements_ = reader.Array<AssetId>(count);
  for (size_t i = 1; i < originals_.size(); ++i) {
    if (originals_[i - 1] >= originals_[i])
      return {StatusCode::kCorrupt, "a clip set is out of order"};
  }
  return reader.status();
}

AssetId ClipSet::ReplacementOf(AssetId clip) const {
  const int found = FindName(0, static_cast<int>(originals_.size()), clip,
                             [this](int i) { return originals_[static_cast<size_t>(i)]; });
  return found < 0 ? 0 : replacements_[static_cast<size_t>(found)];
}

}  // namespace sinew::internal
