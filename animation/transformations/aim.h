#ifndef SINEW_ANIMATION_TRANSFORMATIONS_AIM_H_
#define SINEW_ANIMATION_TRANSFORMATIONS_AIM_H_

#include <stdint.h>

#include "sinew/animation/transformations/corrector.h"

namespace sinew::internal {

// AimJob on its one joint. One Record follows its start.
class Aim : public Corrector {
 public:
  static constexpr char kTypeName[] = "aim";

  struct Record {
    using Word = uint64_t;

    VectorValue target, pole;
    Value twist;  // In degrees.
    double forward[3], offset[3], up[3];
  };

  Status Load(AssetReader& reader);

  void Apply(const Correction& correction) const;

 private:
  const Record* record_ = nullptr;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_TRANSFORMATIONS_AIM_H_
