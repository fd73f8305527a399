// Watches a lamp while walking past it. The chest, the neck and the head share the turn, stop at a
// limit, and let go when the lamp is behind.
//
//   "watch": {"type": "head_tracking", "joints": ["chest", "neck", "head"], "shares": [1, 2, 3],
//             "target": "lamp", "space": "world"}

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

float YawOf(Float3 direction) { return Atan2(direction.x, direction.z) / kDegree; }

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  const AssetId watch[] = {HashName("watch")};
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind({.body = HashName("figure/skeleton"),
                        .controller = HashName("figure/walk"),
                        .transformations = watch}));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  const int head = assets.Get<Skeleton>("figure/skeleton").FindJoint(HashName("head"));

  constexpr Float3 kLamp = {4, 2, 9};
  Check(actor.SetParameter(HashName("lamp"), kLamp));
  for (int second = 1; second <= 60; ++second) {
    for (int frame = 0; frame < 60; ++frame) Check(actor.Update(kFrame, scratch));
    const Matrix world = ToMatrix(actor.location()) * actor.model()[head];
    const float bearing = YawOf(kLamp - Translation(world));
    const float yaw = YawOf(TransformVector(world, {0, 0, 1}));
    if (second <= 10 || second % 10 == 0) {
      std::printf("after %2d s, the lamp is %5.1f degrees left and the head %5.1f\n", second,
                  bearing, yaw);
    }
    // Smoothing leaves the head a little behind a bearing that changes.
    if (second <= 6) CheckNear(yaw, bearing, 2.5, "the head's yaw while it can follow");
    if (second == 9) CheckNear(yaw, 80, 2.5, "the head's yaw at its limit");
    if (second == 60) CheckNear(yaw, 0, 8, "the head's yaw when the lamp is behind");
  }
}
