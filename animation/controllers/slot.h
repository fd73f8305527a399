#ifndef SINEW_ANIMATION_CONTROLLERS_SLOT_H_
#define SINEW_ANIMATION_CONTROLLERS_SLOT_H_

#include <stdint.h>

#include "sinew/animation/controllers/composite.h"

namespace sinew::internal {

// Plays whatever the game asks for, over its child or, with none, the rest pose. It may have one
// mask. One Record follows its start. The state of what it plays, its *voice*, follows its own.
class Slot : public Composite {
 public:
  static constexpr char kTypeName[] = "slot";

  // What each node of its room brings with it.
  static constexpr uint32_t kStatePerNode = 64, kParametersPerNode = 8;
  static constexpr uint32_t kLargestRoom = 1024;

  struct Record {
    using Word = uint64_t;

    Ticks fade_in, fade_out;
    uint64_t room;
    uint64_t moves;  // Whether the voice's root motion counts.
  };

  enum class Stage : uint64_t { kPlaying, kEnding, kStopping };

  struct State {
    AssetId playing;  // Or 0.
    uint64_t layout;  // Of the voice's state.
    Stage stage;
    Ticks fade_out;
    float speed;
    uint32_t holds;

    // The voice's weight eases from one of these to the other.
    float from, to;
    Ticks elapsed, duration;

    uint64_t step_number;  // The last in which it was played.
  };

  static bool IsSpeed(float speed) { return speed >= 1e-3f && speed <= 1e3f; }

  Status Load(AssetReader& reader);

  const Record& record() const { return *record_; }

  // The voice has just been bound.
  void Play(Use use, Ticks fade_in, Ticks fade_out, float speed, bool holds) const;
  void Stop(Use use, Ticks fade) const;
  // For a voice that can no longer be played.
  void Drop(Use use) const;
  // After a step. If nothing has played the slot, as when its state is left, the voice stops.
  static void EndIfLeft(Use use);
  // The weights of the channels that the voice may move, or null for all.
  const float* ScopeOf(const Node& node) const {
    return masks().empty() ? node.scope : MaskAt(0).data();
  }

  Motion Advance(Use use, const Step& step) const;
  Progress GetProgress(Use use) const;
  void Mix(Use use, Mixer& mixer) const;
  bool IsSound(Use use) const;
  void Weigh(Use use) const;

 private:
  Motion AdvanceBoth(Use use, const Step& step, Ticks voice_length) const;
  bool Covers(Use voice) const;

  const Record* record_ = nullptr;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_SLOT_H_
