// Reaches for a cup on ever lower shelves. Where the arm falls short, the back and the knees bend,
// and the feet stay put. The joints and their limits are guessed from the skeleton.
//
//   "fetch": {"type": "full_body_ik", "skeleton": "figure/skeleton",
//             "effectors": {"right_hand": {"target": "cup"}}}

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  const AssetId fetch[] = {HashName("fetch")};
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  // With no controller, the pose to correct is the rest pose.
  Check(blueprint.Bind({.body = HashName("figure/skeleton"), .transformations = fetch}));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  const auto place = [&](const char* joint) {
    return Translation(actor.model()[blueprint.skeleton()->FindJoint(HashName(joint))]);
  };

  for (const float height : {1.3f, 1.f, 0.7f, 0.4f}) {
    const Float3 cup = {-0.25f, height, 0.4f};
    Check(actor.SetParameter(HashName("cup"), cup));
    for (int frame = 0; frame < 60; ++frame) Check(actor.Update(kFrame, scratch));

    std::printf("for a cup %.1f m up, the head is %.2f m up\n", height, place("head").y);
    CheckNear(place("hand.r"), cup, 1e-3, "the hand");
    CheckNear(place("foot.l"), {0.09f, 0.08f, 0}, 1e-3, "the left ankle");
    CheckNear(place("foot.r"), {-0.09f, 0.08f, 0}, 1e-3, "the right ankle");
  }
  Check(place("upperarm.r").y < 1, "the shoulder has come down from 1.44 m");
}
