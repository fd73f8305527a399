// Waves while walking. A mask gives each joint a weight, which passes down to its descendants.
//
// It is done twice: with jobs, and by an actor that plays this from sinew.json.
//
//   "upper_body": {"type": "mask", "skeleton": "figure/skeleton",
//                  "joints": {"spine": 0.5, "chest": 1}},
//   "walk_and_wave": {"type": "layers", "base": "figure/walk",
//                     "layers": [{"controller": "figure/wave", "mask": "upper_body"}]}

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/assets/mask.h"
#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  const auto& skeleton = assets.Get<Skeleton>("figure/skeleton");
  const ConstPose rest = skeleton.rest_pose();
  constexpr Ticks kTime = 25 * kFrame;

  const PoseBuffer walking(skeleton), waving(skeleton), both(skeleton);
  Check(SampleJob{&assets.Get<Animation>("figure/walk"), kTime, rest, walking}.Run());
  Check(SampleJob{&assets.Get<Animation>("figure/wave"), kTime, rest, waving}.Run());

  // Up to the threshold, `rest` makes up what the layers leave. So the wave lies over the walk.
  const Span<const float> upper_body = assets.Get<Mask>("upper_body").weights();
  const BlendLayer layers[] = {{.pose = waving, .channel_weights = upper_body}};
  Check(BlendJob{.layers = layers, .rest = walking, .threshold = 1, .output = both}.Run());

  const auto check_share = [&](const char* joint, float expected) {
    const int channel = skeleton.channels().Find(HashName(joint));
    const auto angle_from_walk = [&](ConstPose pose) {
      return Angle(Conjugate(walking.GetTransform(channel).rotation) *
                   pose.GetTransform(channel).rotation);
    };
    const float share = angle_from_walk(both) / angle_from_walk(waving);
    std::printf("%-10s is %3.0f%% of the way from the walk to the wave\n", joint, 100 * share);
    CheckNear(share, expected, 1e-3, joint);
  };
  check_share("lowerleg.r", 0);
  check_share("spine", 0.5f);
  check_share("lowerarm.r", 1);

  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind(
      {.body = HashName("figure/skeleton"), .controller = HashName("walk_and_wave")}));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  Check(actor.Update(kTime, scratch));

  std::vector<Matrix> model(skeleton.joint_count());
  Check(LocalToModelJob{.skeleton = &skeleton, .pose = both, .output = model}.Run());
  CheckSamePose(actor.model(), model);
}
