// Steers with two parameters, which blend three clips: a walk, the walk turning left, and a run.
//
//   "steer": {"type": "blend_space", "parameters": ["left", "haste"],
//             "children": [{"controller": "figure/walk", "at": [0, 0]},
//                          {"controller": "figure/turn", "at": [1, 0]},
//                          {"controller": "figure/run", "at": [0, 1]}]}

#include <cstdio>

#include "sinew/animation/actors/actor.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

struct Pace {
  float speed = 0, turn = 0;  // In metres and degrees a second.
};

// Root motion needs no pose, so this only advances.
Pace Steer(Actor& actor, float left, float haste) {
  Check(actor.SetParameter(HashName("left"), left));
  Check(actor.SetParameter(HashName("haste"), haste));
  Pace pace;
  for (int frame = 0; frame < 60; ++frame) {
    Check(actor.Advance(kFrame));
    pace.speed += Length(actor.root_motion().translation);
    pace.turn += actor.root_motion().yaw / kDegree;
  }
  std::printf("at %.1f, %.1f: %.2f m and %4.1f degrees\n", left, haste, pace.speed, pace.turn);
  return pace;
}

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind({.body = HashName("figure/skeleton"), .controller = HashName("steer")}));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));

  CheckNear(Steer(actor, 0, 0).speed, 1.2, 0.01, "the walk's speed");
  CheckNear(Steer(actor, 0, 1).speed, 3.5, 0.01, "the run's speed");
  CheckNear(Steer(actor, 1, 0).turn, 45, 0.1, "the turn");
  CheckNear(Steer(actor, 0.5f, 0).turn, 22.5, 0.1, "half of the turn");

  const auto [speed, turn] = Steer(actor, 0.3f, 0.3f);
  Check(speed > 1.3f && speed < 3.4f && turn > 1 && turn < 44, "all three have a share");
}
