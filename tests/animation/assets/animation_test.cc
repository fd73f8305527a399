#include "sinew/animation/assets/animation.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

#include "sinew/animation/jobs/sample_job.h"
#include "sinew/packer/link/loaded_asset.h"
#include "sinew/tests/support/clip_draft.h"
#include "sinew/tests/support/random_poses.h"

namespace sinew {
namespace {

using testing::ClipDraft;
using Clip = packer::LoadedAsset<Animation>;

ClipDraft SmallClip() {
  ClipDraft draft = {.shape = {7, 1, 1},
                     .page_shift = 1,
                     .mark_times = {0, 100, 101},
                     .mark_frames = {0, 2, 3},
                     .constants = {{160, 0.5f}},
                     .keyed_rotations = {1},
                     .centres = {1, 2, 3}};
  draft.components.assign(8, {std::bit_cast<uint32_t>(0x1p-10f)});
  for (uint8_t code = 0; code < 4; ++code) draft.AddRow(code, {{code, {1, 1, 1, 1, 1, 1, 1, 1}}});
  return draft;
}

TEST(Animation, GivesItsDurationAndShape) {
  const Clip clip(SmallClip().Bytes());
  ASSERT_TRUE(clip.status().ok());
  EXPECT_EQ(clip->duration(), 101);
  EXPECT_EQ(clip->pose_shape(), (PoseShape{7, 1, 1}));
}

TEST(Animation, GivesAnEmptyEventForAnIndexThatItLacks) {
  const Clip clip(SmallClip().Bytes());
  for (const int index : {-1, 0, INT32_MAX}) {
    EXPECT_EQ(clip->event(index).name, 0u);
    EXPECT_STREQ(clip->event(index).text, "");
  }
}

TEST(Animation, RefusesContentsThatTheDecoderCouldNotTrust) {
  const std::vector<void (*)(ClipDraft&)> faults = {
      [](ClipDraft& d) { d.mark_times = {}, d.mark_frames = {}; },
      [](ClipDraft& d) { d.mark_times[0] = -1; },
      [](ClipDraft& d) { d.mark_times[2] = 100; },
      [](ClipDraft& d) { d.mark_frames[1] = 3; },
      [](ClipDraft& d) { d.mark_frames[2] = 1U << 31; },
      [](ClipDraft& d) { d.page_shift = 32; },
      [](ClipDraft& d) { d.constants[0].place = 176; },
      [](ClipDraft& d) { d.constants[0].value = NAN; },
      [](ClipDraft& d) { d.constants[0] = {0, 1e30f}; },
      [](ClipDraft& d) { d.constants[0] = {3 * 16, 1}; },
      [](ClipDraft& d) { d.keyed_rotations = {2}; },
      [](ClipDraft& d) { d.components[7].bits |= 176; },
      [](ClipDraft& d) { d.components[0].bits = std::bit_cast<uint32_t>(0x1p100f) | 160; },
      [](ClipDraft& d) { ++d.page_starts[1]; },
      [](ClipDraft& d) { --d.row_starts[1]; },
      [](ClipDraft& d) { d.rows[1] = 15; },
      [](ClipDraft& d) { d.rows.pop_back(); },
      [](ClipDraft& d) { d.rows.push_back(0); },
  };
  for (size_t i = 0; i < faults.size(); ++i) {
    ClipDraft draft = SmallClip();
    faults[i](draft);
    EXPECT_EQ(Clip(draft.Bytes()).status().code(), StatusCode::kCorrupt) << "fault " << i;
  }
}

TEST(Animation, RefusesEveryTruncation) {
  const std::vector<uint8_t> bytes = SmallClip().Bytes();
  for (size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_FALSE(Clip(Span(bytes).first(size)).status().ok()) << size;
  }
}

TEST(Animation, IsRefusedOrPlaysSoundPosesWithAnyOneBitChanged) {
  const std::vector<uint8_t> bytes = SmallClip().Bytes();
  int played = 0;
  for (size_t bit = 0; bit < bytes.size() * 8; ++bit) {
    std::vector<uint8_t> changed = bytes;
    changed[bit / 8] ^= static_cast<uint8_t>(1 << bit % 8);
    const Clip clip(changed);
    if (!clip.status().ok()) continue;
    ++played;
    testing::OwnedPose pose(clip->pose_shape());
    for (const Ticks time : {Ticks{0}, Ticks{75}, clip->duration()}) {
      pose.view().SetIdentity();
      ASSERT_TRUE((SampleJob{clip.get(), time, pose.view(), pose.view()}.Run().ok()));
      const Transform transform = pose.view().GetTransform(0);
      EXPECT_TRUE(IsFinite(transform.translation) && IsFinite(transform.scale)) << bit;
      EXPECT_NEAR(Length(ToFloat4(transform.rotation)), 1, 1e-5) << bit;
      EXPECT_TRUE(std::isfinite(pose.view().GetValue(1))) << bit;
    }
  }
  EXPECT_GT(played, 100);
}

}  // namespace
}  // namespace sinew
