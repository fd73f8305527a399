// Tires a walking figure by degrees. Its head sinks, and its feet stay where the clip has them.
//
//   "mood": {"type": "attitude", "skeleton": "figure/skeleton",
//            "postures": {"tired": {"weight": "fatigue"}}}

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  const AssetId mood[] = {HashName("mood")};
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind({.body = HashName("figure/skeleton"),
                        .controller = HashName("figure/walk"),
                        .transformations = mood}));
  Actor fresh, weary;
  Check(fresh.Create(blueprint, DefaultAllocator()));
  Check(weary.Create(blueprint, DefaultAllocator()));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  const auto place = [&](Actor& actor, const char* joint) {
    return Translation(actor.model()[blueprint.skeleton()->FindJoint(HashName(joint))]);
  };

  float last_drop = 0;
  for (const float fatigue : {0.25f, 0.5f, 0.75f, 1.f}) {
    Check(weary.SetParameter(HashName("fatigue"), fatigue));
    Check(fresh.Update(kTicksPerSecond, scratch));
    Check(weary.Update(kTicksPerSecond, scratch));

    const float drop = place(fresh, "head").y - place(weary, "head").y;
    std::printf("with a fatigue of %.2f, the head is %2.0f mm lower\n", fatigue, 1000 * drop);
    Check(drop > last_drop, "the head sinks further");
    last_drop = drop;
    CheckNear(place(weary, "foot.l"), place(fresh, "foot.l"), 1e-4, "the left ankle");
    CheckNear(place(weary, "foot.r"), place(fresh, "foot.r"), 1e-4, "the right ankle");
  }
}
