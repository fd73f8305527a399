#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sinew/animation/actors/internal/scene.h"
#include "sinew/animation/actors/stage.h"
#include "sinew/animation/controllers/state_machine.h"
#include "sinew/packer/cli/commands.h"
#include "sinew/packer/cli/packed_assets.h"
#include "sinew/packer/cli/performance.h"
#include "sinew/packer/cli/play_report.h"
#include "sinew/packer/cli/play_script.h"
#include "sinew/packer/support/digest.h"
#include "sinew/packer/support/text.h"
#include "sinew/platform/default_allocator.h"

namespace sinew::packer {
namespace {

// Looks at the actors after each step.
class Watcher {
 public:
  explicit Watcher(const Performance& performance)
      : performance_(performance), machines_(performance.stage.actors().size()) {
    for (const NamedAsset* asset : performance.build.assets()) {
      if (asset->type != sinew::internal::StateMachine::kTypeName) continue;
      for (size_t i = 0; i < machines_.size(); ++i) {
        MachineState state;
        if (performance.stage.actors()[i]->GetState(asset->id, &state).ok())
          machines_[i].push_back(asset);
      }
    }
  }

  PlayedFrame Look() {
    PlayedFrame frame;
    for (size_t i = 0; i < machines_.size(); ++i) {
      Actor& actor = *performance_.stage.actors()[i];
      frame.push_back({actor.location(), actor.events(), actor.model()});
      lost_events_ += actor.lost_events();
      for (const NamedAsset* machine : machines_[i]) {
        MachineState state;
        if (actor.GetState(machine->id, &state).ok())
          frame.back().states[machine->path] = performance_.names(state.name);
      }
    }
    return frame;
  }

  uint64_t lost_events() const { return lost_events_; }

 private:
  const Performance& performance_;
  std::vector<std::vector<const NamedAsset*>> machines_;  // Those of each actor's own graph.
  uint64_t lost_events_ = 0;
};

// FNV-1a over the bits of every place, event and matrix, least significant byte first.
class RunHash {
 public:
  void Add(const PlayedFrame& frame) {
    for (const Sighting& actor : frame) {
      const auto& [x, y, z, q] = actor.location;
      for (const double number : {x, y, z}) AddBits(std::bit_cast<uint64_t>(number));
      Add(Float4{q.x, q.y, q.z, q.w});
      for (const Event& event : actor.events) {
        AddBits(event.name);
        AddBits(static_cast<uint64_t>(event.time));
        AddBits(static_cast<uint32_t>(event.kind));
      }
      for (const Matrix& matrix : actor.model) {
        for (const Float4& column : matrix.columns) Add(column);
      }
    }
  }
  std::string ToString() const { return Hex(hash_); }

 private:
  void Add(Float4 v) {
    for (const float number : {v.x, v.y, v.z, v.w}) AddBits(std::bit_cast<uint32_t>(number));
  }
  void AddBits(auto bits) {
    for (size_t i = 0; i < sizeof bits; ++i)
      hash_ = (hash_ ^ (bits >> 8 * i & 0xFF)) * 0x100000001b3;
  }

  uint64_t hash_ = HashName("");
};

CommandOutput Run(const PlayOptions& options, const Performance& performance, PlayScript& script,
                  PlayReport& report, CommandContext& context) {
  std::vector<PoseStorage> scratch(performance.stage.scratch_size());
  Watcher watcher(performance);
  RunHash hash;
  for (int number = 0; number < options.frames; ++number) {
    if (!script.Prompt(number, context.diagnostics) ||
        !Check(performance.stage.Update(script.controls(), options.step, scratch), context)) {
      return std::nullopt;
    }
    const PlayedFrame frame = watcher.Look();
    hash.Add(frame);
    report.Add(number, frame);
  }
  if (watcher.lost_events() > 0) {
    context.diagnostics.Warning("",
                                "there was no room for " + Counted(watcher.lost_events(), "event"),
                                "An actor reports only so many in one step. Use a shorter --step.");
  }
  return report.Finish(hash.ToString());
}

}  // namespace

CommandOutput Play(const PlayOptions& options, CommandContext& context) {
  const auto build = OpenBuild(context);
  if (!build) return std::nullopt;
  const NamedAsset* scene =
      FindAsset(*build, sinew::internal::Scene::kTypeName, options.scene, context);
  Stage stage(DefaultAllocator(), build->loader());
  if (scene == nullptr || !Check(stage.Open(scene->id), context)) return std::nullopt;

  const PlayNames names(*build);
  Performance performance = {*build, names, NamesOf(*scene, "actors"), stage};
  performance.actor_names.resize(stage.actors().size());
  std::optional<PlayScript> script =
      options.inputs.empty() ? PlayScript()
                             : PlayScript::Read(options.inputs, performance, context.diagnostics);
  if (!script) return std::nullopt;
  const auto report = context.json ? ReportAsJson(performance) : ReportAsText(performance);
  return Run(options, performance, *script, *report, context);
}

}  // namespace sinew::packer
