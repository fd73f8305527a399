#ifndef SINEW_ANIMATION_TRANSFORMATIONS_RAGDOLL_H_
#define SINEW_ANIMATION_TRANSFORMATIONS_RAGDOLL_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/transformations/corrector.h"

namespace sinew::internal {

// RagdollJob, with a body on each of its joints. An Offset for each follows its start.
class Ragdoll : public Corrector {
 public:
  static constexpr char kTypeName[] = "ragdoll";

  struct Offset {
    using Word = uint64_t;

    double translation[3];
    double rotation[4];  // Unit length.
  };

  // A state is a Memory, and then a Body for each joint. All is in the last pose's model space.
  struct Memory {
    uint32_t has_shown, has_fallen;
  };
  struct Body {
    Transform fallen;  // Where the game last put it.
    Transform shown;   // Where the last pose had it.
    Float3 velocity, angular_velocity;
  };

  Status Load(AssetReader& reader);

  Status Fits(const Skeleton& skeleton, Span<const int> joints) const;
  void Apply(const Correction& correction) const;
  void ApplyInPart(const Correction& correction) const;
  bool IsSound(const uint8_t* state) const;

  size_t body_count() const { return offsets_.size(); }
  static Memory& MemoryIn(uint8_t* state) { return *reinterpret_cast<Memory*>(state); }
  Span<Body> BodiesIn(uint8_t* state) const {
    return {reinterpret_cast<Body*>(state + sizeof(Memory)), body_count()};
  }

 private:
  Transform OffsetOf(size_t body) const;
  void Blend(const Correction& correction) const;
  void Measure(const Correction& correction) const;

  Span<const Offset> offsets_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_TRANSFORMATIONS_RAGDOLL_H_
