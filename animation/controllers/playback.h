#ifndef SINEW_ANIMATION_CONTROLLERS_PLAYBACK_H_
#define SINEW_ANIMATION_CONTROLLERS_PLAYBACK_H_

#include <stdint.h>

#include "sinew/animation/controllers/composite.h"

namespace sinew::internal {

// Plays its one child at another speed, or a clip with another wrap. One Record follows its start.
class Playback : public Composite {
 public:
  static constexpr char kTypeName[] = "playback";

  struct Record {
    using Word = uint64_t;

    Value speed;    // Below 0, the child starts from its end.
    uint64_t wrap;  // A Wrap.
  };

  Status Load(AssetReader& reader);

  void Reset(Use use) const;
  Motion Advance(Use use, const Step& step) const;
  Progress GetProgress(Use use) const;
  void Mix(Use use, Mixer& mixer) const { mixer.Lay(use.child(0), 1, {}); }
  bool IsSound(Use use) const;

  void Weigh(Use use) const;
  Gait GetGait(Use use) const;
  Motion Velocity(Use use) const { return use.child(0).Velocity() * use.state<State>().speed; }
  double SegmentLength(Use use, int64_t segment, int count) const;
  Phase PhaseAtStart(Use use, int count) const;
  Travel Follow(Use use, const Step& step, const Stride& stride) const;

 private:
  struct State {
    double speed;
  };

  const Record* record_ = nullptr;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_PLAYBACK_H_
