// Stands, waves when greeted, and walks when given a speed. The game only sets parameters and fires
// triggers.
//
//   "hero": {"type": "state_machine",
//     "states": {"idle": "figure/idle", "move": "move", "wave": "figure/wave"},
//     "transitions": [
//       {"from": ["idle", "wave"], "to": "move", "when": ["speed > 0.1"]},
//       {"from": "move", "to": "idle", "when": ["speed <= 0.1"], "fade": 0.3},
//       {"from": "idle", "to": "wave", "trigger": "greet", "fade": 0.4, "inertialize": true},
//       {"from": "wave", "to": "idle", "exit_time": 1, "fade": 0.4}]}

#include <cstdio>

#include "sinew/animation/actors/actor.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

constexpr AssetId kMachine = HashName("hero");

MachineState Play(Actor& actor, int frames, const char* expected) {
  for (int frame = 0; frame < frames; ++frame) Check(actor.Advance(kFrame));
  MachineState state;
  Check(actor.GetState(kMachine, &state));
  Check(state.name == HashName(expected), expected);
  std::printf("%s for %.2f s, with a weight of %.2f\n", expected, TicksToSeconds(state.time),
              state.weight);
  return state;
}

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind({.body = HashName("figure/skeleton"), .controller = kMachine}));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));
  Play(actor, 60, "idle");

  // The wave takes 2 s, and then the machine goes back by itself.
  Check(actor.Trigger(HashName("greet")));
  Play(actor, 90, "wave");
  CheckNear(TicksToSeconds(Play(actor, 60, "idle").time), 0.5, 1e-6, "the time since the wave");

  Check(actor.SetParameter(HashName("speed"), 1.2f));
  CheckNear(Play(actor, 6, "move").weight, 0.5, 1e-4, "the weight, halfway through a 0.2 s fade");

  // No transition leads from "move" to "wave", so this trigger is dropped.
  Check(actor.Trigger(HashName("greet")));
  Play(actor, 60, "move");
  Check(actor.SetParameter(HashName("speed"), 0.f));
  Play(actor, 60, "idle");
}
