#ifndef SINEW_ANIMATION_CONTROLLERS_LOCOMOTION_H_
#define SINEW_ANIMATION_CONTROLLERS_LOCOMOTION_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/controllers/composite.h"
#include "sinew/animation/controllers/sync_group.h"

namespace sinew::internal {

// Walks and turns an actor as two vectors in the world ask. Its children are an idle, the moves,
// and perhaps a turn to the left and one to the right. One Record follows its start.
class Locomotion : public Composite {
 public:
  static constexpr char kTypeName[] = "locomotion";

  struct Record {
    using Word = uint64_t;

    uint64_t velocity;  // A parameter.
    uint64_t facing;    // Another, or kNone.
    uint64_t has_turns;
    double acceleration;  // In metres a second, each second.
    double turn_speed;    // In radians a second.
    double fastest_rate;  // How much a clip may be sped up.
  };

  Status Load(AssetReader& reader);

  void Reset(Use use) const;
  Motion Advance(Use use, const Step& step) const;
  Progress GetProgress(Use) const { return {0, Progress::kEndless, true}; }
  void Mix(Use use, Mixer& mixer) const;
  bool IsSound(Use use) const;

 private:
  struct State {
    Phase phase;
    Float2 velocity;  // Along the actor's own x and z.
    uint64_t step_number;
    double turned;   // In that step, of which it may get several pieces.
    double turning;  // How far the idle has given way to a turn: 1 for left, -1 for right.
  };

  size_t move_count() const { return children().size() - (record_->has_turns != 0 ? 3 : 1); }

  // The three parts of a short step. Steer() returns how far the actor has yet to turn, and
  // FitMoves() the velocity that the blend has at its own pace.
  double Steer(Use use, double heading, double seconds) const;
  Float2 FitMoves(Use use) const;
  double TurnBy(Use use, double wanted, double seconds) const;
  Motion AdvanceShortly(Use use, const Step& step, double heading) const;

  const Record* record_ = nullptr;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_LOCOMOTION_H_
