// Each file goes all the way to a pose from the runtime, which is held against a formula.

#include <gtest/gtest.h>

#include <algorithm>
#include <clocale>
#include <locale>
#include <random>
#include <string>
#include <vector>

#include "sinew/tests/packer/ordinary/packed_source.h"

namespace sinew::packer::testing {
namespace {

PackedSource Pack(const std::string& text) { return PackedSource(TryImport("a.bvh", text)); }

struct Channel {
  char axis;
  std::string kind;
  std::vector<int> frames = {};
};
using Joint = std::vector<Channel>;

constexpr int kFrames = 3;

// A chain, in which each joint is offset by 10, 20 and 30 cm.
std::string ChainBvh(const std::vector<Joint>& joints) {
  std::string text = "HIERARCHY\n";
  for (size_t i = 0; i < joints.size(); ++i) {
    text.append(i == 0 ? "ROOT j" : "JOINT j").append(std::to_string(i));
    text.append("\n{\nOFFSET 10 20 30\nCHANNELS ").append(std::to_string(joints[i].size()));
    for (const Channel& channel : joints[i]) text.append({' ', channel.axis}).append(channel.kind);
    text += '\n';
  }
  text +=
      Repeated("}\n", static_cast<int>(joints.size())) + "MOTION\nFrames: 3\nFrame Time: 0.025\n";
  for (int frame = 0; frame < kFrames; ++frame) {
    for (const Joint& joint : joints) {
      for (const Channel& channel : joint)
        text.append(std::to_string(channel.frames[frame])).append(" ");
    }
    text += '\n';
  }
  return text;
}

double& Part(Point& point, char axis) {
  return axis == 'X' ? point.x : (axis == 'Y' ? point.y : point.z);
}

// From a joint's space to its parent's: scale, the rotations from last to first, then position.
Point InParent(const Joint& joint, int frame, Point point) {
  Point position = {0.1, 0.2, 0.3};
  for (const auto& [axis, kind, frames] : joint) {
    if (kind == "scale") Part(point, axis) *= frames[frame];
    if (kind == "position") Part(position, axis) = frames[frame] / 100.0;
  }
  for (auto channel = joint.rbegin(); channel != joint.rend(); ++channel) {
    if (channel->kind == "rotation") point = Turned(point, channel->axis, channel->frames[frame]);
  }
  return position + point;
}

TEST(OrdinaryBvh, AnyMixOfChannelsAndOrdersPlays) {
  const std::vector<std::string> kinds[] = {{"rotation"},
                                            {"position", "rotation"},
                                            {"rotation", "position"},
                                            {"position", "rotation", "scale"}};
  std::mt19937 random(1);
  for (size_t trial = 0; trial < 8; ++trial) {
    std::vector<Joint> joints = {{},
                                 {{"XYZ"[trial % 3], trial % 2 == 0 ? "rotation" : "position"}}};
    std::string order = "XYZ";
    do {
      Joint& joint = joints.emplace_back();
      for (const std::string& kind : kinds[(trial + joints.size()) % 4]) {
        for (const char axis : order) joint.insert(joint.end(), {axis, kind});
      }
    } while (std::ranges::next_permutation(order).found);
    std::ranges::rotate(joints, joints.begin() + static_cast<int>(trial));
    for (Joint& joint : joints) {
      for (Channel& channel : joint) {
        channel.frames.resize(kFrames);
        for (int& value : channel.frames) {
          value = channel.kind == "scale" ? 1 + static_cast<int>(random() % 2)
                                          : static_cast<int>(random() % 121) - 60;
        }
      }
    }

    const PackedSource chain = Pack(ChainBvh(joints));
    for (int frame = 0; frame < kFrames; ++frame) {
      for (size_t last = 0; last < joints.size(); ++last) {
        Point point;
        for (size_t i = last + 1; i-- > 0;) point = InParent(joints[i], frame, point);
        EXPECT_TRUE(IsAt(chain.Place("j" + std::to_string(last), frame * 0.025), point))
            << ChainBvh(joints);
      }
    }
  }
}

constexpr char kTwoRoots[] = R"(HIERARCHY
ROOT Bip01 Pelvis
{
  OFFSET 0.0 0.0 0.0
  CHANNELS 2 Zrotation Yposition
  JOINT rig:Left Arm
  {
    OFFSET 50.5 0.0 0.0
    CHANNELS 0
    End Site
    {
      OFFSET 1.0 0.0 0.0
    }
  }
}
ROOT prop
{
  OFFSET 0.0 0.0 7.5
  CHANNELS 1 Xposition
}
MOTION
Frames: 2
Frame Time: 0.5
0.0 100.25 0.0
60.0 100.25 -12.50
)";

void ExpectTheTwoRoots(const std::string& text) {
  SCOPED_TRACE(text);
  const PackedSource scene = Pack(text);
  EXPECT_EQ(scene.Duration(), 0.5);
  EXPECT_TRUE(IsAt(scene.Place("rig:Left Arm", 0.25),
                   Point{0, 1.0025, 0} + Turned({0.505, 0, 0}, 'Z', 30)));
  EXPECT_TRUE(IsAt(scene.Place("Bip01 Pelvis", 0), {0, 1.0025, 0}));
  EXPECT_TRUE(IsAt(scene.Place("prop", 0.5), {-0.125, 0, 0.075}));
}

TEST(OrdinaryBvh, EverySpellingPlaysAlike) {
  std::string other_case = kTwoRoots;
  for (const char* word : {"HIERARCHY", "ROOT", "JOINT", "OFFSET", "CHANNELS", "MOTION", "Site",
                           "Frames", "Time", "rotation", "position"}) {
    std::string swapped = word;
    for (char& letter : swapped) letter ^= 'a' ^ 'A';
    other_case = WithAll(other_case, word, swapped);
  }
  for (const std::string& text : {
           std::string(kTwoRoots),
           WithAll(kTwoRoots, "\n", "\r\n"),
           WithAll(kTwoRoots, "\n", "\r"),
           WithAll(kTwoRoots, "\n", "\n \n"),
           WithAll(kTwoRoots, " ", "\t"),
           "\xEF\xBB\xBF" + std::string(kTwoRoots),
           other_case,
           WithAll(WithAll(kTwoRoots, "\n{", " {"), "\n  {", "{"),
           With(With(With(kTwoRoots, "50.5", "5.05E+001"), "-12.50", "-1250e-2"), "0.5\n",
                ".5e0\n"),
           WithAll(kTwoRoots, ".", ","),
       }) {
    ExpectTheTwoRoots(text);
  }
}

TEST(OrdinaryBvh, DecimalCommasAreNotTakenForACutFile) {
  const std::string text =
      With(WithAll(With(kTwoRoots, "Frames: 2", "Frames: 3"), ".", ","), ",50\n", ",50");
  EXPECT_TRUE(Warned(TryImport("a.bvh", text), "Frames is 3, but there are 2 rows"));
  ExpectTheTwoRoots(text);
  EXPECT_TRUE(Refused(TryImport("a.bvh", With(text, "-12,50", "-12,")), "the file is cut short"));
}

TEST(OrdinaryBvh, NoFramesGiveTheRestPose) {
  const std::string text = kTwoRoots;
  const PackedSource scene =
      Pack(text.substr(0, text.find("Frames")) + "Frames: 0\nFrame Time: 0\n");
  ASSERT_EQ(scene.skeleton().joint_count(), 3);
  EXPECT_TRUE(IsAt(scene.skeleton().rest_transform(1).translation, {0.505, 0, 0}, 1e-7));
  EXPECT_ANY_THROW(scene.Duration());
}

// A program that links the packer may have set any locale.
TEST(OrdinaryBvh, TheLocaleMakesNoDifference) {
  struct German : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\1"; }
  };
  const std::locale before = std::locale::global({std::locale::classic(), new German});
  std::setlocale(LC_ALL, "de_DE.UTF-8");  // The C library's too, where the machine has it.

  ExpectTheTwoRoots(kTwoRoots);
  ExpectTheTwoRoots(WithAll(kTwoRoots, ".", ","));
  Gltf gltf;
  const std::string clip = AddClip(gltf, {{0, "scale", {0}, {1, 1, 1}}});
  const PackedSource point(
      gltf.Import(R"("nodes":[{"translation":[1.25,0,2.5e-1]}],"animations":[)" + clip + "]"));
  EXPECT_TRUE(IsAt(point.Place("node0", 0), {1.25, 0, 0.25}));

  std::locale::global(before);
}

}  // namespace
}  // namespace sinew::packer::testing
