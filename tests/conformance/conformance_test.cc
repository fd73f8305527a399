#include <gtest/gtest.h>

#include <cmath>
#include <set>
#include <string>

#include "sinew/animation/modules/standard_types.h"
#include "sinew/packer/compile_partition.h"
#include "sinew/platform/conformance/internal/take.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/conformance/character_project.h"
#include "sinew/tests/conformance/make_character.h"
#include "sinew/tests/conformance/play.h"

namespace sinew::conformance {
namespace {

Status PackAndPlay(const packer::RawSource& source, Report* report,
                   const std::string& project = "") {
  packer::Diagnostics diagnostics;
  const auto bytes = CompilePartition("character", source, {.project = project}, diagnostics);
  return conformance::Run(DefaultAllocator(), bytes.value(), nullptr, report);
}

std::string JobsThatDiffer(const Report& a, const Report& b) {
  std::string names;
  for (size_t i = 0; i < a.job_count; ++i) {
    if (a.jobs[i].hash != b.jobs[i].hash) names += a.jobs[i].name + std::string(" ");
  }
  return names;
}

// The jobs whose hash an edit of the character changes.
template <typename Edit>
std::string JobsChangedBy(Edit edit) {
  packer::RawSource source = MakeCharacter();
  source.animations.resize(1);
  Report before, after;
  EXPECT_TRUE(PackAndPlay(source, &before).ok());
  edit(source);
  EXPECT_TRUE(PackAndPlay(source, &after).ok());
  EXPECT_NE(after.hash, before.hash);
  return JobsThatDiffer(before, after);
}

// The same for an edit of the project's text.
std::string JobsChangedBy(const std::string& from, const std::string& to) {
  static const Report before = [] {
    Report report;
    EXPECT_TRUE(PackAndPlay(MakeCharacter(), &report, kCharacterProject).ok());
    return report;
  }();
  std::string project = kCharacterProject;
  project.replace(project.find(from), from.size(), to);
  Report after;
  EXPECT_TRUE(PackAndPlay(MakeCharacter(), &after, project).ok());
  return JobsThatDiffer(before, after);
}

void Nudge(float& x) { x = std::nextafter(x, 2.0f); }

TEST(Conformance, OneBitOfTheInputShowsFirstInTheJobThatReadsIt) {
  EXPECT_EQ(
      JobsChangedBy([](auto& s) { Nudge(s.skeleton.extra_channels[0].rest_value); }).substr(0, 13),
      "sample blend ");
  // The jobs that correct a pose follow, as they read its matrices too.
  EXPECT_TRUE(JobsChangedBy([](auto& s) {
                Nudge(s.skeleton.joints[6].rest.translation.x);
              }).starts_with("local_to_model palette skinning "));
  EXPECT_EQ(JobsChangedBy([](auto& s) { Nudge(s.meshes[0].joints[0].inverse_bind.columns[0].x); }),
            "palette skinning ");
  EXPECT_EQ(JobsChangedBy([](auto& s) {
              Nudge(s.meshes[0].parts[0].morph_targets[1].normals[0].x);
              Nudge(s.meshes[0].parts[0].morph_targets[1].positions[0].x);
            }),
            "morph ");
}

TEST(Conformance, EachKeyOfAClipShowsInItsJobAndInTheActors) {
  EXPECT_EQ(JobsChangedBy(R"("payload": 0.3)", R"("payload": 0.4)"), "play actors scenes ");
  EXPECT_EQ(JobsChangedBy("[0.1, 0.55]", "[0.1, 0.56]"), "sync actors scenes ");
  EXPECT_EQ(JobsChangedBy("[2.9, 0, 0.4]", "[2.8, 0, 0.4]"), "play sync actors scenes ");
  EXPECT_EQ(JobsChangedBy("[0.8, 0, 0, -0.6]", "[0.6, 0, 0, -0.8]"), "user_channel actors ");
}

TEST(Conformance, EachControllerAndEachTransitionIsPlayed) {
  const std::pair<const char*, const char*> edits[] = {
      {R"("speed": -0.7)", R"("speed": -0.8)"},
      {R"("weight": 0.4)", R"("weight": 0.5)"},
      {R"("at": 1.5)", R"("at": 1.6)"},
      {"[100, 1]", "[101, 1]"},
      {R"("fade": 0.06)", R"("fade": 0.07)"},
      {R"("chance": 3)", R"("chance": 0.3)"},
      {R"("acceleration": 7)", R"("acceleration": 8)"},
      {R"("turn_left": "left")", R"("turn_left": "walk")"},
      {R"("turn_right": "mirrored")", R"("turn_right": "walk")"},
      {R"("fade": 0.15)", R"("fade": 0.16)"},
      {R"("fade": 0.3)", R"("fade": 0.31)"},
      {R"("exit_time": 0.9)", R"("exit_time": 0.8)"},
      {R"("fade": 0.4)", R"("fade": 0.41)"},
      {R"("exit_time": 1.25)", R"("exit_time": 1.2)"},
      {R"("fade": 0.25)", R"("fade": 0.26)"},
      {R"("fade": 0})", R"("fade": 0.1})"},
      {R"("joint9": 0.3)", R"("joint9": 0.4)"},
      {R"("twitch", "weight": "lean")", R"("twitch", "weight": "armed")"},
      {R"("fade_in": 0.12)", R"("fade_in": 0.13)"},
      {R"("with": "character/baked")", R"("with": "strafe")"}};
  for (const auto& [from, to] : edits) {
    EXPECT_TRUE(JobsChangedBy(from, to).starts_with("actors ")) << from;
  }
}

TEST(Conformance, EachKindOfBindingIsPlayed) {
  const std::pair<const char*, const char*> edits[] = {
      {R"("pace": 1.1)", R"("pace": 1.2)"},
      {R"("smoothing": 0.1)", R"("smoothing": 0.2)"},
      {R"("value": 0.35)", R"("value": 0.36)"},
      {R"("max": 1.8)", R"("max": 1.9)"},
      {"mouse.left", "mouse.middle"},
      {R"("scale": 2.1)", R"("scale": 2.2)"},
      {R"("scale": 0.15)", R"("scale": 0.16)"},
      {R"("bearing_to": "player")", R"("bearing_to": "statue")"},
      {R"("event": "seam")", R"("event": "seam", "scale": 2)"},
      {R"("of": "player")", R"("of": "player", "scale": 0)"},
      {R"("chance": 0.4)", R"("chance": 0)"}};
  for (const auto& [from, to] : edits) EXPECT_EQ(JobsChangedBy(from, to), "scenes ") << from;
}

TEST(Conformance, TheCharacterHasEveryTypeOfAssetThatPlays) {
  for (const AssetType* type : StandardTypes()) {
    const std::string name = type->name;
    if (name == "texture" || name == "mesh" || name == "character") continue;
    EXPECT_NE(std::string(kCharacterProject).find(R"("type": ")" + name + '"'), std::string::npos)
        << name;
  }
}

// It counts its frames, and its snapshot holds the count unless it forgets.
struct Counter {
  size_t snapshot_size() const { return 1; }
  Status Save(Span<uint8_t> snapshot) const {
    snapshot[0] = count;
    return {};
  }
  Status Restore(Span<const uint8_t> snapshot) {
    if (!forgets) count = snapshot[0];
    return {};
  }

  bool forgets;
  uint8_t count = 0;
};

TEST(Conformance, FailsIfAReplayDiffers) {
  for (const bool forgets : {false, true}) {
    Counter counter = {forgets};
    Recorder recorder;
    const Status status =
        PlayTwice(counter, DefaultAllocator(), recorder, [&](int, bool, Recorder& into) {
          into.AddInteger(++counter.count);
          return Status();
        });
    EXPECT_EQ(status.code(), forgets ? StatusCode::kMismatch : StatusCode::kOk);
  }
}

TEST(Conformance, TheCharacterHasEveryTypeOfChannelAndKey) {
  const packer::RawSource source = MakeCharacter();
  std::set<ChannelType> types;
  std::set<std::pair<packer::Property, packer::Interpolation>> keys;
  for (const auto& joint : source.skeleton.joints) {
    if (joint.channel) types.insert(*joint.channel);
  }
  for (const auto& channel : source.skeleton.extra_channels) types.insert(channel.type);
  for (const auto& clip : source.animations) {
    for (const auto& track : clip.tracks) {
      if (track.times.size() > 2) keys.emplace(track.property, track.interpolation);
    }
  }
  EXPECT_EQ(types.size(), 7u);
  EXPECT_EQ(keys.size(), 4u * 3u);
}

TEST(Conformance, TimesTheJobsWithTheCallersClockAndKeepsTheHash) {
  const Report report = Play(kLittleEndianCharacter, [] {
    static uint64_t now = 0;
    return now += 32 * 100;  // 100 ns for each of the runs between two readings.
  });
  EXPECT_EQ(report.hash, kExpectedHash);
  for (const JobResult& job : Span<const JobResult>(report.jobs, report.job_count)) {
    const std::string name = job.name;
    // Of its ten clips, two have user channels. It has one graph, one scene and two retargeters.
    const bool is_take = name == "actors" || name == "scenes";
    EXPECT_EQ(job.frames, is_take                  ? 40u + 600u
                          : name == "retarget"     ? 2u * 32u
                          : name == "user_channel" ? 2u * 51u
                                                   : 10u * 51u)
        << name;
    if (name == "sample") {
      EXPECT_EQ(job.nanoseconds, 100u);
    }
    if (name == "skinning") {
      EXPECT_EQ(job.nanoseconds, 800u) << "The mesh has eight parts.";
    }
  }
}

TEST(Conformance, PlaysASkeletonWithNoMeshAndRefusesOneWithNoClip) {
  packer::RawSource source = MakeCharacter();
  source.meshes.clear();
  source.animations.resize(1);
  Report report;
  ASSERT_TRUE(PackAndPlay(source, &report).ok());
  EXPECT_NE(TextOf(report).find("\nskinning        nothing to do\n"), std::string::npos);
  source.animations.clear();
  EXPECT_EQ(PackAndPlay(source, &report).code(), StatusCode::kNotFound);
}

// The least memory, in steps of so many bytes, in which it runs. With any less it must fail
// cleanly.
size_t MemoryNeededFor(const EmbeddedPartition& partition, size_t step) {
  static char memory[224 * 1024];
  Status status;
  size_t size = 0;
  do {
    Heap heap(memory, size += step);
    Report report;
    status = conformance::Run(heap, partition, nullptr, &report);
    EXPECT_EQ(heap.free_bytes(), heap.capacity());
  } while (status.code() == StatusCode::kOutOfMemory && size < sizeof(memory));
  EXPECT_TRUE(status.ok()) << status.message();
  EXPECT_GT(size, step);
  return size;
}

TEST(Conformance, RunsOutOfMemoryCleanlyAndNeedsNoMoreThanTheDocsSay) {
  EXPECT_LE(MemoryNeededFor(kPlainCharacter, 256), 24u * 1024);
  EXPECT_LE(MemoryNeededFor(kLittleEndianCharacter, 2048), 160u * 1024);
}

TEST(Conformance, PrintsALineForEachJob) {
  const Report report = {.hash = 0xfedcba9876543210,
                         .simd = SimdTarget::kNeon,
                         .clips = 12,
                         .jobs = {{"maths", 0xab, 1, 0}, {"sample", 1, 1, 1050}},
                         .job_count = 2};
  EXPECT_EQ(TextOf(report),
            "12 clips on neon\n"
            "maths           00000000000000ab\n"
            "sample          0000000000000001      1050 ns\n"
            "hash            fedcba9876543210\n");
}

}  // namespace
}  // namespace sinew::conformance
