#ifndef SINEW_ANIMATION_ASSETS_RETARGETER_H_
#define SINEW_ANIMATION_ASSETS_RETARGETER_H_

#include <stdint.h>

#include "sinew/animation/internal/retargeter_format.h"
#include "sinew/animation/pose.h"
#include "sinew/base/status.h"

namespace sinew {

class AssetReader;

// How the poses of one skeleton, the source, become those of another, the target. It is for a
// RetargetJob or a blueprint, and needs neither skeleton to be loaded.
class Retargeter {
 public:
  static constexpr char kTypeName[] = "retargeter";
  static constexpr uint32_t kVersion = 1;

  Status Load(AssetReader& reader);

  const PoseShape& source_shape() const { return source_rest_pose_.shape(); }
  const PoseShape& target_shape() const { return tables_.base.shape(); }
  // For sampling and blending the source's clips.
  const ConstPose& source_rest_pose() const { return source_rest_pose_; }
  // The target's size over the source's. Multiply root motion's translation by it.
  float scale() const { return scale_; }

 private:
  friend struct internal::RetargeterTables;

  ConstPose source_rest_pose_;
  float scale_ = 1;
  internal::RetargeterTables tables_;
};

inline const internal::RetargeterTables& internal::RetargeterTables::Of(
    const Retargeter& retargeter) {
  return retargeter.tables_;
}

}  // namespace sinew

#endif  // SINEW_ANIMATION_ASSETS_RETARGETER_H_
