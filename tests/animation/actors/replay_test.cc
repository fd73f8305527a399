// Snapshots, threads and wild input, on a scene with every kind of controller.

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <cstring>
#include <memory>
#include <random>
#include <string>
#include <thread>
#include <vector>

#include "sinew/animation/actors/crowd_job.h"
#include "sinew/animation/actors/stage.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/partitions/index.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/file_stream.h"
#include "sinew/tests/support/simd_targets.h"

namespace sinew::testing {
namespace {

constexpr Ticks kFrame = kTicksPerSecond / 60;

template <typename T>
void Append(std::string& bytes, Span<T> values) {
  bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

Span<uint8_t> BytesOf(std::vector<uint64_t>& words) {
  return {reinterpret_cast<uint8_t*>(words.data()), words.size() * sizeof(uint64_t)};
}

class Replay : public ::testing::Test {
 protected:
  void SetUp() override {
    const std::string folder = "tests/animation/actors/packed_zoo/";
    Index index(DefaultAllocator());
    FileStream index_file((folder + Index::kFileName).c_str());
    ASSERT_TRUE(types_.Add(CoreTypes()).ok() && types_.Add(StandardTypes()).ok() &&
                index.Load(index_file).ok());
    FileStream file((folder + index.partitions()[0].file).c_str());
    ASSERT_TRUE(loader_.Load(index.partitions()[0], file).ok());
    ASSERT_TRUE(stage_.Open(HashName("zoo"), 7).ok());
  }

  void Step(std::mt19937& random, size_t threads) {
    const auto stick = [&] { return static_cast<float>(random() % 201) / 100 - 1; };
    const Input inputs[] = {{HashName("gamepad.left_x"), stick()},
                            {HashName("gamepad.left_y"), stick()},
                            {HashName("gamepad.right_x"), stick()},
                            {HashName("gamepad.right_y"), stick()},
                            {HashName("gamepad.a"), random() % 90 == 0 ? 1.f : 0.f}};
    if (random() % 100 == 0)
      static_cast<void>(
          stage_.actors()[random() % 3]->Play(HashName("beast"), HashName("wave/clip")));
    ASSERT_TRUE(stage_.Drive(inputs, kFrame).ok());
    const auto work = [&](size_t part) {
      std::vector<PoseStorage> scratch(stage_.scratch_size());
      EXPECT_TRUE((CrowdJob{stage_.actors(), kFrame, part, threads, scratch}.Run().ok()));
    };
    std::vector<std::thread> others(threads - 1);
    for (size_t i = 1; i < threads; ++i) others[i - 1] = std::thread(work, i);
    work(0);
    for (std::thread& other : others) other.join();
  }

  // The bits of every pose, place and event on the way.
  std::string Play(int frames, unsigned seed, size_t threads = 1) {
    std::mt19937 random(seed);
    std::string bits;
    for (int frame = 0; frame < frames; ++frame) {
      Step(random, threads);
      for (Actor* actor : stage_.actors()) {
        const Location location = actor->location();
        Append(bits, actor->model());
        Append(bits, actor->events());
        Append(bits, Span(&location, 1));
      }
    }
    return bits;
  }

  std::vector<uint64_t> Save() {
    std::vector<uint64_t> snapshot(stage_.snapshot_size() / sizeof(uint64_t));
    EXPECT_TRUE(stage_.Save(BytesOf(snapshot)).ok());
    return snapshot;
  }

  bool AllIsFinite() {
    bool is_finite = true;
    for (Actor* actor : stage_.actors()) {
      for (const Matrix& joint : actor->model()) is_finite &= IsFinite(joint);
      is_finite &= IsFinite(ToMatrix(actor->location()));
    }
    return is_finite;
  }

  TypeRegistry types_;
  Loader loader_{DefaultAllocator(), types_};
  Stage stage_{DefaultAllocator(), loader_};
};

TEST_F(Replay, GivesTheSameBitsOnAnyNumberOfThreadsAndAnyVectors) {
  Play(137, 1);
  std::vector<uint64_t> start = Save();
  const std::string first = Play(600, 2);
  const std::vector<uint64_t> end = Save();
  size_t threads = 1;
  const auto replay = [&] {
    Play(50, 3);
    ASSERT_TRUE(stage_.Restore(BytesOf(start)).ok());
    EXPECT_TRUE(Play(600, 2, ++threads) == first);
    EXPECT_TRUE(Save() == end);
  };
  ForEachSimdTarget(replay);
  threads = 6;
  replay();

  ASSERT_TRUE(stage_.Restore(BytesOf(start)).ok());
  EXPECT_FALSE(Play(600, 4) == first);
}

TEST_F(Replay, GoesOnFromAnyFrameInAFreshStage) {
  for (unsigned round = 0; round < 150; ++round) {
    std::vector<uint64_t> snapshot = Save();
    const std::string expected = Play(5, round);
    ASSERT_TRUE(stage_.Open(HashName("zoo"), 8).ok());
    ASSERT_TRUE(stage_.Restore(BytesOf(snapshot)).ok());
    ASSERT_TRUE(Play(5, round) == expected) << round;
  }
}

TEST_F(Replay, AServerThatMakesNoPosesMovesAlike) {
  Actor client, server;
  ASSERT_TRUE(client.Create(*stage_.blueprint(0), DefaultAllocator()).ok());
  ASSERT_TRUE(server.Create(*stage_.blueprint(0), DefaultAllocator()).ok());
  std::vector<PoseStorage> scratch(stage_.scratch_size());
  for (int frame = 0; frame < 600; ++frame) {
    for (Actor* actor : {&client, &server}) {
      ASSERT_TRUE(actor->SetParameter(HashName("speed"), static_cast<float>(frame % 50) / 10).ok());
    }
    ASSERT_TRUE(client.Update(kFrame, scratch).ok());
    ASSERT_TRUE(server.Advance(kFrame).ok() && server.Move(server.root_motion()).ok());
    ASSERT_EQ(ToMatrix(server.location()), ToMatrix(client.location()));
    ASSERT_EQ(server.events().size(), client.events().size());
  }
}

TEST_F(Replay, NoWildParameterReachesAPose) {
  const float wild[] = {NAN, INFINITY, -INFINITY, 3e38f, -3e38f, 1e-42f, 1e-19f, 0, 1};
  std::mt19937 random(5);
  std::vector<PoseStorage> scratch(stage_.scratch_size());
  Actor& actor = *stage_.actors()[0];
  const Span<const NameHash> names = stage_.blueprint(0)->parameters();
  for (int frame = 0; frame < 400; ++frame) {
    const NameHash name = names[random() % names.size()];
    const Float3 before = actor.GetParameter(name),
                 value = {wild[random() % 9], 0, wild[3 + random() % 6]};
    ASSERT_EQ(actor.SetParameter(name, value).ok(), IsFinite(value));
    if (!IsFinite(value)) {
      ASSERT_EQ(actor.GetParameter(name), before);
    }
    ASSERT_TRUE(actor.Update(kFrame, scratch).ok());
    ASSERT_TRUE(AllIsFinite()) << frame;
  }
  for (const float value : wild) {
    const Input inputs[] = {{HashName("gamepad.left_y"), value},
                            {HashName("gamepad.right_x"), value}};
    ASSERT_TRUE(stage_.Update(inputs, kFrame, scratch).ok());
    ASSERT_TRUE(AllIsFinite());
  }
}

TEST_F(Replay, RefusesASnapshotOfAnotherLayoutOrTooShort) {
  std::vector<uint64_t> snapshot = Save();
  Actor &beast = *stage_.actors()[0], &other = *stage_.actors()[3];
  EXPECT_EQ(stage_.Restore(BytesOf(snapshot).first(stage_.snapshot_size() - 8)).code(),
            StatusCode::kInvalidArgument);
  EXPECT_EQ(beast.Restore(BytesOf(snapshot)).code(), StatusCode::kMismatch);
  ASSERT_TRUE(other.Save(BytesOf(snapshot)).ok());
  EXPECT_EQ(beast.Restore(BytesOf(snapshot)).code(), StatusCode::kMismatch);
  EXPECT_EQ(stage_.Restore(BytesOf(snapshot)).code(), StatusCode::kMismatch);
  EXPECT_EQ(other.Save(BytesOf(snapshot).subspan(1)).code(), StatusCode::kInvalidArgument);
}

TEST_F(Replay, ADamagedSnapshotIsRefusedOrPlaysWithoutHarm) {
  Play(200, 1);
  ASSERT_TRUE(stage_.actors()[0]->Play(HashName("beast"), HashName("list")).ok());
  Play(3, 1);
  const std::vector<uint64_t> sound = Save();
  const uint64_t harms[] = {~uint64_t{0}, uint64_t{1} << 63, ~uint64_t{0} >> 1, 70, 0};
  int refused = 0;
  // The stage's own part, and the first actor's.
  for (size_t word = 0; word < stage_.actors()[0]->snapshot_size() / 8 + 40; ++word) {
    std::vector<uint64_t> damaged = sound;
    for (const uint64_t harm : harms) {
      damaged[word] = harm;
      const std::vector<uint64_t> before = Save();
      if (stage_.Restore(BytesOf(damaged)).ok()) {
        Play(2, 1);
      } else {
        ++refused;
        ASSERT_TRUE(Save() == before) << word;
      }
    }
  }
  EXPECT_GT(refused, 200);
}

}  // namespace
}  // namespace sinew::testing
