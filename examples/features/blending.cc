// Blends a walk and a run into a jog. Their cycles differ in length, so they are kept in step by
// their sync points: otherwise one clip's left step would meet the other's right.
//
// It is done twice: with jobs, and by an actor that plays this from sinew.json.
//
//   "move": {"type": "blend_array", "parameter": "speed",
//            "children": [{"controller": "figure/walk", "at": 1.2},
//                         {"controller": "figure/run", "at": 3.5}]}

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/jobs/sync_job.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  const auto& skeleton = assets.Get<Skeleton>("figure/skeleton");
  const auto& walk = assets.Get<Animation>("figure/walk");
  const auto& run = assets.Get<Animation>("figure/run");
  const ConstPose rest = skeleton.rest_pose();
  const PoseBuffer walking(skeleton), running(skeleton), jogging(skeleton);
  std::vector<Matrix> model(skeleton.joint_count());
  Phase phase;  // It starts at the first sync point, which in these clips is at time 0.

  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind({.body = HashName("figure/skeleton"), .controller = HashName("move")}));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));
  Check(actor.SetParameter(HashName("speed"), (1.2f + 3.5f) / 2));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());

  const int knee = skeleton.channels().Find(HashName("lowerleg.l"));
  const auto bend = [&](ConstPose pose) {
    return Angle(pose.GetTransform(knee).rotation) / kDegree;
  };
  std::printf("the left knee's bend, in degrees\n walk   run   jog\n");

  constexpr Ticks kStep = 10 * kFrame;
  for (int i = 0; i < 6; ++i) {
    const SyncedClip clips[] = {{&walk, 0.5f}, {&run, 0.5f}};
    Ticks times[2];
    Check(SyncJob{.clips = clips, .step = kStep, .phase = &phase, .sample_times = times}.Run());
    Check(SampleJob{&walk, times[0], rest, walking}.Run());
    Check(SampleJob{&run, times[1], rest, running}.Run());
    const BlendLayer layers[] = {{walking, 0.5f}, {running, 0.5f}};
    Check(BlendJob{.layers = layers, .rest = rest, .output = jogging}.Run());
    Check(LocalToModelJob{.skeleton = &skeleton, .pose = jogging, .output = model}.Run());

    // A knee is a hinge, so an even blend bends it by the mean of the two angles.
    std::printf("%5.1f %5.1f %5.1f\n", bend(walking), bend(running), bend(jogging));
    CheckNear(bend(jogging), (bend(walking) + bend(running)) / 2, 0.01, "the knee's bend");

    Check(actor.Update(kStep, scratch));
    CheckSamePose(actor.model(), model);
  }
}
