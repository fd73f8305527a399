// The game of docs/guide.md: a hero jogs, jumps and stops. The C and C++ libraries stand in for the
// engine.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <new>
#include <string>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/jobs/skinning_job.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/loader.h"

using namespace sinew;

namespace {

class GameAllocator final : public Allocator {
 public:
  void* Allocate(size_t size, size_t alignment) override {
    return operator new(size, std::align_val_t{alignment}, std::nothrow);
  }
  void Free(void* block, size_t /*size*/, size_t alignment) override {
    operator delete(block, std::align_val_t{alignment});
  }
};

class GameFile final : public Stream {
 public:
  GameFile(const std::string& folder, const char* name)
      : file_(std::fopen((folder + "/" + name).c_str(), "rb")) {}
  ~GameFile() {
    if (file_ != nullptr) std::fclose(file_);
  }

  Status Read(void* buffer, size_t size, size_t* count) override {
    if (file_ == nullptr) return {StatusCode::kIoError, "a packed file cannot be opened"};
    *count = std::fread(buffer, 1, size, file_);
    if (std::ferror(file_) != 0) return {StatusCode::kIoError, "a packed file cannot be read"};
    return {};
  }

 private:
  std::FILE* file_;
};

Status LoadEverything(const std::string& folder, Allocator& allocator, Loader& loader) {
  Index index(allocator);
  GameFile index_file(folder, Index::kFileName);
  SINEW_RETURN_IF_ERROR(index.Load(index_file));
  for (const PartitionInfo& partition : index.partitions()) {  // Parents come first.
    GameFile file(folder, partition.file);
    SINEW_RETURN_IF_ERROR(loader.Load(partition, file));
  }
  return {};
}

// It has no screen, so it skins on the CPU and notes the lowest vertex of each picture.
struct Renderer {
  Status Draw(const MeshPart& part, const Matrix& world) {
    positions.resize(part.positions.size());
    const SkinningJob skin = {.palette = palette,
                              .influences = part.influences,
                              .joints = part.joints,
                              .weights = part.weights,
                              .input = part.vertices(),
                              .output = {.positions = positions}};
    SINEW_RETURN_IF_ERROR(skin.Run());
    for (const Float3& at : positions) lowest = std::min(lowest, TransformPoint(world, at).y);
    return {};
  }

  std::vector<Matrix> palette;
  std::vector<Float3> positions;
  float lowest = INFINITY;
};

Status Draw(Actor& actor, Renderer& renderer) {
  const Matrix world = ToMatrix(actor.location());
  for (int i = 0; i < actor.mesh_count(); ++i) {
    const ActorMesh worn = actor.mesh(i);
    const Mesh* mesh = worn.mesh;
    if (mesh == nullptr || !worn.is_visible) continue;
    renderer.palette.resize(mesh->joint_names().size());
    SINEW_RETURN_IF_ERROR(actor.MakePalette(i, AsFloats(renderer.palette)));
    for (int part = 0; part < mesh->part_count(); ++part) {
      SINEW_RETURN_IF_ERROR(renderer.Draw(mesh->part(part), world));
    }
  }
  return {};
}

Status Animate(Actor& actor, Ticks step, Span<PoseStorage> scratch) {
  SINEW_RETURN_IF_ERROR(actor.Advance(step));

  Location wanted = Moved(actor.location(), actor.root_motion());
  wanted.z = std::min(wanted.z, 6.0);  // Your collision goes here. This is a wall.
  SINEW_RETURN_IF_ERROR(actor.SetLocation(wanted));

  return actor.UpdatePose(scratch);
}

void ReportEvents(const Actor& actor, Ticks step_start) {
  for (const Event& event : actor.events()) {
    const double seconds = TicksToSeconds(step_start + event.time), z = actor.location().z;
    if (event.name == HashName("step")) std::printf("%.2f s: a step at %.2f m\n", seconds, z);
    if (event.name == HashName("land")) std::printf("%.2f s: lands at %.2f m\n", seconds, z);
  }
}

Status Play(const std::string& folder) {
  GameAllocator allocator;
  TypeRegistry types;
  SINEW_RETURN_IF_ERROR(types.Add(CoreTypes()));      // Skeletons and clips.
  SINEW_RETURN_IF_ERROR(types.Add(StandardTypes()));  // Meshes, characters and controllers.
  Loader loader(allocator, types);
  SINEW_RETURN_IF_ERROR(LoadEverything(folder, allocator, loader));

  Blueprint blueprint(allocator, loader);
  SINEW_RETURN_IF_ERROR(
      blueprint.Bind({.body = HashName("hero/character"), .controller = HashName("player")}));
  Actor actor;
  SINEW_RETURN_IF_ERROR(actor.Create(blueprint, allocator));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());

  Renderer renderer;
  float clearance = 0;
  constexpr Ticks kStep = kTicksPerSecond / 60;
  for (int frame = 0; frame < 240; ++frame) {
    SINEW_RETURN_IF_ERROR(actor.SetParameter(HashName("speed"), frame < 120 ? 2.0f : 0.0f));
    if (frame == 120) SINEW_RETURN_IF_ERROR(actor.Trigger(HashName("jump")));
    SINEW_RETURN_IF_ERROR(Animate(actor, kStep, scratch));
    ReportEvents(actor, frame * kStep);

    renderer.lowest = INFINITY;
    SINEW_RETURN_IF_ERROR(Draw(actor, renderer));
    clearance = std::max(clearance, renderer.lowest);
  }
  std::printf("cleared %.1f m, and stands at %.2f m\n", clearance, actor.location().z);
  return {};
}

}  // namespace

int main(int argc, char** argv) {
  const Status status =
      argc == 2 ? Play(argv[1]) : Status{StatusCode::kInvalidArgument, "usage: game FOLDER"};
  if (!status.ok()) std::fprintf(stderr, "%s\n", status.message());
  return status.ok() ? 0 : 1;
}
