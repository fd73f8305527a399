// Plays each scene as a game would: with only its own partition and `base`, and only through
// controls.

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "sinew/animation/actors/stage.h"
#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/partitions/index.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/file_stream.h"

namespace sinew {
namespace {

using Names = std::set<std::string>;
using Controls = std::map<std::string, float>;

constexpr int kFramesPerSecond = 60;

void Check(Status status) {
  if (!status.ok()) throw std::runtime_error(status.message());
}

NameHash Id(const std::string& name) { return HashName(name.c_str()); }

// An actor, and what has been seen of it.
struct Fighter {
  Float3 Place() const { return Translation(ToMatrix(actor->location())); }

  void Watch() {
    MachineState state;
    Check(actor->GetState(machine, &state));
    for (const char* name : {"hit", "guard", "block_hit", "block_shot", "dodge_hit", "dodge_shot",
                             "jump", "shoot", "hurt"}) {
      if (state.name == HashName(name)) did.insert(name);
    }
    for (int side = 0; side < 2; ++side) {
      const int joint = skeleton->FindJoint(HashName(side == 0 ? "toes.l" : "toes.r"));
      const Float3 now =
          TransformPoint(ToMatrix(actor->location()), Translation(actor->model()[joint]));
      const Float3 before = std::exchange(toes[side], now);
      if (Abs(now.y - toes_height) > 0.002f || Abs(before.y - toes_height) > 0.002f) continue;
      ++frames_down;
      frames_sliding += Length((now - before) * Float3{1, 0, 1}) > 0.001f ? 1 : 0;
    }
  }

  Actor* actor = nullptr;
  const Skeleton* skeleton = nullptr;
  AssetId machine = 0;
  float toes_height = 0;  // When they are on the ground.

  Names did;
  Float3 toes[2];
  int frames_down = 0, frames_sliding = 0;  // Of either foot.
};

struct Level {
  const char *partition, *foe_name;
  float foe_toes_height;
  float range;  // From which the foe attacks.
  Names attacks, defences;
  const char* parry;  // How Hero blocks it.
  Names clips;        // Those of the linker's example that this partition holds.
};

class GameTest : public ::testing::TestWithParam<Level> {
 protected:
  GameTest() {
    Check(types_.Add(CoreTypes()));
    Check(types_.Add(StandardTypes()));
    FileStream file("examples/game/packed/index.sinew");
    Check(index_.Load(file));
    Load("base");
  }

  void Load(const std::string& partition) {
    for (const PartitionInfo& info : index_.partitions()) {
      if (info.id != Id(partition)) continue;
      FileStream file((std::string("examples/game/packed/") + info.file).c_str());
      Check(loader_.Load(info, file));
    }
  }

  Names LoadedClips() const {
    Names clips;
    for (const char* clip : {"walk", "run", "hit", "block_hit", "block_shot", "dodge_hit",
                             "dodge_shot", "jump", "shoot"}) {
      if (loader_.Find<Animation>(Id(std::string("hero/") + clip)) != nullptr) clips.insert(clip);
    }
    return clips;
  }

  void Enter() {
    Load(GetParam().partition);
    Restart();
  }

  void Restart() {
    const Level& level = GetParam();
    const std::string folder = std::string(level.partition) + "/";
    Check(stage_.Open(Id(folder + "scene")));
    scratch_.resize(stage_.scratch_size());
    hero_ = {stage_.FindActor(Id("hero")), loader_.Find<Skeleton>(Id("hero/skeleton")),
             Id("hero/fight"), 0.03f};
    foe_ = {stage_.FindActor(Id(level.foe_name)),
            loader_.Find<Skeleton>(Id(folder + level.foe_name + "/skeleton")), Id(folder + "fight"),
            level.foe_toes_height};
  }

  void Play(float seconds, const Controls& controls = {}) {
    std::vector<Input> inputs;
    inputs.reserve(controls.size());
    for (const auto& [control, value] : controls) inputs.push_back({Id(control), value});
    for (int frame = 0; frame < seconds * kFramesPerSecond; ++frame) {
      Check(stage_.Update(inputs, kTicksPerSecond / kFramesPerSecond, scratch_));
      hero_.Watch();
      foe_.Watch();
    }
  }

  // Hero keeps after the foe, and swings whenever it is near.
  void Brawl(int rounds) {
    for (int round = 0; round < rounds; ++round) {
      for (int i = 0; i < 50 && Gap() > 2.1f; ++i) {
        const Float3 way = Normalize(foe_.Place() - hero_.Place());
        Play(0.1f, {{"gamepad.left_x", way.x}, {"gamepad.left_y", way.z}});
      }
      Play(0.1f, {{"gamepad.a", 1}});
      Play(1.3f);
    }
  }

  float Gap() const { return Distance(hero_.Place(), foe_.Place()); }

  TypeRegistry types_;
  Index index_{DefaultAllocator()};
  Loader loader_{DefaultAllocator(), types_};
  Stage stage_{DefaultAllocator(), loader_};
  std::vector<PoseStorage> scratch_;
  Fighter hero_, foe_;
};

TEST_P(GameTest, ClipsLandWhereTheLinkersRulesSay) {
  Names expected = {"walk", "run", "hit", "block_hit", "block_shot", "dodge_shot"};
  EXPECT_EQ(LoadedClips(), expected);
  Enter();
  expected.insert(GetParam().clips.begin(), GetParam().clips.end());
  EXPECT_EQ(LoadedClips(), expected);
}

TEST_P(GameTest, HeroWalksAndRunsTheWayThatIsAsked) {
  const auto expect_velocity = [&](const Controls& controls, Float3 velocity) {
    Restart();
    Play(1, controls);
    const Float3 start = hero_.Place();
    Play(0.25f, controls);
    EXPECT_LT(Distance((hero_.Place() - start) * 4, velocity), 0.02f) << controls.begin()->first;
  };
  Enter();
  const std::map<std::string, Float3> keys = {{"key.KeyW", {0, 0, -1}},
                                              {"key.KeyS", {0, 0, 1}},
                                              {"key.KeyA", {-1, 0, 0}},
                                              {"key.KeyD", {1, 0, 0}}};
  for (const auto& [key, way] : keys) {
    expect_velocity({{key, 1}}, way * 1.4f);
    expect_velocity({{key, 1}, {"key.ShiftLeft", 1}}, way * 4);
  }
  for (const char* along : {"key.KeyW", "key.KeyS"}) {
    for (const char* across : {"key.KeyA", "key.KeyD"}) {
      const Float3 way = Normalize(keys.at(along) + keys.at(across));
      expect_velocity({{along, 1}, {across, 1}}, way * 1.4f);
      expect_velocity({{along, 1}, {across, 1}, {"key.ShiftRight", 1}}, way * 4);
    }
  }
  expect_velocity({{"key.KeyW", 1}, {"key.KeyS", 1}, {"key.KeyD", 1}}, {1.4f, 0, 0});
  expect_velocity({{"gamepad.left_x", -0.3f}, {"gamepad.left_y", 0.4f}}, {-1.2f, 0, 1.6f});
}

TEST_P(GameTest, EachDeviceHitsAndBlocks) {
  Enter();
  const std::map<std::string, std::string> states = {
      {"key.Space", "hit"},  {"mouse.left", "hit"},    {"gamepad.a", "hit"},
      {"key.KeyE", "guard"}, {"mouse.right", "guard"}, {"gamepad.b", "guard"}};
  for (const auto& [control, state] : states) {
    Restart();
    Play(0.5f, {{control, 1}});
    EXPECT_EQ(hero_.did, Names{state}) << control;
  }
}

TEST_P(GameTest, TheFoeClosesInAndHurtsHero) {
  Enter();
  EXPECT_GT(Gap(), 8);
  Play(10);
  EXPECT_LT(Gap(), GetParam().range);
  EXPECT_GT(Gap(), 1);
  EXPECT_EQ(foe_.did, GetParam().attacks);
  EXPECT_EQ(hero_.did, Names{"hurt"});
}

TEST_P(GameTest, HeroBlocksEveryAttack) {
  Enter();
  Play(10, {{"mouse.right", 1}});
  EXPECT_EQ(hero_.did, (Names{"guard", GetParam().parry}));
}

TEST_P(GameTest, TheFoeDefendsItselfButIsSometimesHurt) {
  Enter();
  Brawl(40);
  for (const std::string& state : GetParam().defences)
    EXPECT_TRUE(foe_.did.contains(state)) << state;
  EXPECT_TRUE(foe_.did.contains("hurt"));
}

TEST_P(GameTest, PlantedFeetStayPut) {
  Enter();
  for (const float stick : {0.35f, 1.f}) {
    const Controls away = {{"gamepad.left_y", stick}};
    Play(1, away);
    hero_.frames_down = hero_.frames_sliding = 0;
    Play(3, away);
    EXPECT_GT(hero_.frames_down, 60);
    EXPECT_EQ(hero_.frames_sliding, 0) << stick;
  }
  // Nor where one move cuts into another.
  Play(10);
  Brawl(10);
  for (const Fighter* fighter : {&hero_, &foe_}) {
    EXPECT_GT(fighter->frames_down, 1000);
    EXPECT_EQ(fighter->frames_sliding, 0);
  }
}

const Level kLevels[] = {{"scene1",
                          "orc",
                          0.0306f,
                          2.4f,
                          {"hit"},
                          {"dodge_hit", "dodge_shot"},
                          "block_hit",
                          {"dodge_hit"}},
                         {"scene2",
                          "goblin",
                          0.0168f,
                          6,
                          {"jump", "shoot"},
                          {"dodge_hit", "dodge_shot"},
                          "block_shot",
                          {"dodge_hit", "jump", "shoot"}},
                         {"scene3",
                          "troll",
                          0.0345f,
                          3,
                          {"jump", "hit"},
                          {"block_hit", "dodge_shot"},
                          "block_hit",
                          {"jump"}}};

INSTANTIATE_TEST_SUITE_P(Scenes, GameTest, ::testing::ValuesIn(kLevels),
                         [](const auto& level) { return level.param.foe_name; });

}  // namespace
}  // namespace sinew
