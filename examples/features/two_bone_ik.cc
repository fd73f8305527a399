// Keeps a hand on a lever while the figure breathes and sways.
//
// It is done twice: with a job, and by an actor that has this from sinew.json.
//
//   "reach": {"type": "two_bone_ik", "joints": ["upperarm.r", "lowerarm.r", "hand.r"],
//             "target": "lever", "pole": [0, -1, 0]}

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/jobs/two_bone_ik_job.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  const auto& skeleton = assets.Get<Skeleton>("figure/skeleton");
  const PoseBuffer pose(skeleton);
  std::vector<Matrix> model(skeleton.joint_count());
  TwoBoneIkJob reach = {.body = {&skeleton, pose, model},
                        .start = skeleton.FindJoint(HashName("upperarm.r")),
                        .middle = skeleton.FindJoint(HashName("lowerarm.r")),
                        .end = skeleton.FindJoint(HashName("hand.r")),
                        .pole = {0, -1, 0}};

  const AssetId transformations[] = {HashName("reach")};
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind({.body = HashName("figure/skeleton"),
                        .controller = HashName("figure/idle"),
                        .transformations = transformations}));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());

  constexpr Ticks kStep = 10 * kFrame;
  for (int i = 1; i <= 5; ++i) {
    reach.target = {-0.2f, 1.3f, 0.5f - 0.05f * i};
    Check(SampleJob{&assets.Get<Animation>("figure/idle"), i * kStep, skeleton.rest_pose(), pose}
              .Run());
    Check(LocalToModelJob{.skeleton = &skeleton, .pose = pose, .output = model}.Run());
    Check(reach.Run());

    const Float3 hand = Translation(model[reach.end]), elbow = Translation(model[reach.middle]);
    std::printf("the hand is %.2f m ahead, and the elbow %.2f m up\n", hand.z, elbow.y);
    CheckNear(hand, reach.target, 1e-4, "the hand");
    Check(elbow.y < hand.y, "the elbow hangs below the hand");

    Check(actor.SetParameter(HashName("lever"), reach.target));
    Check(actor.Update(kStep, scratch));
    CheckSamePose(actor.model(), model);
  }
}
