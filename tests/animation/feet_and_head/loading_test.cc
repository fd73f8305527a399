#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "sinew/animation/transformations/foot_planting.h"
#include "sinew/animation/transformations/full_body_ik.h"
#include "sinew/animation/transformations/head_tracking.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/link/loaded_asset.h"
#include "sinew/tests/animation/feet_and_head/puppet.h"

namespace sinew::internal {
namespace {

// The start of an asset of three joints and no parameters.
void WriteStart(packer::AssetWriter& writer) {
  writer << uint32_t{3} << uint32_t{0};
  writer.Array(std::vector<NameHash>{1, 2, 3});
  writer.Array(std::vector<NameHash>{});
  writer.Array(std::vector<Value>{{1}});
}

// A record, and then a list.
template <typename T, typename Item>
struct Draft {
  using Asset = T;

  std::vector<uint8_t> Bytes() const {
    packer::AssetWriter writer(kNativeByteOrder);
    WriteStart(writer);
    writer.Array(std::vector{record});
    writer.Array(items);
    return writer.Finish();
  }

  typename Asset::Record record;
  std::vector<Item> items;
};

// Two joints, and an effector.
struct Reach {
  using Asset = FullBodyIk;

  std::vector<uint8_t> Bytes() const {
    packer::AssetWriter writer(kNativeByteOrder);
    WriteStart(writer);
    writer << joint_count << effector_count << iterations;
    writer.Array(joints);
    writer.Array(effectors);
    return writer.Finish();
  }

  uint32_t joint_count = 2, effector_count = 1, iterations = 8;
  std::vector<FullBodyIk::JointRecord> joints = {
      {{.bend = {-1, 1}, .tilt = {-1, 1}, .travel = {0, 1, 0}}}, {{.bend = {0, 2}}}};
  std::vector<FullBodyIk::EffectorRecord> effectors = {
      {.target = {{0.2, 0.3, 0.1}}, .weight = {1}, .rotation_weight = {1}, .has_turn = 1}};
};

template <typename D>
void ExpectRefused(const D& draft, const std::vector<std::function<void(D&)>>& faults) {
  using Loaded = packer::LoadedAsset<typename D::Asset>;
  ASSERT_OK(Loaded(draft.Bytes()).status());
  for (size_t i = 0; i < faults.size(); ++i) {
    D damaged = draft;
    faults[i](damaged);
    EXPECT_FALSE(Loaded(damaged.Bytes()).status().ok()) << i;
  }
}

// Cuts the bytes short at each place, and flips each bit. What still loads must play soundly.
template <typename D>
void ExpectNoHarmFromAnyBit(const D& draft, const std::vector<std::string>& names) {
  using Loaded = packer::LoadedAsset<typename D::Asset>;
  const std::vector<uint8_t> bytes = draft.Bytes();
  for (size_t size = 0; size < bytes.size(); ++size)
    EXPECT_FALSE(Loaded({bytes.data(), size}).status().ok()) << size;

  testing::Puppet puppet;
  const int joints[] = {puppet[names[0]], puppet[names[1]], puppet[names[2]]};
  const GroundPlane ground = {{0, 0.1f, 0}, {0, 1, 0}};
  const Location location;
  size_t played = 0;
  for (size_t bit = 0; bit < 8 * bytes.size(); ++bit) {
    std::vector<uint8_t> damaged = bytes;
    damaged[bit / 8] ^= static_cast<uint8_t>(1 << bit % 8);
    const Loaded asset(damaged);
    if (!asset.status().ok() || !asset->Fits(*puppet.body().skeleton, joints).ok()) continue;
    std::vector<PoseStorage> scratch(asset->needs().scratch_size);
    std::vector<uint64_t> state(asset->needs().state_size / 8);
    for (int frame = 0; frame < 2; ++frame) {
      puppet.Rest();
      asset->Apply({.body = puppet.body(),
                    .joints = joints,
                    .weight = 1,
                    .step = testing::kFrame,
                    .grounds = {&ground, asset->needs().ground_count},
                    .scratch = scratch,
                    .state_bytes = reinterpret_cast<uint8_t*>(state.data()),
                    .location = location});
      ASSERT_TRUE(puppet.IsFiniteAndInStep()) << "bit " << bit;
    }
    ++played;
  }
  EXPECT_GT(played, bytes.size());
}

TEST(Loading, RefusesADamagedFullBodyIk) {
  ExpectRefused(
      Reach(), {[](Reach& r) { r.joint_count = 1, r.joints.pop_back(); },
                [](Reach& r) { r.joint_count = 0xFFFFFFFF, r.effector_count = 4; },
                [](Reach& r) { r.effectors.clear(); }, [](Reach& r) { r.iterations = 0; },
                [](Reach& r) { r.iterations = 1'025; }, [](Reach& r) { r.iterations = 0x80000001; },
                [](Reach& r) { r.joints[0].limits.bone = {}; },
                [](Reach& r) { r.joints[0].limits.hinge.x = NAN; },
                [](Reach& r) { r.joints[0].limits.twist = {1, 0}; },
                [](Reach& r) { r.joints[0].limits.tilt.max = 4; },
                [](Reach& r) { r.joints[1].limits.origin = static_cast<RangeOrigin>(2); },
                [](Reach& r) { r.joints[1].limits.neutral.w = INFINITY; },
                [](Reach& r) { r.joints[1].limits.travel.z = -1; },
                [](Reach& r) { r.joints[1].limits.mobility = 2; },
                [](Reach& r) { r.effectors[0].target.parameter = 0; },
                [](Reach& r) { r.effectors[0].turn.constant[1] = 1e300; },
                [](Reach& r) { r.effectors[0].weight.constant = NAN; },
                [](Reach& r) { r.effectors[0].rotation_weight.parameter = 0; }});
}

TEST(Loading, NoFlippedBitOfAFullBodyIkDoesHarm) {
  ExpectNoHarmFromAnyBit(Reach(), {"upperleg.l", "lowerleg.l", "foot.l"});
}

TEST(Loading, NoFlippedBitOfAFootPlantingDoesHarm) {
  const Draft<FootPlanting, FootPlanting::LegRecord> feet = {
      {1, kNone, 0.03, 1, {0.2}, 0.4, 35, testing::kFrame}, {{1, 2, kNone, -1, -1}}};
  ExpectNoHarmFromAnyBit(feet, {"foot.l", "upperleg.l", "lowerleg.l"});
}

TEST(Loading, RefusesADamagedFootPlanting) {
  using Feet = Draft<FootPlanting, FootPlanting::LegRecord>;
  const Feet feet = {{.leg_count = 1, .pelvis = kNone}, {{1, 2, kNone, -1, -1}}};
  ExpectRefused(
      feet,
      {[](Feet& f) { f.record.leg_count = 0, f.items.clear(); },
       [](Feet& f) { f.record.leg_count = 4, f.items.assign(4, {}); },
       [](Feet& f) { f.record.leg_count += uint64_t{1} << 32; },
       [](Feet& f) { f.record.pelvis = 3; }, [](Feet& f) { f.record.contact_height = NAN; },
       [](Feet& f) { f.record.contact_speed = -1; },
       [](Feet& f) { f.record.max_slip.parameter = 0; }, [](Feet& f) { f.record.max_step = 1e300; },
       [](Feet& f) { f.record.max_tilt = -1; }, [](Feet& f) { f.record.smoothing = -1; },
       [](Feet& f) { f.items[0].hip = 3; }, [](Feet& f) { f.items[0].knee = kNone; },
       [](Feet& f) { f.items[0].toes = 3; }, [](Feet& f) { f.items[0].toes_height = INFINITY; }});
}

TEST(Loading, RefusesADamagedHeadTracking) {
  using Head = Draft<HeadTracking, float>;
  const Head head = {{}, {0, 0, 1}};
  ExpectRefused(
      head,
      {[](Head& h) { h.record.target.parameter = 0; }, [](Head& h) { h.record.forward[2] = NAN; },
       [](Head& h) { h.record.offset[0] = 1e300; }, [](Head& h) { h.record.max_yaw = 171; },
       [](Head& h) { h.record.max_pitch = -1; }, [](Head& h) { h.record.smoothing = -1; },
       [](Head& h) { h.items[0] = -1; }, [](Head& h) { h.items[2] = 0; },
       [](Head& h) { h.items.pop_back(); }});
}

}  // namespace
}  // namespace sinew::internal
