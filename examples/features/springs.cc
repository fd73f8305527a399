// A spring chain. "limp_arm" in sinew.json lets the left arm dangle, as a tail or a braid would,
// and keeps it out of a capsule on the thigh. It lags when the figure is pulled forward, leans in
// the wind, feels nothing of a teleport, and comes to rest.

#include <cmath>
#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  const AssetId transformations[] = {HashName("limp_arm")};
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind({.body = HashName("figure/character"), .transformations = transformations}));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));

  // Gives the way from the shoulder to the hand.
  const auto play = [&](int frames, float speed = 0) {
    for (int frame = 0; frame < frames; ++frame) {
      Check(actor.Move({.translation = {0, 0, speed / 60}}));
      Check(actor.Update(kFrame, scratch));
    }
    const auto place = [&](const char* joint) {
      return Translation(actor.model()[blueprint.skeleton()->FindJoint(HashName(joint))]);
    };
    return place("hand.l") - place("upperarm.l");
  };
  const auto lean = [](Float3 arm) { return std::atan2(arm.z, -arm.y) / kDegree; };

  play(300);
  const float pulled = lean(play(10, 2));
  std::printf("pulled forward, the arm trails by %.1f degrees\n", -pulled);
  Check(pulled < -10, "the arm lags");

  const Float3 rest = play(600);
  Check(play(1) == rest, "it comes exactly to rest");
  Check(actor.Teleport({.x = 10'000}));
  Check(play(1) == rest, "a teleport does not disturb it");

  // A drag of 2 in a wind of 3 m/s pushes at 6 m/s², across gravity.
  Check(actor.SetParameter(HashName("wind"), Float3{0, 0, 3}));
  const float blown = lean(play(600));
  std::printf("in the wind it leans by %.1f degrees\n", blown);
  CheckNear(blown, std::atan(6 / 9.81) / kDegree, 0.2, "the lean in the wind");
}
