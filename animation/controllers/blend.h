#ifndef SINEW_ANIMATION_CONTROLLERS_BLEND_H_
#define SINEW_ANIMATION_CONTROLLERS_BLEND_H_

#include <stdint.h>

#include "sinew/animation/controllers/composite.h"
#include "sinew/animation/controllers/sync_group.h"
#include "sinew/animation/jobs/blend_weights_job.h"

namespace sinew::internal {

// Averages its children, and keeps them in step. After its start come one Record, and then for each
// child a Value, its weight, or else a Float2, its place.
class Blender : public Composite {
 public:
  static constexpr char kTypeName[] = "blend";

  struct Record {
    using Word = uint64_t;
    static constexpr uint64_t kSyncs = 1;
    static constexpr uint64_t kOnlyHeaviestIsHeard = 2;

    uint64_t flags;
    uint64_t geometry;  // A BlendGeometry, or kNone if each child has a weight.
    double period;
    Value x, y;
  };

  Status Load(AssetReader& reader);

  void Reset(Use use) const;
  Motion Advance(Use use, const Step& step) const;
  Progress GetProgress(Use use) const;
  void Mix(Use use, Mixer& mixer) const;
  bool IsSound(Use use) const;

  void Weigh(Use use) const;
  Gait GetGait(Use use) const { return GroupOf(use).gait(); }
  Motion Velocity(Use use) const;
  double SegmentLength(Use use, int64_t segment, int count) const {
    return GroupOf(use).SegmentLength(segment, count);
  }
  Phase PhaseAtStart(Use use, int count) const { return GroupOf(use).PhaseAtStart(count); }
  Travel Follow(Use use, const Step& step, const Stride& stride) const;

 private:
  struct State {
    Phase phase, start;
  };

  SyncGroup GroupOf(Use use) const;
  BlendWeightsJob WeightsJob() const;
  void NormalizeValues(Use use, Span<float> weights) const;

  const Record* record_ = nullptr;
  Span<const Value> values_;
  Span<const Float2> points_;
};

// These differ only in how a project describes them.
struct BlendArray : Blender {
  static constexpr char kTypeName[] = "blend_array";
};
struct BlendSpace : Blender {
  static constexpr char kTypeName[] = "blend_space";
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_BLEND_H_
