#include "sinew/animation/actors/crowd_job.h"
#include "sinew/animation/actors/internal/scene.h"
#include "sinew/animation/actors/stage.h"
#include "sinew/base/containers/vector.h"
#include "sinew/platform/conformance/internal/checks.h"
#include "sinew/platform/conformance/internal/take.h"

namespace sinew::conformance {
namespace {

using internal::Scene;

// A control holds for some frames, as under a hand.
float ValueOf(NameHash control, int frame) {
  Dice dice(control + static_cast<uint64_t>(frame / 20));
  const float values[] = {0, 1, 1, dice.Signed(), dice.Signed(), dice.Denormal(), dice.NotFinite()};
  return values[dice.Below(7)];
}

// What Stage::Update() does, but with the crowd in parts, and the last part first.
Status UpdateInParts(Stage& stage, Span<const Input> inputs, Ticks step, size_t part_count,
                     Span<PoseStorage> scratch) {
  SINEW_RETURN_IF_ERROR(stage.Drive(inputs, step));
  for (size_t part = part_count; part-- > 0;) {
    SINEW_RETURN_IF_ERROR(CrowdJob({stage.actors(), step, part, part_count, scratch}).Run());
  }
  return {};
}

void Record(const Stage& stage, Recorder& recorder) {
  for (size_t i = 0; i < stage.actors().size(); ++i) {
    Actor& actor = *stage.actors()[i];
    for (const NameHash name : stage.blueprint(i)->parameters()) {
      recorder.Add(actor.GetParameter(name));
    }
    RecordStep(actor, recorder);
    recorder.AddAll(actor.model());
  }
}

Status PlayScene(Allocator& allocator, const Loader& loader, AssetId id, const Scene& scene,
                 Recorder& recorder) {
  Stage stage(allocator, loader);
  Vector<PoseStorage> scratch(allocator);
  Vector<Input> inputs(allocator);
  SINEW_RETURN_IF_ERROR(stage.Open(id, id));
  SINEW_RETURN_IF_ERROR(scratch.resize(stage.scratch_size()));
  for (const Scene::Cue& cue : scene.cues()) {
    if (cue.source == Scene::Source::kInput) SINEW_RETURN_IF_ERROR(inputs.push_back({cue.name}));
  }

  const auto play = [&](int frame, bool is_replay, Recorder& into) -> Status {
    for (Input& input : inputs) input.value = ValueOf(input.control, frame);
    Dice dice(id + static_cast<uint64_t>(frame));
    const Ticks step = RollStep(dice);
    const auto part_count = static_cast<size_t>(1 + frame % 5);
    SINEW_RETURN_IF_ERROR(is_replay ? UpdateInParts(stage, inputs, step, part_count, scratch)
                                    : stage.Update(inputs, step, scratch));
    Record(stage, into);
    return {};
  };
  return PlayTwice(stage, allocator, recorder, play);
}

}  // namespace

Status CheckScenes(Allocator& allocator, const Loader& loader, Recorder& recorder) {
  return TryEach<Scene>(loader, [&](AssetId id, const Scene& scene) {
    return PlayScene(allocator, loader, id, scene, recorder);
  });
}

}  // namespace sinew::conformance
