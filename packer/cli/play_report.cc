#include "sinew/packer/cli/play_report.h"

#include <cstddef>
#include <cstdint>

#include "sinew/base/math/trigonometry.h"
#include "sinew/packer/cli/table.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

bool IsAnEnd(const Event& event) {
  return event.kind != EventKind::kInstant && event.kind != EventKind::kBegin;
}

class JsonReport final : public PlayReport {
 public:
  explicit JsonReport(const Performance& performance) : performance_(performance) {
    json_.BeginObject().Key("frames").BeginArray();
  }

  void Add(int /*number*/, const PlayedFrame& frame) override {
    json_.BeginObject().Key("actors").BeginArray();
    for (size_t i = 0; i < frame.size(); ++i) AddActor(performance_.actor_names[i], frame[i]);
    json_.EndArray().EndObject();
  }

  std::string Finish(const std::string& hash) override {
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

class TextReport final : public PlayReport {
 public:
  explicit TextReport(const Performance& performance)
      : performance_(performance), states_(performance.actor_names.size()) {
    log_.Add({"frame", "actor", "what"});
  }

  void Add(int number, const PlayedFrame& frame) override {
    frame_count_ = static_cast<uint64_t>(number) + 1;
    for (size_t i = 0; i < frame.size(); ++i) {
      for (const auto& [machine, state] : frame[i].states) {
        if (states_[i][machine] != state) Log(number, i, (machine + " is in ").append(state));
      }
      states_[i] = frame[i].states;
      for (const Event& event : frame[i].events) Log(number, i, Describe(event));
    }
  }

  std::string Finish(const std::string& hash) override {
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

}  // namespace

std::unique_ptr<PlayReport> ReportAsJson(const Performance& performance) {
  return std::make_unique<JsonReport>(performance);
}

std::unique_ptr<PlayReport> ReportAsText(const Performance& performance) {
  return std::make_unique<TextReport>(performance);
}

}  // namespace sinew::packer
