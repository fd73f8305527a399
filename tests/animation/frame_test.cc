// A frame allocates nothing. This counts operator new and every Allocator in reach; that the core
// never calls malloc is for the freestanding checks.

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <vector>

#include "sinew/animation/assets/character.h"
#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/morph_job.h"
#include "sinew/animation/jobs/palette_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/jobs/skinning_job.h"
#include "sinew/animation/mesh_binding.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/base/memory/tracking_allocator.h"
#include "sinew/packer/compile_partition.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/support/simd_targets.h"

namespace {
uint64_t calls_to_new = 0;
}

void* operator new(size_t size, const std::nothrow_t&) noexcept {
  ++calls_to_new;
  return std::malloc(size == 0 ? 1 : size);
}
void* operator new(size_t size) {
  if (void* block = operator new(size, std::nothrow)) return block;
  throw std::bad_alloc();
}
// Not inlined, or GCC takes these for a free() of what came from new.
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, size_t) noexcept { std::free(block); }

namespace sinew {
namespace {

// In a second, "rise" lifts the tip by 4 m, and "stretch" morphs its vertex out by 2 m.
packer::RawSource Pole() {
  using packer::Interpolation;
  using packer::Property;
  packer::RawSource pole;
  pole.skeleton = {{{"base"}, {"tip", 0}}, {{"long", ChannelType::kWeight}}};
  pole.animations = {
      {"rise",
       {{"tip", Property::kTranslation, Interpolation::kLinear, {0, 1}, {0, 0, 0, 0, 4, 0}}}},
      {"stretch", {{"long", Property::kValue, Interpolation::kLinear, {0, 1}, {0, 1}}}}};
  const packer::RawMeshPart part = {.positions = {{0, 0, 0}, {0, 0, 1}, {1, 0, 0}},
                                    .indices = {0, 1, 2},
                                    .influences = 1,
                                    .joints = {0, 0, 1},
                                    .weights = {1, 1, 1},
                                    .morph_targets = {{{{0, 0, 0}, {0, 0, 0}, {2, 0, 0}}}}};
  pole.meshes = {{"flag", {{"base"}, {"tip"}}, {"long"}, {part}}};
  return pole;
}

// Everything from finding the assets to posed vertices, with the two clips at equal weights.
Status RunFrame(const Loader& loader, Ticks time, Span<Float3> positions) {
  const Character& pole = *loader.Get(loader.FindHandle<Character>(HashName("pole/character")));
  const Skeleton& skeleton = pole.skeleton();
  const ConstPose rest = skeleton.rest_pose();
  const Mesh& mesh = pole.mesh(0);
  const MeshPart part = mesh.part(0);

  PoseStorage memory[2][PoseStorageSize(2, 1)];
  const Pose pose(rest.shape(), memory[0]);
  const Pose other(rest.shape(), memory[1]);
  Matrix model[2], palette[2];
  uint16_t joints[2];
  float weights[1];

  const SampleJob rise = {loader.Find<Animation>(HashName("pole/rise")), time, rest, pose};
  const SampleJob stretch = {loader.Find<Animation>(HashName("pole/stretch")), time, rest, other};
  const BlendLayer layers[] = {{pose}, {other}};
  const BlendJob blend = {.layers = layers, .rest = rest, .output = pose};
  const LocalToModelJob to_model = {.skeleton = &skeleton, .pose = pose, .output = model};
  const PaletteJob to_palette = {.model = model,
                                 .joints = joints,
                                 .inverse_binds = mesh.inverse_binds(),
                                 .output = AsFloats(palette)};
  const MorphJob morph = {part.morph_targets, weights, part.vertices(), {positions}};
  const SkinningJob skin = {.palette = palette,
                            .influences = part.influences,
                            .joints = part.joints,
                            .weights = part.weights,
                            .input = morph.output,
                            .output = morph.output};
  SINEW_RETURN_IF_ERROR(rise.Run());
  SINEW_RETURN_IF_ERROR(stretch.Run());
  SINEW_RETURN_IF_ERROR(blend.Run());
  SINEW_RETURN_IF_ERROR(to_model.Run());
  SINEW_RETURN_IF_ERROR(BindJoints(skeleton, mesh.joint_names(), joints));
  SINEW_RETURN_IF_ERROR(to_palette.Run());
  SINEW_RETURN_IF_ERROR(
      ReadMorphWeights(skeleton.channels(), pose, mesh.morph_channels(), weights));
  SINEW_RETURN_IF_ERROR(morph.Run());
  return skin.Run();
}

class Frame : public ::testing::Test {
 protected:
  void SetUp() override {
    packer::Diagnostics diagnostics;
    partition_ = CompilePartition("pole", Pole(), {}, diagnostics).value();
    ASSERT_TRUE(types_.Add(CoreTypes()).ok() && types_.Add(StandardTypes()).ok());
  }

  uint64_t AllocationsIn(auto work) {
    const uint64_t before = calls_to_new + allocator_.calls();
    SetDefaultAllocator(&allocator_);
    work();
    SetDefaultAllocator(nullptr);
    return calls_to_new + allocator_.calls() - before;
  }

  std::vector<uint8_t> partition_;
  TrackingAllocator allocator_{DefaultAllocator()};
  TypeRegistry types_;
  Loader loader_{allocator_, types_};
};

TEST_F(Frame, AllocatesNothingEvenTheFirstTime) {
  ASSERT_TRUE(loader_.Load(partition_).ok());
  testing::ForEachSimdTarget([&] {
    Float3 positions[3];
    Status status;
    EXPECT_EQ(AllocationsIn([&] { status = RunFrame(loader_, kTicksPerSecond / 2, positions); }),
              0u);
    EXPECT_STREQ(status.message(), "ok");
    // Half of each clip's halfway pose.
    EXPECT_LT(Distance(positions[2], Float3{1.5f, 1, 0}), 0.002f);
  });
}

TEST_F(Frame, TheCountSeesEachKindOfAllocation) {
  EXPECT_GT(AllocationsIn([&] { EXPECT_TRUE(loader_.Load(partition_).ok()); }), 0u);
  EXPECT_EQ(AllocationsIn([] { DefaultAllocator().Free(DefaultAllocator().Allocate(8, 8), 8, 8); }),
            1u);
  std::vector<uint8_t> copy;
  EXPECT_EQ(AllocationsIn([&] { copy = partition_; }), 1u);
  EXPECT_EQ(copy, partition_);
}

}  // namespace
}  // namespace sinew
