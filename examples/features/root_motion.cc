// Lets clips move the character. The packer takes the travel out of the hips, and the runtime hands
// it back a step at a time, for the game to apply, alter or ignore.
//
//   "figure/walk": {"loop": true, "root_motion": {"joint": "hips", "axes": "z"}},
//   "figure/turn": {"loop": true, "root_motion": {"joint": "hips", "axes": "xz", "yaw": true}}

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/jobs/play_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/jobs/sync_job.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

Float3 PlaceOf(const Location& location) { return Translation(ToMatrix(location)); }

// In the source, the hips go 1.2 m forward in a second. In the packed clip they stay.
void Extraction(const Skeleton& skeleton, const Animation& walk) {
  const PoseBuffer pose(skeleton);
  Check(SampleJob{&walk, kTicksPerSecond, skeleton.rest_pose(), pose}.Run());
  const float ahead = pose.GetTransform(skeleton.channels().Find(HashName("hips"))).translation.z;
  std::printf("extraction: after a stride, the pose has the hips %.3f m ahead\n", ahead);
  CheckNear(ahead, 0, 1e-4, "the travel left in the pose");
}

// One lap of the clip covers 1.2 m and turns 45 degrees, so eight make a circle.
void Playback(const Animation& turn) {
  constexpr float kRadius = 1.2f / (45 * kDegree);
  Playhead playhead;
  Location location;
  for (int frame = 1; frame <= 8 * 60; ++frame) {
    PlayResult result;
    const PlayJob play = {
        .animation = &turn, .step = kFrame, .playhead = &playhead, .result = &result};
    Check(play.Run());
    location = Moved(location, result.root_motion);
    if (frame % 120 != 0) continue;
    std::printf("playback: after %d s, at x %5.2f, z %5.2f\n", frame / 60, location.x, location.z);
    const float angle = 45 * kDegree * frame / 60;
    CheckNear(PlaceOf(location), Float3{1 - Cos(angle), 0, Sin(angle)} * kRadius, 1e-3,
              "the place");
  }
}

// Three parts of a walk at 1.2 m/s and one of a run at 3.5 m/s go at the blended speed.
void Blending(const Assets& assets) {
  constexpr float kSpeed = 0.75f * 1.2f + 0.25f * 3.5f;
  const auto& walk = assets.Get<Animation>("figure/walk");
  const auto& run = assets.Get<Animation>("figure/run");
  const SyncedClip clips[] = {{&walk, 0.75f}, {&run, 0.25f}};
  Phase phase;  // It starts at each clip's first sync point, so the playheads must too.
  Playhead playheads[] = {{walk.sync_points()[0]}, {run.sync_points()[0]}};
  float metres = 0;

  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind({.body = HashName("figure/skeleton"), .controller = HashName("move")}));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));
  Check(actor.SetParameter(HashName("speed"), kSpeed));

  for (int frame = 0; frame < 10 * 60; ++frame) {
    Ticks times[2];
    Check(SyncJob{.clips = clips, .step = kFrame, .phase = &phase, .times = times}.Run());
    for (int i = 0; i < 2; ++i) {
      PlayResult result;
      const PlayJob play = {.animation = clips[i].animation,
                            .step = times[i] - playheads[i].time,
                            .playhead = &playheads[i],
                            .result = &result};
      Check(play.Run());
      metres += clips[i].weight * result.root_motion.translation.z;
    }

    // An actor does the same. Between these two calls, a game would test for walls.
    Check(actor.Advance(kFrame));
    Check(actor.Move(actor.root_motion()));
  }
  std::printf("blending: in 10 s, the jobs go %.3f m and the actor %.3f m\n", metres,
              actor.location().z);
  CheckNear(metres, 10 * kSpeed, 1e-3, "the jobs' distance");
  CheckNear(actor.location().z, 10 * kSpeed, 1e-3, "the actor's distance");
}

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  Extraction(assets.Get<Skeleton>("figure/skeleton"), assets.Get<Animation>("figure/walk"));
  Playback(assets.Get<Animation>("figure/turn"));
  Blending(assets);
}
