#include "sinew/packer/compress/internal/groups.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <utility>

namespace sinew::packer::internal {
namespace {

using sinew::internal::kGroupSize;
using sinew::internal::kWidths;

constexpr size_t kSampledRows = 64;
constexpr size_t kNeighbours = 8;  // How many groups away to look for a trade.
constexpr int kRounds = 2;

// A width for each of the sampled rows.
using Profile = std::array<uint8_t, kSampledRows>;

struct Member {
  int column = kPadding;
  Profile profile = {};
};

Profile Wider(const Profile& a, const Profile& b) {
  Profile wider;
  for (size_t i = 0; i < kSampledRows; ++i) wider[i] = std::max(a[i], b[i]);
  return wider;
}

// The sum fits 16 bits, which vectorises better.
int Bytes(const Profile& profile) {
  uint16_t sum = 0;
  for (const uint8_t width : profile) sum = static_cast<uint16_t>(sum + width);
  return sum;
}

// A group that knows what it would cost without each member.
struct Draft {
  void Update() {
    for (size_t leaving = 0; leaving < kGroupSize; ++leaving) {
      without[leaving] = {};
      for (size_t i = 0; i < kGroupSize; ++i) {
        if (i != leaving) without[leaving] = Wider(without[leaving], members[i].profile);
      }
    }
    bytes = BytesWith(0, members[0]);
  }

  int BytesWith(size_t place, const Member& member) const {
    return Bytes(Wider(without[place], member.profile));
  }

  std::array<Member, kGroupSize> members;
  std::array<Profile, kGroupSize> without = {};
  int bytes = 0;
};

// Pads to whole groups, and sorts from narrow to wide.
std::vector<Member> SortedMembers(const Rows& rows) {
  std::vector<Member> members(sinew::internal::RoundUp(rows.width, kGroupSize));
  for (size_t column = 0; column < rows.width; ++column) {
    members[column].column = static_cast<int>(column);
  }
  // An odd stride meets each level of rows as often as it occurs.
  const size_t stride = ((rows.count() - 1) / kSampledRows + 1) | 1;
  for (size_t sample = 0; sample * stride < rows.count(); ++sample) {
    for (size_t column = 0; column < rows.width; ++column) {
      members[column].profile[sample] = kWidths[WidthCode(rows[sample * stride][column])];
    }
  }
  std::stable_sort(members.begin(), members.end(), [](const Member& a, const Member& b) {
    return Bytes(a.profile) < Bytes(b.profile);
  });
  return members;
}

void Trade(Draft& a, Draft& b) {
  for (size_t i = 0; i < kGroupSize; ++i) {
    for (size_t j = 0; j < kGroupSize; ++j) {
      if (a.BytesWith(i, b.members[j]) + b.BytesWith(j, a.members[i]) >= a.bytes + b.bytes)
        continue;
      std::swap(a.members[i], b.members[j]);
      a.Update();
      b.Update();
    }
  }
}

}  // namespace

uint8_t WidthCode(int32_t integer) {
  static constexpr auto kCodeForBits = [] {
    std::array<uint8_t, 33> codes = {};
    for (size_t bits = 1; bits < codes.size(); ++bits) {
      codes[bits] =
          static_cast<uint8_t>(codes[bits - 1] + (kWidths[codes[bits - 1]] < bits ? 1 : 0));
    }
    return codes;
  }();
  const auto magnitude = static_cast<uint32_t>(integer < 0 ? ~integer : integer);
  return integer == 0 ? 0 : kCodeForBits[static_cast<size_t>(std::bit_width(magnitude)) + 1];
}

std::vector<Group> ChooseGroups(const Rows& rows) {
  const std::vector<Member> members = SortedMembers(rows);
  std::vector<Draft> drafts(members.size() / kGroupSize);
  for (size_t i = 0; i < members.size(); ++i)
    drafts[i / kGroupSize].members[i % kGroupSize] = members[i];
  for (Draft& draft : drafts) draft.Update();

  for (int round = 0; round < kRounds; ++round) {
    for (size_t a = 0; a < drafts.size(); ++a) {
      for (size_t b = a + 1; b < std::min(a + 1 + kNeighbours, drafts.size()); ++b) {
        Trade(drafts[a], drafts[b]);
      }
    }
  }

  std::vector<Group> groups;
  for (const Draft& draft : drafts) {
    Group& group = groups.emplace_back();
    for (size_t i = 0; i < kGroupSize; ++i) group[i] = draft.members[i].column;
    std::sort(group.begin(), group.end());
  }
  return groups;
}

}  // namespace sinew::packer::internal
