#include "sinew/tests/animation/actors/world.h"

#include <cmath>
#include <numbers>
#include <optional>
#include <sstream>
#include <stdexcept>

#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/tests/support/test_data.h"

namespace sinew::testing {
namespace {

constexpr double kDegreesPerRadian = 180 / std::numbers::pi;

}  // namespace

double AngleOf(Actor& actor, Joint joint) {
  const Float4 x = actor.model()[joint].columns[0];
  return std::atan2(x.y, x.x) * kDegreesPerRadian;
}

Float3 PlaceOf(Actor& actor, int joint) { return Translation(actor.model()[joint]); }

double YawOf(const Location& location) {
  const Float3 facing = Rotate(location.rotation, {0, 0, 1});
  return std::atan2(facing.x, facing.z) * kDegreesPerRadian;
}

NameHash StateOf(Actor& actor, const std::string& machine) {
  MachineState state;
  EXPECT_OK(actor.GetState(Id(machine), &state));
  return state.name;
}

World::World() {
  Must(types_.Add(CoreTypes()));
  Must(types_.Add(StandardTypes()));
  Hold("still", {});
}

void World::Clip(const std::string& name, double seconds,
                 const std::function<Stance(double)>& at) const {
  const int frames = static_cast<int>(seconds * 32) + 1;
  std::ostringstream text;
  text.precision(10);
  text << R"(HIERARCHY
ROOT hips { OFFSET 0 1 0 CHANNELS 6 Xposition Yposition Zposition Yrotation Xrotation Zrotation
  JOINT spine { OFFSET 0 0.5 0 CHANNELS 3 Zrotation Xrotation Yrotation
    JOINT arm { OFFSET 0 0 0 CHANNELS 3 Zrotation Xrotation Yrotation
      JOINT hand { OFFSET 0.5 0 0 CHANNELS 3 Zrotation Xrotation Yrotation End Site { OFFSET 0.1 0 0 } } } }
  JOINT leg { OFFSET 0 -0.5 0 CHANNELS 3 Zrotation Xrotation Yrotation End Site { OFFSET 0 -0.5 0 } } }
MOTION
Frames: )"
       << frames << "\nFrame Time: 0.03125\n";
  for (int frame = 0; frame < frames; ++frame) {
    const Stance s = at(frame / 32.0);
    text << s.x << " 1 " << s.z << " " << s.yaw << " 0 0  0 0 0  " << s.arm << " 0 0  0 0 0  "
         << s.leg << " 0 0\n";
  }
  Write("project/" + name + ".bvh", text.str());
}

void World::Hold(const std::string& name, const Stance& stance, double seconds) const {
  Clip(name, seconds, [&](double) { return stance; });
}

bool World::Borrow(const std::string& file, const std::string& name) const {
  const std::optional<std::string> path = TestDataPath(file);
  if (path) Write("project/" + name, ReadWholeFile(*path));
  return path.has_value();
}

void World::Pack(const std::string& assets, const std::string& more) {
  Write("project/sinew.json", "{" + more + ", \"assets\": {" + assets + "}}");
  const ProgramResult result = ScratchFolder::Run("packer/sinew", {"pack", "project", "-o", "out"});
  if (result.exit_code != 0) throw std::runtime_error(result.err);
  warnings_ = result.err;
  const bool is_first = index_.partitions().empty();
  FileStream index_file(Path("out/index.sinew").c_str());
  Must(index_.Load(index_file));
  if (!is_first) return Must(loader_.Reload(index_, *this));
  for (const PartitionInfo& info : index_.partitions()) Must(loader_.Load(info, *Open(info)));
}

std::string World::ErrorOf(const std::string& assets) {
  try {
    Pack(assets);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "";
}

std::string World::BytesOf(const std::string& partition) const {
  return ReadWholeFile(Path(std::string("out/") + index_.Find(HashName(partition))->file));
}

void World::Load(const std::string& partition) {
  const PartitionInfo& info = *index_.Find(HashName(partition));
  Must(loader_.Load(info, *Open(info)));
}

Stream* World::Open(const PartitionInfo& info) {
  if (file_.opened()) Must(file_.Close());
  Must(file_.Open(Path(std::string("out/") + info.file).c_str()));
  return &file_;
}

Blueprint& World::Bind(const std::string& controller, BlueprintOptions options) {
  if (options.body == 0) options.body = Id("still/skeleton");
  options.controller = controller.empty() ? 0 : Id(controller);
  Must(blueprints_.emplace_back(allocator_, loader_).Bind(options));
  return blueprints_.back();
}

Actor World::Make(const std::string& controller, const BlueprintOptions& options, uint64_t seed) {
  Actor actor;
  Must(actor.Create(Bind(controller, options), allocator_, seed));
  return actor;
}

std::vector<Event> World::Step(Actor& actor, Ticks step, int count) {
  std::vector<Event> events;
  for (int i = 0; i < count; ++i) {
    Must(actor.Update(step, scratch_));
    events.insert(events.end(), actor.events().begin(), actor.events().end());
  }
  return events;
}

std::string Spell(const std::vector<Event>& events, const std::vector<std::string>& names) {
  constexpr const char* kMarks[] = {"", "+", "-", "!", "finished", "stopped"};
  std::string text;
  for (const Event& event : events) {
    if (!text.empty()) text += ' ';
    text += kMarks[static_cast<int>(event.kind)];
    for (const std::string& name : names) {
      if (HashName(name) == event.name) text += name;
    }
  }
  return text;
}

}  // namespace sinew::testing
