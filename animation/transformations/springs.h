#ifndef SINEW_ANIMATION_TRANSFORMATIONS_SPRINGS_H_
#define SINEW_ANIMATION_TRANSFORMATIONS_SPRINGS_H_

#include <stdint.h>

#include "sinew/animation/transformations/corrector.h"

namespace sinew::internal {

// A SpringJob for each chain. Its joints are those of the chains in turn, and then the colliders'.
// After its start come
//
//   u32 chain_count, collider_count;  the Chains;  the Colliders
class Springs : public Corrector {
 public:
  static constexpr char kTypeName[] = "springs";

  struct Chain {
    using Word = uint64_t;

    uint64_t joint_count;
    double tip[3];
    Value stiffness, damping, drag, inertia, radius;
    Value max_angle;  // In degrees.
    VectorValue gravity, wind;
  };

  struct Collider {
    using Word = uint64_t;

    uint64_t shape;  // A SpringCollider::Shape.
    uint64_t joint;  // An index into the joints' names, or kNone.
    double point[3], end[3], normal[3];
    double radius;
  };

  Status Load(AssetReader& reader);

  Status Fits(const Skeleton& skeleton, Span<const int> joints) const;
  void Apply(const Correction& correction) const;

 private:
  bool IsChain(const Chain& chain) const;
  bool IsCollider(const Collider& collider) const;

  Span<const Chain> chains_;
  Span<const Collider> colliders_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_TRANSFORMATIONS_SPRINGS_H_
