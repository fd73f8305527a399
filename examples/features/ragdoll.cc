// From a run to a ragdoll, and up again. "doll" in sinew.json names the joints that have bodies,
// and takes its weight from the parameter "limp". The physics is the game's: here, the bodies fly
// on as one and topple, until the hips are near the floor.

#include <algorithm>
#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

constexpr AssetId kDoll = HashName("doll");
constexpr NameHash kLimp = HashName("limp");
constexpr int kBodies = 7;  // The first is the hips'.

Float3 PointOf(const Location& at) { return Translation(ToMatrix(at)); }

// Stands in for a physics engine.
void Simulate(Span<Location> bodies, Float3& velocity) {
  const Quaternion topple = FromAxisAngle({1, 0, 0}, 3 * kDegree);
  const Float3 hips = PointOf(bodies[0]);
  velocity.y -= 9.81f / 60;
  for (Location& body : bodies) {
    const Float3 at = hips + velocity / 60 + Rotate(topple, PointOf(body) - hips);
    body = {at.x, at.y, at.z, Normalize(topple * body.rotation)};
  }
}

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind({.body = HashName("figure/character"),
                        .controller = HashName("hero"),
                        .transformations = {&kDoll, 1}}));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));
  const auto step = [&] {
    Check(actor.Update(kFrame, scratch));
    const Matrix& head = actor.model()[blueprint.skeleton()->FindJoint(HashName("head"))];
    return TransformPoint(ToMatrix(actor.location()), Translation(head));
  };

  // The bodies start where the animation has them, and as fast.
  Check(actor.SetParameter(HashName("speed"), 3.5f));
  Float3 head;
  for (int frame = 0; frame < 60; ++frame) head = step();
  BodyMotion start[kBodies];
  Check(actor.GetBodies(kDoll, start));
  Location bodies[kBodies];
  std::ranges::transform(start, bodies, &BodyMotion::location);
  Float3 velocity = start[0].velocity;
  std::printf("tripped at %.2f m/s, with the head %.2f m up\n", velocity.z, head.y);
  CheckNear(velocity.z, 3.5, 0.05, "the hips' speed");

  Check(actor.SetParameter(HashName("speed"), 0));
  Check(actor.SetParameter(kLimp, 1));
  while (bodies[0].y > 0.2) {
    Simulate(bodies, velocity);
    Check(actor.SetBodies(kDoll, bodies));
    head = step();
  }
  std::printf("landed with the head %.2f m up\n", head.y);
  Check(head.y < 0.6f, "the figure lies down");

  // The engine can drop its bodies now: the actor remembers them, even as it moves under them.
  Check(actor.SetLocation({.x = bodies[0].x, .z = bodies[0].z}));
  CheckNear(step(), head, 0.01, "the fallen head");
  for (int frame = 59; frame >= 0; --frame) {
    Check(actor.SetParameter(kLimp, frame / 60.0f));
    const Float3 last = head;
    head = step();
    Check(Distance(head, last) < 0.06f, "it gets up smoothly");
  }
  std::printf("got up, with the head %.2f m up\n", head.y);
  Check(head.y > 1.5f, "the figure stands");
}
