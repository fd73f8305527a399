// Points an arm at a bird that flies past, while the figure breathes and sways.
//
//   "point": {"type": "aim", "joint": "upperarm.r", "forward": [0, -1, 0], "target": "bird"}

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  const AssetId point[] = {HashName("point")};
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind({.body = HashName("figure/skeleton"),
                        .controller = HashName("figure/idle"),
                        .transformations = point}));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  const auto place = [&](const char* joint) {
    return Translation(actor.model()[blueprint.skeleton()->FindJoint(HashName(joint))]);
  };

  for (int i = 0; i < 5; ++i) {
    const Float3 bird = {2.f * i - 6, 5, 4};
    Check(actor.SetParameter(HashName("bird"), bird));
    Check(actor.Update(30 * kFrame, scratch));

    // The upper arm is 29 cm long, and runs along its joint's -Y.
    const Float3 shoulder = place("upperarm.r"), elbow = place("lowerarm.r");
    std::printf("the elbow is at %5.2f %5.2f %5.2f\n", elbow.x, elbow.y, elbow.z);
    CheckNear(elbow, shoulder + Normalize(bird - shoulder) * 0.29f, 1e-4, "the elbow");
  }
}
