// Walks up a ramp with a clip that was made on the flat, a tenth faster than the clip goes. The
// actor asks where the ground is under each foot, and the game answers.
//
//   "plant_feet": {"type": "foot_planting", "pelvis": "hips", "legs": [
//     {"joints": ["upperleg.l", "lowerleg.l", "foot.l", "toes.l"]},
//     {"joints": ["upperleg.r", "lowerleg.r", "foot.r", "toes.r"]}]}

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

constexpr Float3 kRampNormal = {0, 0.96f, -0.28f};

double RampHeight(double z) { return z * 0.28 / 0.96; }

struct Footstep {
  float clearance;  // Of the toes, as the foot lands.
  float slide;      // While it is down.
};

Footstep WalkUp(const Assets& assets, Span<const AssetId> transformations) {
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind({.body = HashName("figure/skeleton"),
                        .controller = HashName("figure/walk"),
                        .transformations = transformations}));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  const int toes = assets.Get<Skeleton>("figure/skeleton").FindJoint(HashName("toes.l"));

  Float3 landed, last;
  for (int frame = 1; frame <= 94; ++frame) {
    Check(actor.Advance(kFrame));
    Location location = actor.location();
    location.z += 1.1 * actor.root_motion().translation.z;
    location.y = RampHeight(location.z);
    Check(actor.SetLocation(location));

    Pose pose;
    Check(actor.Evaluate(scratch, &pose));
    Check(actor.Correct(pose, scratch));

    // A game would cast rays, for all of its actors at once. The next frame uses the answers.
    for (GroundQuery& query : actor.ground_queries()) {
      query.height = RampHeight(query.z);
      query.normal = kRampNormal;
      query.has_ground = 1;
    }

    // The left foot is down from frame 60 to frame 96.
    last = TransformPoint(ToMatrix(location), Translation(actor.model()[toes]));
    if (frame == 61) landed = last;
  }
  return {Dot(landed, kRampNormal), Distance(landed, last)};
}

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  const AssetId plant_feet[] = {HashName("plant_feet")};
  const Footstep plain = WalkUp(assets, {}), planted = WalkUp(assets, plant_feet);
  std::printf("as animated: the toes land %+.3f m above the ramp, and move %.3f m\n",
              plain.clearance, plain.slide);
  std::printf("planted:     the toes land %+.3f m above the ramp, and move %.3f m\n",
              planted.clearance, planted.slide);
  Check(plain.clearance < -0.05 && plain.slide > 0.1, "the animated foot sinks and slides");
  CheckNear(planted.clearance, 0.02, 1e-3, "the toes' height, which is 2 cm at rest");
  CheckNear(planted.slide, 0, 1e-3, "the planted foot's slide");
}
