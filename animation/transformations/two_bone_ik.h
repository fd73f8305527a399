#ifndef SINEW_ANIMATION_TRANSFORMATIONS_TWO_BONE_IK_H_
#define SINEW_ANIMATION_TRANSFORMATIONS_TWO_BONE_IK_H_

#include <stdint.h>

#include "sinew/animation/transformations/corrector.h"

namespace sinew::internal {

// TwoBoneIkJob on its three joints. One Record follows its start.
class TwoBoneIk : public Corrector {
 public:
  static constexpr char kTypeName[] = "two_bone_ik";

  struct Record {
    using Word = uint64_t;

    VectorValue target, pole;
    Value twist;  // In degrees.
    Value softness;
    double hinge[3];
  };

  Status Load(AssetReader& reader);

  Status Fits(const Skeleton& skeleton, Span<const int> joints) const;
  void Apply(const Correction& correction) const;

 private:
  const Record* record_ = nullptr;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_TRANSFORMATIONS_TWO_BONE_IK_H_
