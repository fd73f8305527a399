#include <gtest/gtest.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/character.h"
#include "sinew/animation/assets/data.h"
#include "sinew/animation/assets/group.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/packer/link/loaded_build.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/packer/pipeline/game_project.h"

namespace sinew::testing {
namespace {

class Definitions : public GameProject {
 protected:
  Definitions() { EXPECT_TRUE(types_.Add(CoreTypes()).ok() && types_.Add(StandardTypes()).ok()); }

  template <typename T>
  const T& Loaded(AssetId id) {
    packer::Diagnostics diagnostics;
    builds_.push_back(packer::LoadedBuild::Open(Path("out"), types_, diagnostics));
    const T* asset = builds_.back() ? builds_.back()->loader().Find<T>(id) : nullptr;
    if (asset == nullptr) throw std::runtime_error("it is not loaded");
    return *asset;
  }

  ::testing::AssertionResult Refuses(const std::string& assets, const std::string& message) const {
    WriteRoot("", assets);
    return Fails(1, {"pack", "p", "-o", "out"}, message);
  }

  TypeRegistry types_;
  std::vector<std::unique_ptr<packer::LoadedBuild>> builds_;
};

TEST_F(Definitions, AGroupListsItsMembersInOrderAndAPatternAddsEachOnce) {
  WriteRoot("",
            R"("all": {"type": "group", "members": ["clips/hit/clip", "clips/*hit/clip", "*"]})");
  const Words warnings = StringsOf(At(Pack(), "warnings"));
  const Span<const AssetId> members = Loaded<Group>(HashName("all")).members();
  EXPECT_EQ(std::vector(members.begin(), members.end()),
            (std::vector{HashName("clips/hit/clip"), HashName("clips/block_hit/clip"),
                         HashName("clips/dodge_hit/clip")}));
  ASSERT_EQ(warnings.size(), 1u);
  EXPECT_TRUE(Contains(warnings[0], "p/sinew.json:2: '*' matches no asset"));
}

TEST_F(Definitions, AGroupIsRefusedUnderAParentInWhichAMemberHasAnotherType) {
  const std::string user =
      R"("user": {"type": "group", "partition": "scene1", "members": ["thing"]}, )";
  const auto file_of = [&](const char* name) {
    const std::string bytes = ReadWholeFile(Path("out/" + At(Partition(name), "file").string));
    return std::vector<uint8_t>(bytes.begin(), bytes.end());
  };
  WriteRoot("", user + R"("thing": {"type": "group", "members": []})");
  Pack();
  const std::vector<uint8_t> old_scene = file_of("scene1");
  WriteRoot("", user + R"("thing": {"type": "data", "file": "clips/sinew.json"})");
  EXPECT_EQ(Linked(Pack()), (Words{"base", "scene1"}));
  const std::vector<uint8_t> new_base = file_of("base");
  Loader loader(DefaultAllocator(), types_);
  ASSERT_TRUE(loader.Load(new_base).ok());
  EXPECT_EQ(loader.Load(old_scene).code(), StatusCode::kMismatch);
}

TEST_F(Definitions, DataIsAnyFileOfTheProjectAsItIs) {
  const std::string bytes("a\0\xff\r\n", 5);
  Write("p/notes/hints.bin", bytes);
  Write("p/notes/empty", "");
  Write("p/ui/sinew.json", R"({"assets": {"a": {"type": "data", "file": "../notes/hints.bin"},
                                          "b": {"type": "data", "file": "/notes/empty"}}})");
  Pack({"--endian", "big"});
  const Span<const uint8_t> loaded = Loaded<Data>(HashName("ui/a")).bytes();
  EXPECT_EQ(std::string(loaded.begin(), loaded.end()), bytes);
  EXPECT_EQ(reinterpret_cast<uintptr_t>(loaded.data()) % 16, 0u);
  EXPECT_TRUE(Loaded<Data>(HashName("ui/b")).bytes().empty());

  Write("secret", "");
  Link("p/leak", "../secret");
  EXPECT_TRUE(
      Refuses(R"("d": {"type": "data", "file": "../secret"})", "is not a path in the project"));
  EXPECT_TRUE(Refuses(R"("d": {"type": "data", "file": "leak"})",
                      "p/sinew.json:2: error: the file 'leak' cannot be read"));
}

TEST_F(Definitions, ACharacterTakesMeshesFromAnySourceAndScalesJoints) {
  WriteSword("p/sword");
  WriteSword("p/spare");
  const std::string start =
      R"("doll": {"type": "character", "partition": "scene1", "skeleton": "sword/skeleton", "meshes": ["s*/**"], )";
  WriteRoot("", start + R"("joint_scales": {"blade": [1, 2, 3]}})");
  Pack();
  const auto& doll = Loaded<Character>(HashName("doll"));
  EXPECT_EQ(doll.mesh_count(), 2);
  Float3 scales[1];
  ASSERT_TRUE(doll.GetJointScales(scales).ok());
  EXPECT_EQ(scales[0], (Float3{1, 2, 3}));
  EXPECT_TRUE(Refuses(start + R"("joint_scales": {"hilt": 2}})",
                      "p/sinew.json:2: error: 'doll': 'joint_scales' names 'hilt', which is no "
                      "joint of 'sword/skeleton'"));
}

TEST_F(Definitions, AChangeInAParentThatBreaksAnUnchangedChildIsCaught) {
  WriteRoot("", R"("clips/run": {"partition": "base"},
      "doll": {"type": "character", "partition": "scene1", "skeleton": "clips/run/skeleton", "joint_scales": {"hips": 2}})");
  Pack();
  Write("p/clips/run.bvh", ArmBvh());
  EXPECT_TRUE(Contains(TryToPack().err, "'doll': 'joint_scales' names 'hips'"));
}

TEST_F(Definitions, EqualAssetsAreStoredOnceInAPartition) {
  Write("p/big", std::string(100'000, 'x'));
  WriteRoot("", R"("a": {"type": "data", "file": "big"}, "b": {"type": "data", "file": "big"})");
  Pack();
  EXPECT_LT(At(Partition("base"), "bytes").number, 110'000);
  EXPECT_EQ(At(Asset("a"), "bytes").number + At(Asset("b"), "bytes").number,
            13 + 16 + 100'000 + 13);
  EXPECT_EQ(Loaded<Data>(HashName("a")).bytes().size(), 100'000u);
  EXPECT_EQ(Loaded<Data>(HashName("b")).bytes().size(), 100'000u);
}

TEST_F(Definitions, APinnedIdSurvivesARenameAndNoPartitionChanges) {
  Pack();
  const std::string id = At(Asset("clips/shoot/clip"), "id").string;
  std::filesystem::rename(Path("p/clips/shoot.bvh"), Path("p/clips/fire.bvh"));
  WriteGroup("goblin", "scene2", {"walk", "jump", "fire", "dodge_hit", "dodge_shot"});
  WriteRoot("", R"("clips/fire/clip": {"id": ")" + id + "\"}");
  EXPECT_EQ(Linked(Pack()), Words());
  EXPECT_EQ(At(Asset("clips/fire/clip"), "id").string, id);
  EXPECT_TRUE(
      Contains(Files("out")["sinew_assets.h"], "SINEW_ASSET_clips_fire_clip UINT64_C(0x" + id));

  WriteClip("shoot", 9);
  EXPECT_TRUE(Contains(TryToPack().err, "'clips/shoot/clip' has the same id as 'clips/fire/clip'"));
}

TEST_F(Definitions, AnImportedAssetFindsAnotherByItsPinnedId) {
  WriteSword("p/sword");
  WriteRoot("", R"("sword/skeleton": {"id": "00000000000000aB"})");
  Pack();
  EXPECT_EQ(Loaded<Character>(HashName("sword/character")).skeleton().FindJoint(HashName("blade")),
            0);
  EXPECT_EQ(Loaded<Skeleton>(0xab).joint_count(), 1);
}

TEST_F(Definitions, TheHeaderHasOnlyLettersAndDigitsOfANameAndNeverTwoAlike) {
  WriteRoot("", R"("a": {"type": "group", "members": []}, "x y": {"type": "group", "members": []},
      "x\n#y": {"type": "group", "members": []}, "é": {"type": "group", "members": []})");
  Pack();
  const std::string header = Files("out")["sinew_assets.h"];
  EXPECT_TRUE(Contains(
      header, "#define SINEW_ASSET_a UINT64_C(0xaf63dc4c8601ec8c)\n"));  // A published FNV-1a.
  EXPECT_TRUE(Contains(header, "#define SINEW_PARTITION_scene1 UINT64_C(0x"));
  EXPECT_TRUE(Contains(header, "#define SINEW_ASSET_c3a9 "));
  EXPECT_TRUE(Contains(header, "#define SINEW_ASSET_x_y_" + At(Asset("x y"), "id").string + " "));
  EXPECT_FALSE(Contains(header, "SINEW_ASSET_x_y ") || Contains(header, "#y") ||
               Contains(header, "skeleton"));

  Write("out/sinew_assets.h", "Damaged.");
  Pack();
  EXPECT_EQ(Files("out")["sinew_assets.h"], header);
}

class Binding : public Definitions {
 protected:
  Binding() {
    std::filesystem::remove_all(Path("p"));
    Write("p/rig.bvh", ArmBvh());
    Write("p/take.bvh",
          "HIERARCHY ROOT shoulder { OFFSET 0 0 0 CHANNELS 1 Zrotation\n"
          "JOINT tail { OFFSET 10 0 0 CHANNELS 1 Zrotation } }\nMOTION\nFrames: 2\nFrame Time: "
          "1\n0 0\n90 45\n");
  }
};

TEST_F(Binding, LetsAClipPlayOnAnotherSourcesSkeletonAndDropsTheRestWithOneWarning) {
  const Words sample = {"sample",     "out",          "--animation", "take/clip",
                        "--skeleton", "rig/skeleton", "--time",      "1"};
  Pack();
  EXPECT_TRUE(Fails(1, sample, "have different channels"));
  Write("p/sinew.json", R"({"import": {"channels": "/rig/channels"}})");
  const Words warnings = StringsOf(At(Pack(), "warnings"));
  ASSERT_EQ(warnings.size(), 1u);
  EXPECT_TRUE(Contains(
      warnings[0], "p/take.bvh: tracks that 'rig/channels' has no place for are dropped: 'tail'"));
  const JsonValue samples = Json(sample);
  const JsonValue& hand = At(At(samples, "frames").children.at(0), "model").children.at(2);
  EXPECT_NEAR(hand.children.at(12).number, 0, 1e-3);
  EXPECT_NEAR(hand.children.at(13).number, 0.55, 1e-3);  // The elbow rests.
}

TEST_F(Binding, ADefinitionExtendsASetAndItsUsersFollowEveryChange) {
  const auto declare = [&](const std::string& channels) {
    Write("p/sinew.json", R"({"import": {"channels": "all"}, "assets": {"all": {"type": "channels",
        "extends": "rig/channels", "channels": {)" +
                              channels + "}}}}");
  };
  declare(R"("tail": "rotation", "glow": "weight")");
  EXPECT_EQ(StringsOf(At(Pack(), "warnings")), Words());
  const auto& all = Loaded<Channels>(HashName("all"));
  EXPECT_EQ(all.type(all.Find(HashName("glow"))), ChannelType::kWeight);
  EXPECT_NE(all.Find(HashName("elbow")), kNoChannel);
  EXPECT_EQ(Loaded<Animation>(HashName("take/clip")).channels_hash(), all.hash());
  EXPECT_EQ(Loaded<Skeleton>(HashName("rig/skeleton")).channels_hash(), all.hash());

  std::string rig = ArmBvh();
  Write("p/rig.bvh", rig.replace(rig.find("elbow"), 5, "joint"));
  Pack();
  EXPECT_TRUE(Files("out") == FreshOutput());
  EXPECT_NE(Loaded<Animation>(HashName("take/clip")).channels_hash(), all.hash());
}

TEST_F(Binding, AClipKeepsItsLengthWhenEveryTrackIsDropped) {
  Write("p/sinew.json", R"({"assets": {"take": {"import": {"channels": "few"}},
      "few": {"type": "channels", "channels": {"tail": "scale"}}}})");
  Pack();
  EXPECT_EQ(At(Asset("take/clip"), "duration").number, 1);
}

TEST_F(Binding, NoMatchAMissingSetAndACycleAreErrors) {
  const auto refuses = [&](const std::string& assets, const std::string& message) {
    Write("p/sinew.json", R"({"import": {"channels": "set"}, "assets": {)" + assets + "}}");
    return Fails(1, {"pack", "p", "-o", "out"}, message);
  };
  EXPECT_TRUE(refuses("", "p/sinew.json:1: error: there is no set of channels 'set'"));
  EXPECT_TRUE(refuses(R"("set": {"type": "channels", "channels": {"tail": "rotation"}})",
                      "p/rig.bvh: error: none of its joints is among the channels of 'set'"));
  EXPECT_TRUE(refuses(
      R"("set": {"type": "channels", "extends": "b"}, "b": {"type": "channels", "extends": "set"})",
      "extend one another in a cycle"));
  std::string chain = R"("set": {"type": "channels", "extends": "0"})";
  for (int i = 0; i < 6000; ++i) {
    chain += ", \"" + std::to_string(i) + R"(": {"type": "channels", "extends": ")" +
             std::to_string(i + 1) + "\"}";
  }
  EXPECT_TRUE(refuses(chain, "more than 64 deep"));
}

TEST_F(Definitions, AModuleFromOutsideIsPackedByItsOwnToolAndNamedByOneThatLacksIt) {
  const std::string packed = std::filesystem::absolute("examples/module/packed");
  EXPECT_EQ(ScratchFolder::Run("examples/module/game", {packed}).out, "0.08 m round 0.50 1.40\n");
  EXPECT_TRUE(Fails(1, {"inspect", packed}, "a type that is not registered: 'hit_spheres'"));
  EXPECT_TRUE(Contains(ScratchFolder::Run("examples/module/sinew", {"schema"}).out, "\"radii\""));
}

}  // namespace
}  // namespace sinew::testing
