#ifndef SINEW_ANIMATION_CONTROLLERS_LAYERS_H_
#define SINEW_ANIMATION_CONTROLLERS_LAYERS_H_

#include <stdint.h>

#include "sinew/animation/controllers/composite.h"

namespace sinew::internal {

// Lays each later child over the first, in order. A Record for each of them follows its start.
class Layers : public Composite {
 public:
  static constexpr char kTypeName[] = "layers";

  struct Record {
    using Word = uint64_t;

    Value weight;
    uint64_t mask;   // An index into the masks, or kNone.
    uint64_t moves;  // Whether its root motion counts.
  };

  Status Load(AssetReader& reader);

  // Empty if that child has none.
  Span<const float> MaskOf(size_t child) const {
    return MaskAt(child == 0 ? kNone : layers_[child - 1].mask);
  }

  void Reset(Use use) const;
  Motion Advance(Use use, const Step& step) const;
  Progress GetProgress(Use use) const { return use.child(0).GetProgress(); }
  void Mix(Use use, Mixer& mixer) const;
  bool IsSound(Use use) const { return AreWeights(use.weights<State>()); }
  void Weigh(Use use) const;

 private:
  struct State {
    uint64_t first_seen;  // The last child that hides all before it.
  };

  bool Adds(Use use, size_t child) const;
  // How much of all that is below it the child hides.
  float Cover(Use use, size_t child) const;

  Span<const Record> layers_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_LAYERS_H_
