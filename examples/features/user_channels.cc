// Reads curves of the game's own that travel with a clip, and hears when one crosses a threshold.
//
//   "figure/wave": {
//     "user_channels": {
//       "smile": {"keys": [{"time": 0, "value": 0}, {"time": 1, "value": 1},
//                          {"time": 2, "value": 0}]},
//       "lamp": {"interpolation": "step",
//                "keys": [{"time": 0, "value": [1, 0, 0]}, {"time": 1, "value": [0, 1, 0]}]}},
//     "thresholds": [{"name": "grin", "channel": "smile", "value": 0.8}]}

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/jobs/user_channel_job.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

int main(int argc, char** argv) {
  const Assets assets(argc, argv);

  // A job reads one clip's channel, at any time.
  const auto& wave = assets.Get<Animation>("figure/wave");
  for (const double time : {0.25, 0.75, 1.25, 1.75}) {
    Float4 smile, lamp;
    Check(UserChannelJob{&wave, HashName("smile"), SecondsToTicks(time), &smile}.Run());
    Check(UserChannelJob{&wave, HashName("lamp"), SecondsToTicks(time), &lamp}.Run());
    std::printf("%.2f s: smile %.2f, lamp %.0f %.0f %.0f\n", time, smile.x, lamp.x, lamp.y, lamp.z);
    CheckNear(smile.x, 1 - Abs(time - 1), 1e-6, "the smile");
    CheckNear(Xyz(lamp), time < 1 ? Float3{1, 0, 0} : Float3{0, 1, 0}, 0, "the lamp's colour");
  }

  // An actor blends the channel over whatever it plays, and reports the crossings as events.
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(
      blueprint.Bind({.body = HashName("figure/skeleton"), .controller = HashName("figure/wave")}));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));

  // However long the step, an event tells when in it the crossing was.
  constexpr Ticks kStep = kTicksPerSecond / 2;
  double began = 0, ended = 0;
  for (Ticks now = 0; now < 3 * kStep; now += kStep) {
    Check(actor.Advance(kStep));
    for (const Event& event : actor.events()) {
      if (event.name != HashName("grin")) continue;
      (event.kind == EventKind::kBegin ? began : ended) = TicksToSeconds(now + event.time);
    }
  }
  Float4 smile;
  Check(actor.GetUserChannel(HashName("smile"), &smile));
  std::printf("grinned from %.2f s to %.2f s; the smile is now %.2f\n", began, ended, smile.x);
  CheckNear(began, 0.8, 1e-6, "the grin's start");
  CheckNear(ended, 1.2, 1e-6, "the grin's end");
  CheckNear(smile.x, 0.5, 1e-6, "the actor's smile");
}
