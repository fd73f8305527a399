// Plays a character straight from flash, from its clips to its vertices. It fails if that takes
// more memory than docs/platforms.md states.

#include "sinew/animation/assets/character.h"
#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/palette_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/jobs/skinning_job.h"
#include "sinew/animation/mesh_binding.h"
#include "sinew/base/memory/heap.h"
#include "sinew/partitions/loader.h"
#include "sinew/tests/conformance/character.h"
#include "sinew/tests/matrix/cortex_m/board.h"

namespace sinew::board {
namespace {

constexpr size_t kJoints = 41, kValues = 19, kPartVertices = 9;

char heap_memory[4096];
PoseStorage pose_memory[3][PoseStorageSize(kJoints, kValues)];
Matrix model[kJoints], palette[kJoints];
uint16_t mesh_joints[kJoints];
Float3 positions[kPartVertices];

Status PlayFrame(const Character& character, const Animation* a, const Animation* b, Ticks time) {
  const Skeleton& skeleton = character.skeleton();
  const Pose from(skeleton.pose_shape(), pose_memory[0]), to(skeleton.pose_shape(), pose_memory[1]),
      blended(skeleton.pose_shape(), pose_memory[2]);
  SINEW_RETURN_IF_ERROR((SampleJob{a, time, skeleton.rest_pose(), from}.Run()));
  SINEW_RETURN_IF_ERROR((SampleJob{b, time, skeleton.rest_pose(), to}.Run()));
  const BlendLayer layers[] = {{from, 0.75f}, {to, 0.25f}};
  SINEW_RETURN_IF_ERROR(
      (BlendJob{.layers = layers, .rest = skeleton.rest_pose(), .output = blended}.Run()));
  SINEW_RETURN_IF_ERROR(
      (LocalToModelJob{.skeleton = &skeleton, .pose = blended, .output = model}.Run()));

  const Mesh& mesh = character.mesh(0);
  SINEW_RETURN_IF_ERROR((PaletteJob{.model = model,
                                    .joints = mesh_joints,
                                    .inverse_binds = mesh.inverse_binds(),
                                    .output = AsFloats(palette)}
                             .Run()));
  for (int i = 0; i < mesh.part_count(); ++i) {
    const MeshPart part = mesh.part(i);
    SINEW_RETURN_IF_ERROR((SkinningJob{.palette = palette,
                                       .influences = part.influences,
                                       .joints = part.joints,
                                       .weights = part.weights,
                                       .input = {.positions = part.positions},
                                       .output = {.positions = Span(positions, kPartVertices)}}
                               .Run()));
  }
  return {};
}

Status Play() {
  Heap heap(heap_memory, sizeof(heap_memory));
  TypeRegistry types;
  // Only these, so that no code for controllers is linked.
  static constexpr const AssetType* kTypes[] = {&kAssetType<Channels>, &kAssetType<Skeleton>,
                                                &kAssetType<Animation>, &kAssetType<Mesh>,
                                                &kAssetType<Character>};
  SINEW_RETURN_IF_ERROR(types.Add(kTypes));
  Loader loader(heap, types);
  SINEW_RETURN_IF_ERROR(loader.Load(conformance::kPlainCharacter));
  const auto* character = loader.Find<Character>(HashName("character/character"));
  if (character == nullptr) return {StatusCode::kNotFound, "there is no character"};
  SINEW_RETURN_IF_ERROR(
      BindJoints(character->skeleton(), character->mesh(0).joint_names(), mesh_joints));

  const auto* baked = loader.Find<Animation>(HashName("character/baked"));
  const auto* sparse = loader.Find<Animation>(HashName("character/sparse"));
  for (Ticks time = 0; time < kTicksPerSecond; time += kTicksPerSecond / 30) {
    const Float3 before = positions[kPartVertices - 1];
    SINEW_RETURN_IF_ERROR(PlayFrame(*character, baked, sparse, time));
    if (!(Length(positions[kPartVertices - 1] - before) > 0)) {
      return {StatusCode::kUnsupported, "a vertex stood still"};
    }
  }
  return {};
}

}  // namespace

Status Main() {
  SINEW_RETURN_IF_ERROR(Play());
  const size_t partition = conformance::kPlainCharacter.size();
  bool fits = Within("flash for the program", FlashBytes() - partition, 200 * 1024);
  fits &= Within("flash for the partition", partition, 44 * 1024);
  fits &= Within("RAM for variables and the heap", VariableBytes(), 16 * 1024);
  fits &= Within("RAM for the stack", PeakStackBytes(), 10 * 1024);
  return fits ? Status() : Status(StatusCode::kOutOfMemory, "it takes more than we promise");
}

}  // namespace sinew::board
