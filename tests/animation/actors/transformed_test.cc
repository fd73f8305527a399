// What holds for an actor with a retargeter and transformations.

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "sinew/base/hash/checksum.h"
#include "sinew/partitions/internal/asset_layout.h"
#include "sinew/partitions/internal/file_format.h"
#include "sinew/tests/animation/actors/walker.h"
#include "sinew/tests/animation/actors/world.h"

namespace sinew::testing {
namespace {

using internal::FileHeader;
using internal::StoredSize;

constexpr char kAssets[] = R"(
  "map": {"type": "retargeter", "from": "tall/skeleton", "to": "short/skeleton"},
  "reach": {"type": "two_bone_ik", "joints": ["LeftArm", "LeftForeArm", "LeftHand"], "target": "goal",
            "pole": [0, -1, 0], "softness": 0.1, "hinge": [0, 1, 0]},
  "point": {"type": "aim", "joint": "RightHand", "target": [1, 2, 3], "space": "world", "pole": "goal",
            "offset": [0, 0.1, 0], "twist": "amount"},
  "mood": {"type": "attitude", "skeleton": "short/skeleton", "postures": {"tired": {"weight": "amount"}}},
  "doll": {"type": "ragdoll", "weight": "amount",
           "bodies": [{"joint": "Hips"}, {"joint": "LeftArm", "position": [0.1, 0, 0]}]},
  "watch": {"type": "head_tracking", "joints": ["Spine", "Head"], "target": [1, 1, 4]},
  "sway": {"type": "springs", "chains": [{"joints": ["RightArm", "RightForeArm", "RightHand"]}]},
  "plant": {"type": "foot_planting", "pelvis": "Hips", "legs": [{"joints": ["LeftUpLeg", "LeftLeg", "LeftFoot"]}]},
  "hold": {"type": "full_body_ik", "skeleton": "short/skeleton", "effectors": {"left_hand": {"target": "goal"}}})";

class Transformed : public World {
 protected:
  Transformed() {
    const auto bob = [](double time) { return Walker::Moment{.crouch = 40 * time}; };
    Write("project/tall.bvh", Walker().Bvh(1, bob));
    Write("project/short.bvh", Walker{0.2, 0.4, true}.Bvh(0, bob));
  }

  static BlueprintOptions OptionsFor(Span<const AssetId> transformations) {
    static const NameHash kParameters[] = {Id("goal"), Id("amount")};
    return {.body = Id("short/skeleton"),
            .controller = Id("tall/clip"),
            .parameters = kParameters,
            .transformations = transformations,
            .retargeter = Id("map")};
  }

  // Leaves a pose that is finite, and a state that can be restored.
  void Play(Actor& actor, int frames) {
    ASSERT_OK(actor.SetParameter(Id("goal"), {0.3f, 1, 0.3f}));
    ASSERT_OK(actor.SetParameter(Id("amount"), 0.5f));
    for (int frame = 0; frame < frames; ++frame) {
      for (GroundQuery& query : actor.ground_queries()) query.has_ground = 1;
      ASSERT_OK(actor.Move({{0, 0, 0.1f}, 0.1f}));
      ASSERT_OK(actor.Update(kFrame, scratch_));
      if (BodyMotion bodies[2]; actor.GetBodies(Id("doll"), bodies).ok()) {
        const Location fallen[] = {bodies[1].location, bodies[0].location};
        ASSERT_OK(actor.SetBodies(Id("doll"), fallen));
      }
    }
    for (const Matrix& matrix : actor.model()) ASSERT_TRUE(IsFinite(matrix));
    std::vector<uint8_t> snapshot(actor.snapshot_size());
    ASSERT_OK(actor.Save(snapshot));
    ASSERT_OK(actor.Restore(snapshot));
  }
};

TEST_F(Transformed, AFrameAllocatesNothing) {
  Pack(kAssets);
  const AssetId all[] = {Id("reach"), Id("point"), Id("mood"), Id("watch"),
                         Id("plant"), Id("hold"),  Id("doll"), Id("sway")};
  Actor actor = Make("tall/clip", OptionsFor(all));
  const uint64_t calls = allocator_.calls();
  ASSERT_GT(calls, 0);
  Play(actor, 30);
  EXPECT_EQ(allocator_.calls(), calls);
}

// The asset that the parameter names is alone in a partition, whose checksum is kept right.
class Damaged : public Transformed, public ::testing::WithParamInterface<std::string> {
 protected:
  enum class Outcome : uint8_t { kRefused, kUnfit, kPlayed };

  static constexpr size_t kStart =
      internal::RoundUp(StoredSize<FileHeader>() + StoredSize<internal::PartitionHeader>() +
                            StoredSize<TypeCount>() + StoredSize<internal::AssetEntry>(),
                        internal::kAssetAlignment);

  Outcome Try(std::vector<uint8_t> file) {
    const uint64_t checksum = Checksum(file.data() + FileHeader::kChecksumStart,
                                       file.size() - FileHeader::kChecksumStart);
    std::memcpy(&file[FileHeader::kChecksumStart - sizeof(checksum)], &checksum, sizeof(checksum));
    if (!loader_.Load(file).ok()) return Outcome::kRefused;

    const AssetId id = Id(GetParam());
    Blueprint blueprint(allocator_, loader_);
    Actor actor;
    const bool fits = blueprint.Bind(OptionsFor({&id, GetParam() == "map" ? 0u : 1u})).ok();
    if (fits) {
      EXPECT_OK(actor.Create(blueprint, allocator_));
      Play(actor, 2);
    }
    EXPECT_OK(loader_.Unload(Id("alone")));
    return fits ? Outcome::kPlayed : Outcome::kUnfit;
  }
};

TEST_P(Damaged, BytesAreRefusedOrPlayWithoutHarm) {
  std::string assets = kAssets;
  assets.insert(assets.find('{', assets.find('"' + GetParam() + '"')) + 1,
                R"("partition": "alone", )");
  Pack(assets, R"("import": {"scale": 1}, "partition": "base",
                  "partitions": {"base": {}, "alone": {"parent": "base"}})");
  const std::string bytes = BytesOf("alone");
  const std::vector<uint8_t> sound(bytes.begin(), bytes.end());
  ASSERT_OK(loader_.Unload(Id("alone")));
  ASSERT_EQ(Try(sound), Outcome::kPlayed);

  // Small indices; then a float, and a double's upper half, that is 1e9, huge, infinite or neither.
  constexpr uint32_t kHarms[] = {0,          1,          70,         0x4E6E6B28, 0x41CDCD64,
                                 0x7F000000, 0x7F800000, 0x7FF00000, 0x80000000, 0xFFFFFFFF};
  int refused = 0;
  for (size_t at = kStart; at < sound.size() - internal::kAssetTailBytes; at += 4) {
    for (const uint32_t harm : kHarms) {
      std::vector<uint8_t> damaged = sound;
      std::memcpy(&damaged[at], &harm, sizeof(harm));
      refused += Try(std::move(damaged)) == Outcome::kRefused ? 1 : 0;
      ASSERT_FALSE(HasFailure()) << "with " << std::hex << harm << " at byte 0x" << at - kStart;
    }
  }
  EXPECT_GT(refused, 50);
}

INSTANTIATE_TEST_SUITE_P(Each, Damaged, ::testing::Values("map", "reach", "point", "mood", "doll"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace sinew::testing
