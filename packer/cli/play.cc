#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sinew/animation/actors/internal/scene.h"
#include "sinew/animation/actors/stage.h"
#include "sinew/animation/controllers/state_machine.h"
#include "sinew/base/math/trigonometry.h"
#include "sinew/packer/cli/commands.h"
#include "sinew/packer/cli/packed_assets.h"
#include "sinew/packer/cli/play_names.h"
#include "sinew/packer/cli/play_script.h"
#include "sinew/packer/cli/table.h"
#include "sinew/packer/support/digest.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/packer/support/text.h"
#include "sinew/platform/default_allocator.h"

namespace sinew::packer {
namespace {

using States = std::map<std::string, std::string>;  // By the path of the machine.

// One actor, as a step has left it.
struct Sighting {
  Location location;
  Span<const Event> events;
  Span<const Matrix> model;
  States states;
};

using Frame = std::vector<Sighting>;

bool IsAnEnd(const Event& event) {
  return event.kind != EventKind::kInstant && event.kind != EventKind::kBegin;
}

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

  Frame Look() {
    Frame frame;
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
  void Add(const Frame& frame) {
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

class JsonReport {
 public:
  explicit JsonReport(const Performance& performance) : performance_(performance) {
    json_.BeginObject().Key("frames").BeginArray();
  }

  void Add(int /*number*/, const Frame& frame) {
    json_.BeginObject().Key("actors").BeginArray();
    for (size_t i = 0; i < frame.size(); ++i) AddActor(performance_.actor_names[i], frame[i]);
    json_.EndArray().EndObject();
  }

  std::string Finish(const std::string& hash) {
    return json_.EndArray().Key("hash").String(hash).EndObject().Finish();
  }

 private:
  void AddActor(const std::string& name, const Sighting& actor) {
    const auto& [x, y, z, q] = actor.location;
    json_.BeginObject().Key("name").String(name);
    json_.Key("position").BeginArray().Number(x).Number(y).Number(z).EndArray();
    json_.Key("rotation").BeginArray().Number(q.x).Number(q.y).Number(q.z).Number(q.w).EndArray();
    for (const bool ends : {false, true}) {
      json_.Key(ends ? "ended" : "events").BeginArray();
      for (const Event& event : actor.events) {
        if (IsAnEnd(event) == ends) json_.String(performance_.names(event.name));
      }
      json_.EndArray();
    }
    json_.Key("states").BeginObject();
    for (const auto& [machine, state] : actor.states) json_.Key(machine).String(state);
    json_.EndObject().Key("model").BeginArray();
    for (const Matrix& matrix : actor.model) {
      json_.BeginArray();
      for (const Float4& c : matrix.columns) json_.Number(c.x).Number(c.y).Number(c.z).Number(c.w);
      json_.EndArray();
    }
    json_.EndArray().EndObject();
  }

  const Performance& performance_;
  JsonWriter json_;
};

// What happened, and where it left the actors.
class TextReport {
 public:
  explicit TextReport(const Performance& performance)
      : performance_(performance), states_(performance.actor_names.size()) {
    log_.Add({"frame", "actor", "what"});
  }

  void Add(int number, const Frame& frame) {
    frame_count_ = static_cast<uint64_t>(number) + 1;
    for (size_t i = 0; i < frame.size(); ++i) {
      for (const auto& [machine, state] : frame[i].states) {
        if (states_[i][machine] != state) Log(number, i, (machine + " is in ").append(state));
      }
      states_[i] = frame[i].states;
      for (const Event& event : frame[i].events) Log(number, i, Describe(event));
    }
  }

  std::string Finish(const std::string& hash) const {
    Table places("lrrrr");
    places.Add({"actor", "x", "y", "z", "yaw"});
    for (size_t i = 0; i < states_.size(); ++i) {
      const Location at = performance_.stage.actors()[i]->location();
      const Float3 forward = Rotate(at.rotation, {0, 0, 1});
      places.Add({performance_.actor_names[i], Fixed(at.x, 3), Fixed(at.y, 3), Fixed(at.z, 3),
                  Fixed(Atan2(forward.x, forward.z) * (180 / kPi), 1)});
    }
    std::string text = logged_ > 0 ? log_.ToString() : "";
    if (logged_ > kMostLogged)
      text += "  And " + Grouped(logged_ - kMostLogged) + " more, which --json lists.\n";
    return text + "After " + Counted(frame_count_, "frame") + ", in metres and degrees:\n" +
           places.ToString() + "Hash: " + hash + "\n";
  }

 private:
  static constexpr uint64_t kMostLogged = 200;

  std::string Describe(const Event& event) const {
    static constexpr const char* kVerbs[] = {
        "", " begins", " ends", " is interrupted", " has finished ", " has stopped "};
    const bool is_a_slot = event.kind == EventKind::kFinished || event.kind == EventKind::kStopped;
    return performance_.names(event.name) + kVerbs[static_cast<size_t>(event.kind)] +
           (is_a_slot ? performance_.names(event.clip) : "");
  }

  void Log(int frame, size_t actor, const std::string& what) {
    if (++logged_ <= kMostLogged)
      log_.Add({std::to_string(frame), performance_.actor_names[actor], what});
  }

  const Performance& performance_;
  std::vector<States> states_;
  Table log_{"rll"};
  uint64_t logged_ = 0, frame_count_ = 0;
};

CommandOutput Run(const PlayOptions& options, const Performance& performance, PlayScript& script,
                  auto report, CommandContext& context) {
  std::vector<PoseStorage> scratch(performance.stage.scratch_size());
  Watcher watcher(performance);
  RunHash hash;
  for (int number = 0; number < options.frames; ++number) {
    if (!script.Prompt(number, context.diagnostics) ||
        !Check(performance.stage.Update(script.controls(), options.step, scratch), context)) {
      return std::nullopt;
    }
    const Frame frame = watcher.Look();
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
  return context.json ? Run(options, performance, *script, JsonReport(performance), context)
                      : Run(options, performance, *script, TextReport(performance), context);
}

}  // namespace sinew::packer
