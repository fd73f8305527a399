#include <gtest/gtest.h>

#include <cmath>
#include <set>
#include <string>

#include "sinew/packer/compile_partition.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/conformance/make_character.h"
#include "sinew/tests/conformance/play.h"

namespace sinew::conformance {
namespace {

Status PackAndPlay(const packer::RawSource& source, Report* report) {
  packer::Diagnostics diagnostics;
  const auto bytes = CompilePartition("character", source, {}, diagnostics);
  return conformance::Run(DefaultAllocator(), bytes.value(), nullptr, report);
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
  std::string names;
  for (size_t i = 0; i < before.job_count; ++i) {
    if (after.jobs[i].hash != before.jobs[i].hash) names += before.jobs[i].name + std::string(" ");
  }
  return names;
}

void Nudge(float& x) { x = std::nextafter(x, 2.0f); }

TEST(Conformance, OneBitOfTheInputShowsFirstInTheJobThatReadsIt) {
  EXPECT_EQ(
      JobsChangedBy([](auto& s) { Nudge(s.skeleton.extra_channels[0].rest_value); }).substr(0, 13),
      "sample blend ");
  EXPECT_EQ(JobsChangedBy([](auto& s) { Nudge(s.skeleton.joints[6].rest.translation.x); }),
            "local_to_model palette skinning ");
  EXPECT_EQ(JobsChangedBy([](auto& s) { Nudge(s.meshes[0].joints[0].inverse_bind.columns[0].x); }),
            "palette skinning ");
  EXPECT_EQ(JobsChangedBy([](auto& s) {
              Nudge(s.meshes[0].parts[0].morph_targets[1].normals[0].x);
              Nudge(s.meshes[0].parts[0].morph_targets[1].positions[0].x);
            }),
            "morph ");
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
    EXPECT_EQ(job.frames, 4u * 51u) << name;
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

TEST(Conformance, RunsOutOfMemoryCleanly) {
  static char memory[128 * 1024];
  Status status;
  size_t size = 0;
  do {
    Heap heap(memory, size += 256);
    Report report;
    status = conformance::Run(heap, kLittleEndianCharacter, nullptr, &report);
    EXPECT_EQ(heap.free_bytes(), heap.capacity());
  } while (status.code() == StatusCode::kOutOfMemory && size < sizeof(memory));
  EXPECT_TRUE(status.ok()) << status.message();
  EXPECT_GT(size, 256u);
  EXPECT_LE(size, 24u * 1024) << "docs/conformance.md promises this.";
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
