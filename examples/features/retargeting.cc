// Plays the figure's walk on a giant: legs twice as long, other names, a longer spine, no neck, and
// arms that rest straight out where the figure's hang. The packer guesses the map.
//
//   "to_giant": {"type": "retargeter", "from": "figure/skeleton", "to": "giant/skeleton"},
//   "giant_walk": {"type": "retarget", "clip": "figure/walk", "to": "giant/skeleton"}

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/retarget_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

Float3 Direction(const Skeleton& skeleton, ConstPose pose, const char* from, const char* to) {
  std::vector<Matrix> model(skeleton.joint_count());
  Check(LocalToModelJob{.skeleton = &skeleton, .pose = pose, .output = model}.Run());
  return Normalize(Translation(model[skeleton.FindJoint(HashName(to))]) -
                   Translation(model[skeleton.FindJoint(HashName(from))]));
}

void WithAJob(const Assets& assets) {
  const auto& figure = assets.Get<Skeleton>("figure/skeleton");
  const auto& giant = assets.Get<Skeleton>("giant/skeleton");
  const PoseBuffer small(figure), large(giant);
  Check(SampleJob{&assets.Get<Animation>("figure/walk"), kFrame, figure.rest_pose(), small}.Run());
  Check(RetargetJob{&assets.Get<Retargeter>("to_giant"), small, large}.Run());

  const Float3 forearm = Direction(giant, large, "LeftForeArm", "LeftHand");
  std::printf("job: the giant's forearm points %.2f %.2f %.2f\n", forearm.x, forearm.y, forearm.z);
  CheckNear(forearm, Direction(figure, small, "lowerarm.l", "hand.l"), 1e-4, "the forearm");
}

// The figure walks at 1.2 m/s.
void Walk(const Assets& assets, const char* how, const BlueprintOptions& options) {
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind(options));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  for (int frame = 0; frame < 60; ++frame) Check(actor.Update(kFrame, scratch));
  std::printf("%s: in a second, the giant goes %.3f m\n", how, actor.location().z);
  CheckNear(actor.location().z, 2.4, 1e-3, "the giant's stride");
}

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  WithAJob(assets);
  const AssetId giant = HashName("giant/skeleton");
  Walk(assets, "baked", {.body = giant, .controller = HashName("giant_walk")});
  Walk(assets, "live",
       {.body = giant, .controller = HashName("figure/walk"), .retargeter = HashName("to_giant")});
}
