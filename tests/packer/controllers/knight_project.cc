#include "sinew/tests/packer/controllers/knight_project.h"

namespace sinew::testing {

KnightProject::KnightProject() {
  Write("p/arm.bvh", ArmBvh());
  Write("p/knight.bvh", R"(HIERARCHY
ROOT hips { OFFSET 0 90 0 CHANNELS 1 Zrotation
  JOINT spine { OFFSET 0 20 0 CHANNELS 1 Zrotation
    JOINT head { OFFSET 0 40 0 CHANNELS 0 } } }
MOTION
Frames: 3
Frame Time: 0.5
0 0
5 20
0 0
)");
  Write("p/clips/sinew.json", R"({"assets": {
    "idle": {"type": "animation", "clip": "/knight/clip", "loop": true},
    "walk": {"type": "animation", "clip": "/knight/clip", "loop": true,
             "root_motion": {"velocity": [0, 0, 1.5]}, "events": [{"name": "step", "time": 0.25}]},
    "run": {"type": "animation", "clip": "/knight/clip", "loop": true,
            "root_motion": {"velocity": [0, 0, 4]}},
    "limp": {"type": "animation", "clip": "/knight/clip", "loop": true,
             "root_motion": {"velocity": [0, 0, 1]}, "events": [{"name": "groan", "time": 0.5}]},
    "sidestep": {"type": "animation", "clip": "/knight/clip", "loop": true,
                 "root_motion": {"velocity": [1, 0, 0]}},
    "turn_left": {"type": "animation", "clip": "/knight/clip", "loop": true,
                  "root_motion": {"turn_rate": 180}},
    "turn_right": {"type": "animation", "clip": "/knight/clip", "loop": true,
                   "root_motion": {"turn_rate": -180}},
    "attack": {"type": "animation", "clip": "/knight/clip",
               "events": [{"name": "hit", "time": 0.3}, {"name": "combo", "time": 0.5, "duration": 0.3}]},
    "hurt": {"type": "animation", "clip": "/knight/clip"},
    "wave": {"type": "animation", "clip": "/knight/clip"},
    "lunge": {"type": "animation", "clip": "/knight/clip", "root_motion": {"velocity": [0, 0, 2]}},
    "breathe": {"type": "animation", "clip": "/knight/clip", "loop": true, "additive": {}}}})");
}

void KnightProject::WriteAssets(const std::string& entries) const {
  Write("p/sinew.json", R"({"assets": {)" + entries + "}}");
}

std::string KnightProject::Pack(const std::string& entries, Words flags) const {
  WriteAssets(entries);
  flags.insert(flags.begin(), {"pack", "p", "-o", "out"});
  std::string warnings;
  for (const std::string& warning : StringsOf(At(Json(flags), "warnings")))
    warnings += warning + "\n";
  return warnings;
}

::testing::AssertionResult KnightProject::Refuses(const std::string& entries,
                                                  const std::string& message) const {
  WriteAssets(entries);
  return Fails(1, {"pack", "p", "-o", "out"}, message);
}

std::string KnightProject::ManualEntries() {
  std::string entries;
  for (const char* page : {"docs/controllers.md", "docs/scenes.md"}) {
    for (const std::string& block : JsonBlocksOf(page)) {
      entries += (entries.empty() ? "" : ",\n") + block.substr(1, block.size() - 2);
    }
  }
  return entries;
}

}  // namespace sinew::testing
