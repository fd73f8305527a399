// Puts a sword in a walking figure's hand, and then slings it on its back.

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

constexpr AssetId kSword = HashName("sword/meshes/sword");
constexpr Float3 kTip = {0, 0.8f, 0};  // In the sword's own space.

// A rigid mesh has a palette of one matrix, which is all that a renderer needs to draw it.
Float3 SwordTip(Actor& actor) {
  const int sword = actor.mesh_count() - 1;  // Attached meshes follow the character's own.
  Matrix palette[1];
  Check(actor.MakePalette(sword, AsFloats(palette)));
  return TransformPoint(palette[0], kTip);
}

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind(
      {.body = HashName("figure/character"), .controller = HashName("figure/walk")}));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  const auto joint = [&](const char* name) {
    Matrix model;
    Check(actor.GetJoint(blueprint.skeleton()->FindJoint(HashName(name)), &model));
    return model;
  };

  // The palm is 7 cm past the wrist, and the blade points forward from it.
  const Transform grip = {{0, -0.07f, 0}, FromAxisAngle({1, 0, 0}, 90 * kDegree)};
  Check(actor.Attach(kSword, HashName("hand.r"), grip));
  for (int i = 0; i < 4; ++i) {
    Check(actor.Update(15 * kFrame, scratch));
    const Float3 tip = SwordTip(actor);
    std::printf("in the hand, the tip is at %5.2f %5.2f %5.2f\n", tip.x, tip.y, tip.z);

    // The wrist stays straight, so the 26 cm forearm and the blade make a right angle.
    const float reach = Distance(tip, Translation(joint("lowerarm.r")));
    CheckNear(reach, Length(Float2{0.26f + 0.07f, 0.8f}), 1e-3, "the reach from the elbow");
  }

  Check(actor.Detach(kSword));
  const Transform sling = {{0, 0.3f, -0.15f}, FromAxisAngle({0, 0, 1}, 180 * kDegree)};
  Check(actor.Attach(kSword, HashName("chest"), sling));
  const Float3 tip = SwordTip(actor);
  std::printf("on the back, the tip is at %5.2f %5.2f %5.2f\n", tip.x, tip.y, tip.z);

  // The game's own objects, such as a light or a collider, need only the joint's matrix.
  CheckNear(tip, TransformPoint(joint("chest"), {0, 0.3f - 0.8f, -0.15f}), 1e-5, "the tip");
}
