#include <gtest/gtest.h>

#include <cmath>
#include <cstddef>
#include <numbers>
#include <random>
#include <string>
#include <vector>

#include "sinew/base/math/quaternion.h"
#include "sinew/tests/packer/import/import_testing.h"

namespace sinew::packer::testing {
namespace {

constexpr float kHalfRoot2 = 0.70710678f;

constexpr char kLeg[] = R"(HIERARCHY
ROOT hip
{
  OFFSET 1.0 2.0 3.0
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT left knee
  {
    OFFSET 0.0 -40.5 0.0
    CHANNELS 1 Xrotation
    End Site
    {
      OFFSET 0.0 -30.0 0.0
    }
  }
}
MOTION
Frames: 2
Frame Time: 0.25
10.0 90.0 -20.0 0.0 0.0 0.0 60.0
15.0 90.0 -20.0 90.0 90.0 0.0 -180.0
)";

Outcome Bvh(const std::string& text, const ImportSettings& settings = {}) {
  return TryImport("a.bvh", text, {}, settings);
}

std::string OneJoint(const std::string& channels, const std::string& row) {
  return "HIERARCHY ROOT a { OFFSET 100 200 300 CHANNELS " + channels +
         " } MOTION Frames: 1 Frame Time: 1\n" + row;
}

void ExpectTheLeg(const RawSource& source) {
  const std::vector<RawJoint>& joints = source.skeleton.joints;
  ASSERT_EQ(NamesOf(joints), (Names{"hip", "left knee"}));
  EXPECT_EQ(joints[0].parent, -1);
  EXPECT_EQ(joints[1].parent, 0);
  EXPECT_EQ(joints[1].channel, ChannelType::kScaleRotationTranslation);
  EXPECT_TRUE(Near(joints[0].rest.translation, {0.01f, 0.02f, 0.03f}));
  EXPECT_TRUE(Near(joints[1].rest.translation, {0, -0.405f, 0}));

  ASSERT_EQ(NamesOf(source.animations), Names{"clip"});
  const std::vector<RawTrack>& tracks = source.animations[0].tracks;
  ASSERT_EQ(tracks.size(), 3u);
  EXPECT_EQ(tracks[0].times, (std::vector<double>{0, 0.25}));
  EXPECT_EQ(tracks[0].property, Property::kTranslation);
  EXPECT_TRUE(Near(tracks[0].values, {0.1f, 0.9f, -0.2f, 0.15f, 0.9f, -0.2f}));
  EXPECT_TRUE(Near(tracks[1].values, {0, 0, 0, 1, 0.5f, 0.5f, 0.5f, 0.5f}));
  EXPECT_EQ(tracks[2].channel, "left knee");
  EXPECT_TRUE(Near(tracks[2].values, {0.5f, 0, 0, 0.8660254f, -1, 0, 0, 0}));
}

TEST(Bvh, ReadsJointsAndMotion) { ExpectTheLeg(Imported(Bvh(kLeg))); }

TEST(Bvh, ReadsEveryOrdinarySpellingAlike) {
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (const char c : std::string(kLeg)) {
    little += {c, '\0'};
    big += {'\0', c};
  }
  const std::string spellings[] = {
      WithAll(kLeg, "\n", "\r\n"),
      WithAll(kLeg, "\n", "\r"),
      WithAll(kLeg, "\n", " \n\n"),
      WithAll(kLeg, " ", "\t"),
      WithAll(kLeg, ".", ","),
      WithAll(kLeg, ".0", "0E-01"),
      WithAll(kLeg, " 90", " +90"),
      "\xEF\xBB\xBF" + std::string(kLeg),
      little,
      big,
      With(With(With(kLeg, "HIERARCHY", "hierarchy"), "End Site", "END site"), "Xpos", "xPOS"),
      With(With(With(kLeg, "hip\n{", "hip {"), "knee\n  {", "knee{"), "Site\n", "Site"),
      With(With(kLeg, "Frames: ", "Frames : "), "Time: 0", "Time:"),
      With(kLeg, "-180.0\n", "-180.0"),
      With(kLeg, "-180.0\n", "-180.0\n\x1A"),
      WithAll(kLeg, "-20.0 ", "-20.0\n"),
  };
  for (const std::string& text : spellings) {
    SCOPED_TRACE(text);
    const Outcome outcome = Bvh(text);
    EXPECT_EQ(outcome.messages, "");
    ExpectTheLeg(Imported(outcome));
  }
}

TEST(Bvh, TurnsAboutAxesInTheOrderListed) {
  std::mt19937 random(1);
  for (int i = 0; i < 300; ++i) {
    const size_t axes[] = {random() % 3, random() % 3, random() % 3};
    std::string channels = "3";
    std::string row;
    int degrees[3];
    for (size_t j = 0; j < 3; ++j) {
      degrees[j] = static_cast<int>(random() % 4000) - 2000;
      channels += std::string(" ") + "XYZ"[axes[j]] + "rotation";
      row += std::to_string(degrees[j]) + " ";
    }

    // The last turn listed is the first to act on a point.
    double point[] = {0.1, 0.2, 0.3};
    for (size_t j = 3; j-- > 0;) {
      const double angle = degrees[j] * std::numbers::pi / 180;
      double& u = point[(axes[j] + 1) % 3];
      double& v = point[(axes[j] + 2) % 3];
      const double turned_u = u * std::cos(angle) - v * std::sin(angle);
      v = u * std::sin(angle) + v * std::cos(angle);
      u = turned_u;
    }
    const Floats q = Imported(Bvh(OneJoint(channels, row))).animations[0].tracks[0].values;
    EXPECT_TRUE(Near(
        Rotate({q[0], q[1], q[2], q[3]}, {0.1f, 0.2f, 0.3f}),
        {static_cast<float>(point[0]), static_cast<float>(point[1]), static_cast<float>(point[2])}))
        << channels << ": " << row;
  }
}

TEST(Bvh, APositionReplacesItsPartOfTheOffsetUnlessToldToAdd) {
  const std::string text = OneJoint("1 Yposition", "50");
  EXPECT_TRUE(Near(Imported(Bvh(text)).animations[0].tracks[0].values, Floats{1, 0.5f, 3}));
  EXPECT_TRUE(Near(Imported(Bvh(text, {.scale = 0.02, .add_positions_to_offsets = true}))
                       .animations[0]
                       .tracks[0]
                       .values,
                   Floats{2, 5, 6}));
}

TEST(Bvh, ReadsNineChannelsWithPositionsAfterRotations) {
  const RawSource source = Imported(Bvh(
      OneJoint("9 Zrotation Xrotation Yrotation Xposition Yposition Zposition Xscale Yscale Zscale",
               "90 0 0 10 20 30 2 3 -4")));
  const std::vector<RawTrack>& tracks = source.animations[0].tracks;
  ASSERT_EQ(tracks.size(), 3u);
  EXPECT_TRUE(Near(tracks[0].values, {0, 0, kHalfRoot2, kHalfRoot2}));
  EXPECT_TRUE(Near(tracks[1].values, {0.1f, 0.2f, 0.3f}));
  EXPECT_EQ(tracks[2].property, Property::kScale);
  EXPECT_EQ(tracks[2].values, (Floats{2, 3, -4}));
}

TEST(Bvh, ReadsSeveralRootsAndMakesNamesUnique) {
  const RawSource source = Imported(
      Bvh("HIERARCHY\nROOT rig:a { OFFSET 0 0 0 CHANNELS 0 JOINT rig:a { OFFSET 0 0 0 } }\n"
          "ROOT rig:a_2 { OFFSET 0 0 0 JOINT { OFFSET 0 0 0 } JOINT End { OFFSET 0 0 0 } }\n"
          "MOTION Frames: 3 Frame Time: 1"));
  EXPECT_EQ(NamesOf(source.skeleton.joints),
            (Names{"rig:a", "rig:a_3", "rig:a_2", "node3", "End"}));
  EXPECT_EQ(source.skeleton.joints[2].parent, -1);
  EXPECT_EQ(source.skeleton.joints[4].parent, 2);
  EXPECT_TRUE(source.animations.empty());
}

TEST(Bvh, ReadsNamesThatAreNotUtf8AsLatin1) {
  const Outcome outcome = Bvh(With(kLeg, "hip", "t\xEAte"));
  EXPECT_TRUE(Warned(outcome, "a.bvh:2: names that are not UTF-8"));
  EXPECT_EQ(Imported(outcome).skeleton.joints[0].name, "tête");
}

TEST(Bvh, AFileWithNoFramesGivesOnlyASkeleton) {
  const std::string leg = kLeg;
  const std::string hierarchy = leg.substr(0, leg.find("MOTION"));
  const Outcome outcome = Bvh(hierarchy + "MOTION\nFrames: 0\nFrame Time: 0\n");
  EXPECT_EQ(outcome.messages, "");
  EXPECT_EQ(Imported(outcome).skeleton.joints.size(), 2u);
  EXPECT_TRUE(Imported(outcome).animations.empty());
  EXPECT_TRUE(Warned(Bvh(hierarchy), "no MOTION"));
}

TEST(Bvh, UsesWholeRowsThatDisagreeWithFrames) {
  for (const std::string count : {"0", "1", "3", "4000000000"}) {
    const Outcome outcome = Bvh(With(kLeg, "Frames: 2", "Frames: " + count));
    EXPECT_TRUE(Warned(outcome, "a.bvh:17: Frames is " + count + ", but there are 2 rows"));
    ExpectTheLeg(Imported(outcome));
  }
}

TEST(Bvh, RefusesEachFaultWithItsLine) {
  const struct {
    const char *from, *to, *message;
  } faults[] = {
      {"-40.5", "forty", "a.bvh:8: expected a finite number, but found 'forty'"},
      {"-40.5", "40cm", "a.bvh:8: expected a finite number, but found '40cm'"},
      {"-40.5", "1,234.5", "a.bvh:8: expected a finite number"},
      {"60.0", "nan", "a.bvh:19: expected a finite number"},
      {"60.0", "-1.#IND", "a.bvh:19: expected a finite number"},
      {"60.0", "1e999", "a.bvh:19: expected a finite number"},
      {" 60.0", "", "a.bvh:19: the row has 6 numbers, but the hierarchy has 7"},
      {"60.0", "60.0 1 2", "a.bvh:19: the row has 9 numbers, but the hierarchy has 7"},
      {" -180.0", "", "a.bvh:20: the file is cut short: its last row has 6 of 7"},
      {"0.25", "-1", "a.bvh:18: Frame Time is -1"},
      {"0.25", "0", "a.bvh:18: Frame Time is 0"},
      {"0.25", "1e9", "a.bvh:18: the clip is longer than the limit"},
      {"Frames: 2", "Frames: -2", "a.bvh:17: expected a count"},
      {"  }\n}", "  }\n", "a.bvh:16: expected JOINT, End Site or the '}' of 'hip'"},
      {"MOTION", "} MOTION", "a.bvh:16: expected ROOT or MOTION, but found '}'"},
      {"CHANNELS 1", "CHANNELS 2", "a.bvh:10: expected a channel such as"},
      {"CHANNELS 1", "CHANNELS 2000000000", "a.bvh:9: expected a count from 0 to 9"},
      {"Yposition", "Xposition", "a.bvh:5: Xposition is listed twice"},
      {"OFFSET 1.0 2.0 3.0", "", "a.bvh:6: expected 'OFFSET', but found 'JOINT'"},
  };
  for (const auto& [from, to, message] : faults) {
    EXPECT_TRUE(Refused(Bvh(With(kLeg, from, to)), message)) << message;
    EXPECT_TRUE(Refused(Bvh(WithAll(With(kLeg, from, to), "\n", "\r\n")), message)) << message;
  }
}

TEST(Bvh, RefusesShortLinesThatOnlyHappenToAddUpToRows) {
  const std::string text =
      With(OneJoint("2 Xposition Yposition", "1\n2\n"), "Frames: 1", "Frames: 2");
  EXPECT_TRUE(Refused(Bvh(text), "a.bvh:2: the row has 1 numbers"));
}

TEST(Bvh, RefusesAScaleThatIsNotPositive) {
  EXPECT_TRUE(Refused(Bvh(kLeg, {.scale = 0}), "the scale is 0"));
}

TEST(Bvh, TakesAChainAsDeepAsTheLimitAndNoDeeper) {
  const auto chain = [](int joints) {
    return "HIERARCHY ROOT a { OFFSET 0 1 0\n" + Repeated("JOINT a { OFFSET 0 1 0\n", joints - 1) +
           Repeated("}", joints);
  };
  EXPECT_EQ(Imported(Bvh(chain(65'535))).skeleton.joints.back().name, "a_65535");
  EXPECT_TRUE(Refused(Bvh(chain(65'536)), "a.bvh:65536: there are more joints than the limit"));
  EXPECT_TRUE(Refused(Bvh(With(kLeg, "hip", Repeated("x", 1025))), "a.bvh:2: the name is longer"));
}

TEST(Bvh, TellsACutInsideANumberFromRowsThatAreFewerThanStated) {
  const std::string start =
      "HIERARCHY ROOT a { OFFSET 0 0 0 CHANNELS 2 Xposition Yposition }\nMOTION\nFrames: 3\nFrame "
      "Time: 1\n";
  for (const char* cut : {"0 9", "1.50 2.5", "1.50 2."}) {
    EXPECT_NE(Bvh(start + cut).messages.find("cut short: it stops in row 1 of 3"),
              std::string::npos);
  }
  for (const char* whole : {"0 9\n", "1.50 2.50"}) {
    EXPECT_NE(Bvh(start + whole).messages.find("the rows are used"), std::string::npos);
  }
}

TEST(Bvh, NoTruncationGoesUnremarked) {
  const std::string leg = kLeg;
  // A cut inside the very last number leaves another good file.
  for (size_t size = 0; size <= leg.find("180.0"); ++size) {
    EXPECT_NE(Bvh(leg.substr(0, size)).messages, "") << size;
  }
}

}  // namespace
}  // namespace sinew::packer::testing
