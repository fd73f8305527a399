#ifndef SINEW_ANIMATION_TRANSFORMATIONS_FOOT_PLANTING_H_
#define SINEW_ANIMATION_TRANSFORMATIONS_FOOT_PLANTING_H_

#include <stdint.h>

#include "sinew/animation/transformations/corrector.h"

namespace sinew::internal {

// FootPlantingJob. Its first joints are the ankles, in the order of the legs. One Record follows
// its start, and then a LegRecord for each leg.
class FootPlanting : public Corrector {
 public:
  static constexpr char kTypeName[] = "foot_planting";

  // Joints are indices into the transformation's names.
  struct Record {
    using Word = uint64_t;

    uint64_t leg_count;
    uint64_t pelvis;  // Or kNone.
    double contact_height, contact_speed;
    Value max_slip;
    double max_step;
    double max_tilt;  // In degrees.
    Ticks smoothing;
  };

  struct LegRecord {
    using Word = uint64_t;

    uint64_t hip, knee;
    uint64_t toes;  // Or kNone.
    double ankle_height, toes_height;
  };

  Status Load(AssetReader& reader);

  Status Fits(const Skeleton& skeleton, Span<const int> joints) const;
  void Apply(const Correction& correction) const;

 private:
  const Record* record_ = nullptr;
  Span<const LegRecord> legs_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_TRANSFORMATIONS_FOOT_PLANTING_H_
