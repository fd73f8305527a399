// Makes a drawbridge's skeleton and clip in code, packs them in memory, and plays them. An importer
// for a format of your own would fill the same structs.

#include <cstdio>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/examples/features/example.h"
#include "sinew/packer/compile_partition.h"

using namespace sinew;
using namespace sinew::packer;

// It is 5 m long, and goes from flat to upright in 3 s.
RawSource MakeBridge() {
  RawSource bridge;
  bridge.skeleton.joints = {{.name = "hinge"},
                            {.name = "end", .parent = 0, .rest = {.translation = {5, 0, 0}}}};
  const Quaternion up = FromAxisAngle({0, 0, 1}, 90 * kDegree);
  const RawTrack swing = {.channel = "hinge",
                          .property = Property::kRotation,
                          .times = {0, 3},
                          .values = {0, 0, 0, 1, up.x, up.y, up.z, up.w}};
  bridge.animations = {{.name = "raise", .tracks = {swing}}};
  return bridge;
}

// What a sinew.json can say of a file's assets, this can say of ours.
constexpr char kProject[] = R"({
  "assets": {"bridge/raise": {"events": [{"name": "clang", "time": 3}]}}
})";

int main() {
  Diagnostics diagnostics;
  const auto partition =
      CompilePartition("bridge", MakeBridge(), {.project = kProject}, diagnostics);
  for (const Diagnostic& fault : diagnostics.all()) std::puts(fault.ToString().c_str());
  Check(partition.has_value(), "the bridge packs");

  const Assets assets(*partition);
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind(
      {.body = HashName("bridge/skeleton"), .controller = HashName("bridge/raise")}));
  Actor actor;
  Check(actor.Create(blueprint, DefaultAllocator()));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  const int end_joint = blueprint.skeleton()->FindJoint(HashName("end"));

  for (int second = 1; second <= 3; ++second) {
    Check(actor.Update(kTicksPerSecond, scratch));
    const Float3 end = Translation(actor.model()[end_joint]);
    const bool clangs = !actor.events().empty();
    std::printf("%d s: the end is %.2f m up%s\n", second, end.y, clangs ? ". Clang!" : "");
    const float angle = 30 * kDegree * second;
    CheckNear(end, Float3{Cos(angle), Sin(angle), 0} * 5, 1e-4, "the bridge's end");
    Check(clangs == (second == 3), "it clangs at the top, and only there");
  }

  // A faulty source is refused, with the reason.
  RawSource faulty = MakeBridge();
  faulty.animations[0].tracks[0].channel = "hnige";
  Diagnostics faults;
  Check(!CompilePartition("bridge", faulty, {}, faults), "a misspelt joint is refused");
  std::printf("with a misspelt joint: %s\n", faults.all()[0].ToString().c_str());
}
