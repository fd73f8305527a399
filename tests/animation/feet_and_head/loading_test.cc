#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <functional>
#include <vector>

#include "sinew/animation/transformations/foot_planting.h"
#include "sinew/animation/transformations/head_tracking.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/link/loaded_asset.h"

namespace sinew::internal {
namespace {

// An asset of three joints and no parameters: a record, and then a list.
template <typename Asset, typename Item>
struct Draft {
  bool Loads() const {
    packer::AssetWriter writer(kNativeByteOrder);
    writer << uint32_t{3} << uint32_t{0};
    writer.Array(std::vector<NameHash>{1, 2, 3});
    writer.Array(std::vector<NameHash>{});
    writer.Array(std::vector<Value>{{1}});
    writer.Array(std::vector{record});
    writer.Array(items);
    return packer::LoadedAsset<Asset>(writer.Finish()).status().ok();
  }

  void ExpectRefused(const std::vector<std::function<void(Draft&)>>& faults) const {
    ASSERT_TRUE(Loads());
    for (size_t i = 0; i < faults.size(); ++i) {
      Draft damaged = *this;
      faults[i](damaged);
      EXPECT_FALSE(damaged.Loads()) << i;
    }
  }

  typename Asset::Record record;
  std::vector<Item> items;
};

TEST(Loading, RefusesADamagedFootPlanting) {
  using Feet = Draft<FootPlanting, FootPlanting::LegRecord>;
  const Feet feet = {{.leg_count = 1, .pelvis = kNone}, {{1, 2, kNone, -1, -1}}};
  feet.ExpectRefused(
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
  head.ExpectRefused(
      {[](Head& h) { h.record.target.parameter = 0; }, [](Head& h) { h.record.forward[2] = NAN; },
       [](Head& h) { h.record.offset[0] = 1e300; }, [](Head& h) { h.record.max_yaw = 171; },
       [](Head& h) { h.record.max_pitch = -1; }, [](Head& h) { h.record.smoothing = -1; },
       [](Head& h) { h.items[0] = -1; }, [](Head& h) { h.items[2] = 0; },
       [](Head& h) { h.items.pop_back(); }});
}

}  // namespace
}  // namespace sinew::internal
