// Adds breathing to a walk. An additive clip holds only its difference from a reference pose, so it
// goes on top of any motion, at any strength, and takes nothing from it.
//
// It is done twice: with jobs, and by an actor that plays this from sinew.json.
//
//   "figure/breathe": {"loop": true, "additive": {"rest": true}},
//   "walk_and_breathe": {"type": "layers", "base": "figure/walk",
//                        "layers": [{"controller": "figure/breathe", "weight": "effort"}]}

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  const auto& skeleton = assets.Get<Skeleton>("figure/skeleton");
  const auto& walk = assets.Get<Animation>("figure/walk");
  const auto& breathe = assets.Get<Animation>("figure/breathe");
  const ConstPose rest = skeleton.rest_pose();
  const int chest = skeleton.channels().Find(HashName("chest"));
  constexpr Ticks kFullBreath = 90 * kFrame;  // When the source leans the chest back by 5 degrees.

  const PoseBuffer walking(skeleton), breath(skeleton), both(skeleton);
  std::vector<Matrix> model(skeleton.joint_count());
  Check(SampleJob{&walk, kFullBreath % walk.duration(), rest, walking}.Run());
  Check(SampleJob{&breathe, kFullBreath, rest, breath}.Run());

  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind(
      {.body = HashName("figure/skeleton"), .controller = HashName("walk_and_breathe")}));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());

  for (const float effort : {0.0f, 0.5f, 1.0f}) {
    const BlendLayer base[] = {{walking}};
    const BlendLayer added[] = {{breath, effort}};
    Check(BlendJob{.layers = base, .additive_layers = added, .rest = rest, .output = both}.Run());
    Check(LocalToModelJob{.skeleton = &skeleton, .pose = both, .output = model}.Run());

    const Quaternion change =
        Conjugate(walking.GetTransform(chest).rotation) * both.GetTransform(chest).rotation;
    const Float3 degrees = Axis(change) * Angle(change) / kDegree;
    std::printf("effort %.1f leans the chest back by %.1f degrees\n", effort, Length(degrees));
    CheckNear(degrees, {-5 * effort, 0, 0}, 0.05, "the chest's turn");

    Actor actor;
    Check(actor.Create(blueprint, DefaultAllocator()));
    Check(actor.SetParameter(HashName("effort"), effort));
    Check(actor.Update(kFullBreath, scratch));
    CheckSamePose(actor.model(), model);
  }
}
