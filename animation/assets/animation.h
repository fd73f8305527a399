#ifndef SINEW_ANIMATION_ASSETS_ANIMATION_H_
#define SINEW_ANIMATION_ASSETS_ANIMATION_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/assets/controller.h"
#include "sinew/animation/internal/clip_format.h"
#include "sinew/animation/internal/clip_sections.h"
#include "sinew/animation/pose.h"
#include "sinew/animation/wrap.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"

namespace sinew {

class AssetReader;

// An event as a clip holds it.
struct ClipEvent {
  NameHash name = 0;
  Ticks time = 0;         // From the clip's start, and within the clip.
  Ticks duration = 0;     // 0 for an instant. Past the clip's end, it goes on from the start.
  const char* text = "";  // The payload is this, in UTF-8, or the number.
  float number = 0;
};

// A compressed clip. SampleJob poses any skeleton with the same channels, and PlayJob gives its
// events and root motion.
class Animation : public Controller {
 public:
  static constexpr char kTypeName[] = "animation";
  static constexpr uint32_t kVersion = 1;

  Status Load(AssetReader& reader);

  // The time of the last key. It may be 0.
  Ticks duration() const { return duration_; }
  Wrap wrap() const { return sections_.wrap; }

  uint64_t channels_hash() const { return tables_.header.channels_hash; }
  PoseShape pose_shape() const {
    return {channels_hash(), tables_.header.transform_count, tables_.header.value_count};
  }

  bool has_root_motion() const { return sections_.root_count != 0; }

  // They rise, so in a loop those after the seam are above duration().
  Span<const Ticks> sync_points() const { return {sections_.sync_points, sections_.sync_count}; }

  int event_count() const { return static_cast<int>(sections_.event_count); }
  ClipEvent event(int index) const;  // Empty unless `index` is from 0 up to event_count().

 private:
  friend struct internal::ClipTables;
  friend struct internal::ClipSections;

  Ticks duration_ = 0;
  internal::ClipTables tables_;
  internal::ClipSections sections_;
};

inline const internal::ClipTables& internal::ClipTables::Of(const Animation& animation) {
  return animation.tables_;
}

inline const internal::ClipSections& internal::ClipSections::Of(const Animation& animation) {
  return animation.sections_;
}

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_ANIMATION_H_
