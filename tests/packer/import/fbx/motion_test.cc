// Where nodes are: spaces, transforms, curves, layers and takes.

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <random>
#include <string>
#include <vector>

#include "sinew/tests/packer/import/fbx/fbx_testing.h"

namespace sinew::packer::testing {
namespace {

constexpr char kMove[] = "Lcl Translation", kTurn[] = "Lcl Rotation", kScale[] = "Lcl Scaling";

Double3 Turned(Double3 p, size_t axis, double degrees) {
  const double c = std::cos(degrees * std::numbers::pi / 180);
  const double s = std::sin(degrees * std::numbers::pi / 180);
  const size_t u = (axis + 1) % 3, v = (axis + 2) % 3;
  Double3 turned = p;
  turned[u] = c * p[u] - s * p[v];
  turned[v] = s * p[u] + c * p[v];
  return turned;
}

Double3 Turned(Double3 p, std::string_view order, Double3 degrees) {
  for (const char letter : order) {
    const auto axis = static_cast<size_t>(letter - 'x');
    p = Turned(p, axis, degrees[axis]);
  }
  return p;
}

constexpr const char* kOrders[] = {"xyz", "xzy", "yzx", "yxz", "zxy", "zyx"};

TEST(FbxSpace, CentimetresBecomeMetresWithNoScale) {
  Fbx fbx;
  fbx.settings = "";
  fbx.Node("knee", fbx.Node("hips", 0, P(kMove, {0, 90, 0})), P(kMove, {10, -40, 0}));
  const RawSource source = fbx.Source();
  EXPECT_TRUE(Near(Posed(source).Point("knee"), {0.1, 0.5, 0}));
  for (const RawJoint& joint : source.skeleton.joints) {
    EXPECT_TRUE(joint.rest.scale == (Float3{1, 1, 1}));
  }
}

TEST(FbxSpace, EveryAxisSystemGivesTheSameScene) {
  for (const std::string_view order : kOrders) {
    for (int signs = 0; signs < 8; ++signs) {
      Fbx fbx;
      const std::string names[] = {"CoordAxis", "UpAxis", "FrontAxis"};
      size_t axis[3];
      double sign[3];
      for (size_t i = 0; i < 3; ++i) {
        axis[i] = static_cast<size_t>(order[i] - 'x');
        sign[i] = signs >> i & 1 ? -1 : 1;
        fbx.settings += P(names[i], {static_cast<double>(axis[i])});
        fbx.settings += P(names[i] + "Sign", {sign[i]});
      }
      const int root = fbx.Node("root", 0, P(kMove, {1, 2, 3}) + P(kTurn, {10, 20, 30}));
      fbx.Mesh(fbx.Node("mesh", root, P(kMove, {0, 1, 2}), "Mesh"), {0, 0, 1, 1, 0, 1, 0, 1, 1},
               {0, 1, -3});
      const auto ours = [&](Double3 p) {
        return Double3{p[axis[0]] * sign[0], p[axis[1]] * sign[1], p[axis[2]] * sign[2]};
      };
      const RawSource source = fbx.Source();
      const std::vector<Double3> v = Posed(source).Vertices();
      EXPECT_TRUE(Near(v[0], ours(Turned({0, 1, 3}, "xyz", {10, 20, 30}) + Double3{1, 2, 3})));
      // The triangle still faces where the file's Z went.
      EXPECT_TRUE(
          Near(Cross(v[1] - v[0], v[2] - v[0]), ours(Turned({0, 0, 1}, "xyz", {10, 20, 30}))));
    }
  }
}

TEST(FbxNode, FollowsTheWholeFormulaBetweenKeysToo) {
  std::mt19937 random(1);
  const auto any = [&](double size) {
    const auto one = [&] { return size * (static_cast<double>(random() % 129) / 64 - 1); };
    return Double3{one(), one(), one()};
  };
  const auto p = [](const char* name, Double3 v) { return P(name, {v.x, v.y, v.z}); };
  for (int trial = 0; trial < 12; ++trial) {
    const Double3 move = any(1), r_offset = any(1), r_pivot = any(1), s_offset = any(1),
                  s_pivot = any(1), pre = any(180), post = any(180), from = any(256), to = any(256),
                  scale = any(2);
    Fbx fbx;
    const int node =
        fbx.Node("a", 0,
                 p(kMove, move) + p("RotationOffset", r_offset) + p("RotationPivot", r_pivot) +
                     p("ScalingOffset", s_offset) + p("ScalingPivot", s_pivot) +
                     p("PreRotation", pre) + p("PostRotation", post) + p(kScale, scale) +
                     P("RotationActive", {1}) + P("RotationOrder", {trial % 6 * 1.0}));
    for (size_t i = 0; i < 3; ++i) {
      fbx.Animate(node, kTurn, {"XYZ"[i]}, {{0, from[i]}, {1, to[i]}});
    }
    const RawSource source = fbx.Source();
    EXPECT_EQ(JointNames(source), "a ");
    for (int step = 0; step <= 37; ++step) {
      const double t = step / 37.0;
      Double3 v = Double3{0.25, 0.5, 0.75} - s_pivot;
      v = Double3{v.x * scale.x, v.y * scale.y, v.z * scale.z} + s_pivot + s_offset - r_pivot;
      v = Turned(Turned(v, "zyx", post * -1), kOrders[trial % 6], from * (1 - t) + to * t);
      v = Turned(v, "xyz", pre) + r_pivot + r_offset + move;
      EXPECT_TRUE(Near(Posed(source, t).Point("a", {0.25, 0.5, 0.75}), v)) << trial << " " << t;
    }
  }
}

TEST(FbxNode, TakesMissingPropertiesFromTheTemplate) {
  Fbx fbx;
  fbx.definitions = "ObjectType:\"Model\"{\nPropertyTemplate:\"FbxNode\"{\nProperties70:{\n" +
                    P("RotationActive", {1}) + P(kMove, {0, 0, 5}) + "}\n}\n}\n";
  const std::string turns =
      P("PreRotation", {0, 0, 90}) + P("RotationOrder", {5}) + P(kTurn, {90, 90, 0});
  fbx.Node("active", 0, turns);
  fbx.Node("inactive", 0, turns + P("RotationActive", {0}));
  const Posed rest(fbx.Source());
  EXPECT_TRUE(Near(rest.Point("active", {1, 0, 0}), {-1, 0, 5}));
  EXPECT_TRUE(Near(rest.Point("inactive", {1, 0, 0}), {0, 0, 4}));
}

TEST(FbxNode, InheritsScaleInThreeWays) {
  const Double3 x_axes[] = {{0, 2, 0}, {0, 3, 0}, {0, 1, 0}};
  for (int kind = 0; kind < 3; ++kind) {
    Fbx fbx;
    fbx.Node("child", fbx.Node("parent", 0, P(kScale, {2, 3, 4})),
             P("InheritType", {kind * 1.0}) + P(kMove, {1, 0, 0}) + P(kTurn, {0, 0, 90}));
    const Posed rest(fbx.Source());
    EXPECT_TRUE(Near(rest.Point("child"), {2, 0, 0}));
    EXPECT_TRUE(Near(rest.Point("child", {1, 0, 0}), Double3{2, 0, 0} + x_axes[kind])) << kind;
  }
}

TEST(FbxNode, WithoutKeysStillCompensatesAnAnimatedScale) {
  Fbx fbx;
  const std::string link = P("InheritType", {2}) + P(kMove, {1, 0, 0});
  const int root = fbx.Node("root");
  fbx.Node("tip", fbx.Node("arm", root, link + P(kTurn, {0, 0, 90})), link);
  fbx.Mesh(fbx.Node("prop", root, link, "Mesh"), {1, 0, 0, 0, 1, 0, 0, 0, 1}, {0, 1, -3});
  for (const char* axis : {"X", "Y", "Z"}) fbx.Animate(root, kScale, axis, {{0, 1}, {1, 5}});
  const Posed posed(fbx.Source(), 0.3);
  EXPECT_TRUE(Near(posed.Point("tip", {1, 0, 0}), {2.2, 2, 0}));
  EXPECT_TRUE(Near(posed.Vertices()[0], {3.2, 0, 0}));
}

TEST(FbxNode, ShearIsNamedAndLeavesJointsInPlace) {
  Fbx fbx;
  const std::string link = P("InheritType", {2}) + P(kMove, {1, 0, 0});
  const int upper = fbx.Node("upper");
  fbx.Node("tip", fbx.Node("hand", fbx.Node("lower", upper, link + P(kTurn, {0, 0, 45})), link),
           link);
  fbx.Animate(upper, kScale, "X", {{0, 1}, {1, 2}});
  const Outcome outcome = fbx.Import();
  // Its X should be (1, 1) / sqrt(2). The parent's stretch leaves it at (1.5, 0.75) / sqrt(2).
  ASSERT_TRUE(Warned(outcome, "'lower' 39.5%"));
  EXPECT_TRUE(Warned(outcome, "in the take 'take'"));
  for (const double t : {0.0, 0.37, 1.0}) {
    EXPECT_TRUE(Near(Posed(outcome.source.value(), t).Point("tip"),
                     {1 + t + std::sqrt(2), std::sqrt(2), 0}));
  }
}

TEST(FbxNode, TheWarningOfShearSaysHowFarTheAxesAreOff) {
  std::mt19937 random(4);
  const auto any = [&](double low, double high) {
    return low + (high - low) * static_cast<double>(random() % 65) / 64;
  };
  for (int trial = 0; trial < 10; ++trial) {
    Fbx fbx;
    const std::string names[] = {"lower", "hand"};
    Double3 turns[2];
    int node = fbx.Node("upper", 0, P(kScale, {any(2, 5), 1, any(0.5, 1)}));
    for (size_t i = 0; i < 2; ++i) {
      turns[i] = {any(10, 80), any(10, 80), any(10, 80)};
      node = fbx.Node(names[i], node,
                      P("InheritType", {2}) + P(kTurn, {turns[i].x, turns[i].y, turns[i].z}));
    }
    const Outcome outcome = fbx.Import();
    const Posed rest(outcome.source.value());
    for (size_t i = 0; i < 2; ++i) {
      double miss = 0;
      for (const Double3 axis : {Double3{1, 0, 0}, Double3{0, 1, 0}, Double3{0, 0, 1}}) {
        const Double3 wanted =
            Turned(i == 1 ? Turned(axis, "xyz", turns[1]) : axis, "xyz", turns[0]);
        miss = std::max(miss, Length(rest.Point(names[i], axis) - wanted));
      }
      const size_t at = outcome.messages.find(names[i]) + names[i].size() + 2;
      EXPECT_NEAR(std::stod(outcome.messages.substr(at)), 100 * miss, 0.06) << outcome.messages;
    }
  }
}

TEST(FbxNode, IsNamedOnlyIfItPassesALimitThatIsOn) {
  for (const std::string part : {"Translation", "Rotation", "Scaling"}) {
    const auto keyed = [&](double active, double peak) {
      Fbx fbx;
      const int node =
          fbx.Node("a", 0,
                   P(part + "Active", {active}) + P(part + "Min", {9, -2, 9}) +
                       P(part + "Max", {0, 3, 0}) + P(part + "MinY", {1}) + P(part + "MaxY", {1}));
      fbx.Animate(node, "Lcl " + part, "Y", {{0, 1}, {1, peak}, {2, 1}});
      return fbx.Import();
    };
    EXPECT_TRUE(Warned(keyed(1, 4), "limits, which are not applied, such as on 'a'")) << part;
    EXPECT_TRUE(Warned(keyed(1, -3), "limits, which are not applied")) << part;
    EXPECT_EQ(keyed(1, 3).messages, "");
    EXPECT_EQ(keyed(0, 4).messages, "");
  }
}

TEST(FbxNode, ACompensatedScaleOfZeroIsNamed) {
  Fbx fbx;
  fbx.Node("child", fbx.Node("hidden", 0, P(kScale, {0, 0, 0})), P("InheritType", {2}));
  EXPECT_TRUE(Warned(fbx.Import(), "'child' 100%"));
}

// A node whose X follows the keys, in a take from `start` to `stop`.
class Slide {
 public:
  explicit Slide(const std::vector<Key>& keys, const std::string& more = {}, double start = 0,
                 double stop = 0)
      : start_(start) {
    Fbx fbx;
    fbx.Take("slide", start, stop);
    fbx.Animate(fbx.Node("a"), kMove, "X", keys, more);
    source_ = fbx.Source();
  }

  double operator()(double time) const { return Posed(source_, time - start_).Point("a").x; }
  const RawTrack& track() const { return source_.animations.at(0).tracks.at(0); }

 private:
  double start_;
  RawSource source_;
};

constexpr double kClose = 1e-5;

// Halfway between two keys, a cubic is at their mean plus span * (slope out - slope in) / 8.
TEST(FbxCurve, UserAndBrokenTangentsAreAsWritten) {
  const Slide x({{0, 0, kUser, {4, -2}}, {2, 1, kBroken, {8, 0}}, {3, 1, kUser}});
  EXPECT_NEAR(x(1), 0.5 + 2 * (4 + 2) / 8.0, kClose);
  EXPECT_NEAR(x(2.5), 1 + 8 / 8.0, kClose);
  EXPECT_EQ(x.track().times.size(), 3u);
}

TEST(FbxCurve, WeightedTangentsBendTime) {
  const Slide x({{0, 0, kBroken | kWeighted, {2, 0}, 8000 | 1000 << 16}, {1, 1}});
  for (int i = 0; i <= 50; ++i) {
    // The control points are (0.8, 1.6) and (0.9, 1).
    const double u = i / 50.0, a = 3 * u * (1 - u) * (1 - u), b = 3 * u * u * (1 - u),
                 c = u * u * u;
    EXPECT_NEAR(x(0.8 * a + 0.9 * b + c), 1.6 * a + b + c, kClose);
  }
}

TEST(FbxCurve, AutomaticTangentsComeFromTheNeighbours) {
  const auto middle_slope = [](int flags, double last) {
    return -8 * (Slide({{0, 0, kUser}, {1, 1, flags}, {3, last}})(0.5) - 0.5);
  };
  EXPECT_NEAR(middle_slope(kAuto | kTimeIndependent, 9), 3, kClose);
  EXPECT_NEAR(middle_slope(kAuto, 9), 2.5, kClose);  // Between that and the parabola's 2.
  EXPECT_NEAR(middle_slope(kAuto | kTimeIndependent | kClamped, 1), 0, kClose);
  EXPECT_NEAR(middle_slope(kAuto | kTimeIndependent | kNoOvershoot, 0.5), 0, kClose);
  EXPECT_NEAR(middle_slope(kAuto | kTimeIndependent | kNoOvershoot, 30), 3, kClose);
  EXPECT_NEAR(Slide({{0, 0, kAuto}, {1, 1, kAuto}})(0.25), 0.25, kClose);
  EXPECT_NEAR(Slide({{0, 0, kAuto | kNoOvershoot}, {1, 1, kAuto | kNoOvershoot}})(0.25), 5 / 32.0,
              kClose);
}

TEST(FbxCurve, TcbTangentsAreKochanekAndBartels) {
  // Tension, continuity and bias are 0.5. The chords rise by 1 and by 2.
  const Slide x(
      {{0, 0, kUser}, {1, 1, kTcb, {0.5, 0.5}, std::bit_cast<uint32_t>(0.5f)}, {2, 3, kUser}});
  EXPECT_NEAR(x(0.5), 0.5 - (0.1875 + 0.1875 * 2) / 8, kClose);
  EXPECT_NEAR(x(1.5), 2 + (0.5625 + 0.0625 * 2) / 8, kClose);
}

TEST(FbxCurve, StepsStaySteps) {
  const Slide x({{0, 1, kStep}, {1, 2, kStepNext}, {2, 3, kUser}, {3, 5, kStep}, {4, 7}});
  const double expected[][2] = {{0.99999, 1}, {1, 2},       {1.00001, 3}, {2, 3},
                                {2.5, 4},     {3.99999, 5}, {4, 7}};
  for (const auto& [time, value] : expected) EXPECT_NEAR(x(time), value, kClose) << time;
  EXPECT_LE(x.track().times.size(), 9u);
}

TEST(FbxCurve, GoesOnBeforeAndAfterItsKeys) {
  struct Case {
    const char* type;
    int cycles;
    double at_minus_1_75, at_1_25, at_3_25;
  };
  for (const Case& c : {Case{"C", -1, 1, 3, 3},
                        {"K", -1, -2.5, 3.5, 7.5},
                        {"R", -1, 1.5, 1.5, 1.5},
                        {"M", -1, 1.5, 2.5, 2.5},
                        {"A", -1, -2.5, 3.5, 7.5},
                        {"A", 1, -1, 3.5, 5},
                        {"M", 1, 3, 2.5, 1}}) {
    std::string more;
    for (const char* side : {"Pre", "Post"}) {
      more.append(side).append("-Extrapolation:{\nType:").append(c.type);
      more.append("\nRepetition:").append(std::to_string(c.cycles)).append("\n}\n");
    }
    const Slide x({{0, 1}, {1, 3}}, more, -2, 4);
    EXPECT_NEAR(x(-1.75), c.at_minus_1_75, kClose) << c.type;
    EXPECT_NEAR(x(1.25), c.at_1_25, kClose) << c.type;
    EXPECT_NEAR(x(3.25), c.at_3_25, kClose) << c.type;
  }
}

TEST(FbxCurve, WholeTurnsBetweenTwoKeysAreKept) {
  for (const double turns : {4, 50, 100, 200, 1000}) {
    Fbx fbx;
    fbx.Animate(fbx.Node("wheel"), kTurn, "Z", {{0, 0}, {turns / 4, 360 * turns}});
    EXPECT_TRUE(Near(Posed(fbx.Source(), 1 / 16.0).Point("wheel", {1, 0, 0}), {0, 1, 0})) << turns;
  }
}

TEST(FbxCurve, BakedFramesGetOneKeyEachAndTakeTheShortWay) {
  Fbx fbx;
  const int node = fbx.Node("a");
  std::vector<Key> wrapping(100), flat(100);
  for (size_t i = 0; i < 100; ++i) {
    const auto frame = static_cast<double>(i);
    wrapping[i] = {frame / 30, std::remainder(175 + 10 * frame, 360), kAuto};
    flat[i] = {frame / 30, 1, kAuto};
  }
  fbx.Animate(node, kTurn, "Z", wrapping);
  fbx.Animate(node, kScale, "X", flat);
  const RawSource source = fbx.Source();
  for (const RawTrack& track : source.animations.at(0).tracks) {
    EXPECT_EQ(track.times.size(), track.property == Property::kRotation ? 100u : 1u);
  }
  EXPECT_TRUE(Near(Posed(source, 0.5 / 30).Point("a", {1, 0, 0}), {-1, 0, 0}));
}

// Where (1, 0, 0) goes with one layer over a base, each of which holds one number of a property.
Double3 Layered(const std::string& layer, const char* property, const char* base_axis, double base,
                const char* axis, double value) {
  Fbx fbx;
  const int node = fbx.Node("a");
  fbx.Animate(node, property, base_axis, {{0, base}});
  fbx.Layer(layer);
  fbx.Animate(node, property, axis, {{0, value}});
  return Posed(fbx.Source(), 0).Point("a", {1, 0, 0});
}

TEST(FbxLayer, AddsOverridesAndMixes) {
  const auto x = [](const std::string& layer) {
    return Layered(layer, kMove, "X", 2, "X", 8).x - 1;
  };
  EXPECT_NEAR(x(""), 10, kClose);
  EXPECT_NEAR(x(P("Weight", {25})), 4, kClose);
  EXPECT_NEAR(x(P("BlendMode", {1})), 8, kClose);
  EXPECT_NEAR(x(P("BlendMode", {2}) + P("Weight", {25})), 3.5, kClose);
  EXPECT_NEAR(x(P("Mute", {1})), 2, kClose);
  EXPECT_NEAR(x(P("Solo", {1})), 8, kClose);
}

TEST(FbxLayer, AccumulatesRotationAndScaleEitherWay) {
  EXPECT_TRUE(Near(Layered("", kTurn, "X", 90, "Z", 90), {0, 0, 1}));
  EXPECT_TRUE(
      Near(Layered(P("Weight", {50}), kTurn, "Y", 90, "Z", 60), {0, 0.5, -std::sqrt(0.75)}));
  EXPECT_TRUE(
      Near(Layered(P("RotationAccumulationMode", {1}), kTurn, "X", 90, "Z", 90), {0, 1, 0}));
  const auto x = [](const std::string& layer) { return Layered(layer, kScale, "X", 2, "X", 8).x; };
  EXPECT_NEAR(x(P("Weight", {100 / 3.0})), 4, kClose);
  EXPECT_NEAR(x(P("BlendMode", {2}) + P("Weight", {50})), 4, kClose);
  EXPECT_NEAR(x(P("ScaleAccumulationMode", {1})), 10, kClose);
}

TEST(FbxLayer, ComposesRotationsInEveryOrder) {
  for (int order = 0; order < 6; ++order) {
    Fbx fbx;
    const int node = fbx.Node("a", 0, P("RotationActive", {1}) + P("RotationOrder", {order * 1.0}));
    const Double3 base = {20, -50, 130}, added = {70, 10, -40};
    for (size_t i = 0; i < 3; ++i) fbx.Animate(node, kTurn, {"XYZ"[i]}, {{0, base[i]}});
    fbx.Layer("");
    for (size_t i = 0; i < 3; ++i) fbx.Animate(node, kTurn, {"XYZ"[i]}, {{0, added[i]}});
    EXPECT_TRUE(Near(Posed(fbx.Source(), 0).Point("a", {1, 2, 3}),
                     Turned(Turned({1, 2, 3}, kOrders[order], added), kOrders[order], base)));
  }
}

TEST(FbxLayer, SaysWhenMayaMayHaveBlendedInAnotherOrder) {
  const auto layered = [](double order, const std::string& layer) {
    Fbx fbx;
    fbx.creator = "Maya";
    const int node = fbx.Node("a", 0, P("RotationActive", {1}) + P("RotationOrder", {order}));
    fbx.Animate(node, kTurn, "X", {{0, 30}});
    fbx.Layer(layer);
    fbx.Animate(node, kTurn, "Y", {{0, 40}});
    return fbx.Import();
  };
  EXPECT_TRUE(Warned(layered(2, ""), "may differ from Maya"));
  EXPECT_TRUE(Warned(layered(2, P("BlendMode", {2}) + P("Weight", {50})), "may differ from Maya"));
  EXPECT_EQ(layered(0, "").messages, "");
  EXPECT_EQ(layered(2, P("BlendMode", {2})).messages, "");
  EXPECT_EQ(layered(2, P("RotationAccumulationMode", {1})).messages, "");
}

TEST(FbxLayer, HasAWeightThatMayBeKeyed) {
  Fbx fbx;
  const int node = fbx.Node("a");
  fbx.Animate(node, kMove, "X", {{0, 1}});
  const int layer = fbx.Layer("");
  fbx.Animate(node, kMove, "X", {{0, 0}, {1, 4}});
  fbx.Animate(layer, "Weight", "Weight", {{0, 0}, {1, 100}});
  EXPECT_NEAR(Posed(fbx.Source(), 0.3).Point("a").x, 1 + 4 * 0.3 * 0.3, kClose);
}

TEST(FbxTake, RunsFromItsOwnStartToItsEndOrLastKey) {
  Fbx fbx;
  const int node = fbx.Node("a");
  fbx.Take("walk/fast", 2, 3);
  fbx.Animate(node, kMove, "X", {{0, 0}, {10, 10}});
  fbx.Take("empty", 0, 1);
  fbx.Take("skeleton", -1, 60);
  fbx.Animate(node, kMove, "Y", {{-1, 4}, {1, 6}});
  const RawSource source = fbx.Source();
  ASSERT_EQ(source.animations.size(), 2u);
  EXPECT_EQ(source.animations[0].name, "walk_fast");
  EXPECT_EQ(source.animations[0].tracks.at(0).times, (Numbers{0, 1}));
  EXPECT_TRUE(Near(Posed(source, 0.5).Point("a"), {2.5, 0, 0}));
  EXPECT_EQ(source.animations[1].name, "skeleton_2");
  EXPECT_EQ(source.animations[1].least_duration, 2);
  EXPECT_TRUE(Near(Posed(source, 0.5, 1).Point("a"), {0, 4.5, 0}));
}

TEST(FbxTake, KeyedUserPropertiesBecomeChannels) {
  Fbx fbx;
  const int node =
      fbx.Node("hand", 0,
               P("grip", {7}, "A+U") + P("aim", {1, 2, 3}, "A+U") + P("unkeyed", {1}, "A+U") +
                   "P:\"mode\",\"Enum\",\"\",\"A+U\",1,\"open~shut\"\n");
  fbx.Animate(node, "mode", "mode", {{0, 0, kStep}, {1, 1}});
  fbx.Animate(node, "grip", "grip", {{0, 0}, {1, 50}});
  fbx.Animate(node, "aim", "Y", {{0, 0}, {1, 8}});
  const RawSource source = fbx.Source();
  ASSERT_EQ(source.skeleton.extra_channels.size(), 5u);
  EXPECT_EQ(Posed(source, 0.9).Value("hand/mode"), 0);
  EXPECT_TRUE(source.skeleton.extra_channels[0].type == ChannelType::kFloat);
  EXPECT_EQ(Posed(source).Value("hand/grip"), 7);
  EXPECT_NEAR(Posed(source, 0.5).Value("hand/grip"), 25, kClose);
  EXPECT_NEAR(Posed(source, 0.5).Value("hand/aim.Y"), 4, kClose);
  EXPECT_NEAR(Posed(source, 0.5).Value("hand/aim.Z"), 3, kClose);
}

TEST(FbxSkeleton, LeavesOutCamerasLightsAndControlRigs) {
  Fbx fbx;
  const int camera = fbx.Node("camera", 0, "", "Camera");
  const int target = fbx.Node("target", 0, "", "Null");
  const int rig = fbx.Node("rig", 0, "", "Null");
  fbx.Connect(target, camera, "LookAtProperty");
  fbx.Node("unused", 0, "", "Null");
  const int hips = fbx.Node("hips", fbx.Node("group", 0, "", "Null"));
  fbx.Node("end", hips);
  for (const int node : {camera, target, rig, fbx.Node("hips", rig, "", "FKEffector"),
                         fbx.Node("sun", 0, "", "Light"), fbx.Node("socket", hips, "", "Null")}) {
    fbx.Animate(node, kMove, "X", {{0, 0}, {1, 1}});
  }
  EXPECT_EQ(JointNames(fbx.Source()), "group hips end socket ");
}

TEST(FbxSkeleton, SaysWhatItDoesNotEvaluate) {
  Fbx fbx;
  const int node = fbx.Node("a", 0, P("QuaternionInterpolate", {2}));
  fbx.Connect(node, fbx.Add("Constraint", "", "Aim"), "Constrained Object");
  fbx.Animate(node, kTurn, "X", {{0, 0, kUser}, {1, 90}});
  fbx.Animate(node, "Visibility", "Visibility", {{0, 0, kStep}, {1, 1}});
  fbx.Layer(P("BlendMode", {1}) + P("Weight", {50}));
  const Outcome outcome = fbx.Import();
  for (const char* text :
       {"constraints are not evaluated", "quaternion interpolation",
        "visibility is left out, such as on 'a'", "weight of the layer 'layer' is ignored"}) {
    EXPECT_TRUE(Warned(outcome, text)) << text;
  }
}

}  // namespace
}  // namespace sinew::packer::testing
