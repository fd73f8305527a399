#include "sinew/animation/transformations/springs.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <functional>
#include <sstream>
#include <string>
#include <vector>

#include "sinew/packer/link/asset_writer.h"
#include "sinew/tests/animation/actors/world.h"
#include "sinew/tests/support/contains.h"
#include "sinew/tests/support/worst.h"

namespace sinew::testing {
namespace {

constexpr double kDegree = kPi / 180;
constexpr int kRates[] = {30, 60, 144};

// The beast's root is joint 0. From 1 m above it, joints t0 to t8 hang 10 cm apart.
constexpr int kFirst = 1, kLast = 9;
const std::string kTail = R"({"joints": ["t0", "t1", "t2", "t3", "t4", "t5", "t6", "t7", "t8"]})";
const std::string kRod = R"({"joints": ["t0", "t8"]})";
const std::string kEarth = R"("gravity": [0, -9.81, 0])";

// Sets off along Z, weaving and turning.
Location Route(double time) {
  return {0.3 * (1 - std::cos(4 * time)), 0, 1.5 * time - 0.5 * std::sin(3 * time),
          FromAxisAngle({0, 1, 0}, static_cast<float>(1 - std::cos(2 * time)))};
}

Location Within(const Location& outer, const Location& inner) {
  Location result = Moved(outer, {Translation(ToMatrix(inner))});
  result.rotation = Normalize(outer.rotation * inner.rotation);
  return result;
}

float Difference(Actor& a, Actor& b) {
  float most = 0;
  for (int joint = kFirst; joint <= kLast; ++joint) {
    most = Worst(most, Distance(PlaceOf(a, joint), PlaceOf(b, joint)));
  }
  return most;
}

// Of the line from the first joint to the last, from straight down.
double Swing(Actor& actor) {
  const Float3 line = PlaceOf(actor, kLast) - PlaceOf(actor, kFirst);
  return std::atan2(std::hypot(line.x, line.z), -line.y);
}

class Springs : public World {
 protected:
  // Its clip rocks the root about Z, by 20 degrees either way.
  Springs() {
    std::ostringstream text;
    text << "HIERARCHY\nROOT root { OFFSET 0 0 0 CHANNELS 3 Zrotation Xrotation Yrotation\n";
    for (int i = 0; i <= 8; ++i) {
      text << "JOINT t" << i << " { OFFSET 0 " << (i == 0 ? 1 : -0.1)
           << " 0 CHANNELS 1 Zrotation\n";
    }
    text << "End Site { OFFSET 0 -0.1 0 } } } } } } } } } } }\n";
    text << "MOTION\nFrames: 201\nFrame Time: 0.005\n";
    for (int frame = 0; frame <= 200; ++frame) {
      text << 20 * std::sin(2 * kPi * frame / 200) << " 0 0  0 0 0 0 0 0 0 0 0\n";
    }
    Write("project/beast.bvh", text.str());
  }

  static std::string Asset(const std::string& name, const std::string& chain,
                           const std::string& settings) {
    return "\"" + name + R"(": {"type": "springs", "skeleton": "beast/skeleton", "chains": [)" +
           chain + "]" + (settings.empty() ? "" : ", ") + settings + "}";
  }
  void Define(const std::string& chain, const std::string& settings = "") {
    Pack(R"("beast/clip": {"loop": true}, )" + Asset("tail", chain, settings));
  }
  Actor Beast(const std::string& controller = "", const Location& location = {}) {
    const AssetId ids[] = {Id("tail")};
    const NameHash parameters[] = {Id("wind")};
    Actor actor =
        Make(controller,
             {.body = Id("beast/skeleton"), .parameters = parameters, .transformations = ids});
    EXPECT_OK(actor.Teleport(location));
    Step(actor, 0);
    return actor;
  }
  void GoTo(Actor& actor, const Location& location, Ticks step = kFrame) {
    EXPECT_OK(actor.SetLocation(location));
    Step(actor, step);
  }

  std::string FaultOf(const std::string& chain, const std::string& settings = "") {
    return ErrorOf(Asset("tail", chain, settings));
  }

  // Of its snapshot, in a few steps. Clocks are among them.
  int WordsThatChange(Actor& actor, Ticks step) {
    std::vector<uint64_t> before(actor.snapshot_size() / 8), after = before;
    EXPECT_OK(actor.Save({reinterpret_cast<uint8_t*>(before.data()), before.size() * 8}));
    Step(actor, step, 7);
    EXPECT_OK(actor.Save({reinterpret_cast<uint8_t*>(after.data()), after.size() * 8}));
    int count = 0;
    for (size_t i = 0; i < before.size(); ++i) count += before[i] != after[i] ? 1 : 0;
    return count;
  }

  // From when the end crosses the middle, after a nudge.
  double Period(int rate) {
    Actor actor = Beast();
    for (int i = 1; i <= rate / 2; ++i) GoTo(actor, {0.03 * i / rate, 0, 0}, kSecond / rate);
    std::vector<double> crossings;
    double last = 0;
    for (int i = 0; i < 8 * rate; ++i) {
      Step(actor, kSecond / rate);
      const double x = PlaceOf(actor, kLast).x;
      if (last < 0 && x >= 0) crossings.push_back((i - x / (x - last)) / rate);
      last = x;
    }
    if (crossings.size() < 3) return 0;
    return (crossings.back() - crossings.front()) / static_cast<double>(crossings.size() - 1);
  }
};

TEST_F(Springs, ASmallSwingHasThePeriodOfTheClosedForm) {
  const std::string undamped = R"("damping": 0, "drag": 0, )";
  const double pendulum = 9.81 / 0.8, spring = 4 * kPi * kPi;
  const struct {
    std::string chain, settings;
    double square_rate, tolerance;
  } cases[] = {{kRod, R"("stiffness": 0, )" + kEarth, pendulum, 0.002},
               {kRod, R"("stiffness": 1)", spring, 0.002},
               {kRod, R"("stiffness": 1, )" + kEarth, spring + pendulum, 0.002},
               // The nudge also starts its higher modes, which blur the crossings.
               {kTail, R"("stiffness": 1)", spring, 0.02}};
  for (const auto& [chain, settings, square_rate, tolerance] : cases) {
    Define(chain, undamped + settings);
    const double expected = 2 * kPi / std::sqrt(square_rate);
    for (const int rate : kRates) {
      EXPECT_NEAR(Period(rate) / expected, 1, tolerance) << chain << settings << " at " << rate;
    }
  }
}

TEST_F(Springs, OvershootsAsADampedOscillatorDoes) {
  for (const double damping : {0.2, 0.5, 1.0}) {
    Define(kRod, R"("stiffness": 1, "drag": 0, "gravity": "wind", "damping": )" +
                     std::to_string(damping));
    Actor actor = Beast();
    ASSERT_OK(actor.SetParameter(Id("wind"), Float3{2, 0, 0}));
    double most = 0;
    for (int i = 0; i < 600; ++i) Step(actor), most = Worst(most, Swing(actor));
    const double overshoot = std::exp(-kPi * damping / std::sqrt(1 - damping * damping + 1e-12));
    EXPECT_NEAR(most / Swing(actor) - 1, overshoot, 0.03) << damping;
  }
}

TEST_F(Springs, LeansInTheWorldsWindUntilGravityBalancesIt) {
  Define(kTail, R"("stiffness": 0, "damping": 1, "drag": 2, "wind": "wind", )" + kEarth);
  Actor actor = Beast("", {.rotation = FromAxisAngle({0, 1, 0}, kPi / 2)});
  ASSERT_OK(actor.SetParameter(Id("wind"), Float3{3, 0, 0}));
  Step(actor, kFrame, 900);
  EXPECT_NEAR(Swing(actor), std::atan(2 * 3 / 9.81), 0.002);
  EXPECT_GT(PlaceOf(actor, kLast).z, 0.4);  // The actor faces the world's X.

  // Walking through still air is the same.
  Actor walker = Beast();
  for (int i = 0; i < 900; ++i) GoTo(walker, {0, 0, -3.0 * i / 60});
  EXPECT_LT(Difference(actor, walker), 0.003);
}

TEST_F(Springs, MoveAlikeAt30And60And144Hertz) {
  const std::string ball = R"(, "colliders": [{"point": [0, 0.3, -0.3], "radius": 0.2}])";
  for (const std::string& more : {std::string(), ball, std::string(R"(, "max_angle": 15)")}) {
    Define(kTail, std::string(R"("stiffness": 1, )").append(kEarth).append(more));
    Actor actors[] = {Beast("beast/clip"), Beast("beast/clip"), Beast("beast/clip")};
    float most = 0;
    double widest = 0;
    for (int sixth = 0; sixth < 30; ++sixth) {
      for (int a = 0; a < 3; ++a) {
        const int steps = kRates[a] / 6;
        for (int i = 1; i <= steps; ++i) {
          GoTo(actors[a], Route((sixth + static_cast<double>(i) / steps) / 6), kSecond / kRates[a]);
        }
      }
      most = Worst(most, Difference(actors[0], actors[2]), Difference(actors[1], actors[2]));
      widest = Worst(widest, Swing(actors[2]));
    }
    std::printf("rates differ by %.2f mm in a swing of %.0f degrees\n", most * 1e3,
                widest / kDegree);
    EXPECT_GT(widest, 25 * kDegree) << more;
    EXPECT_LT(most, 0.008) << more;  // A hundredth of the chain.
  }
}

TEST_F(Springs, ComeExactlyToRest) {
  const std::string slanted = R"("gravity": [4, -9, 1])";
  for (const std::string& settings :
       {std::string(), kEarth, R"("stiffness": 0, )" + slanted, R"("stiffness": 20, )" + slanted,
        R"("stiffness": 0.5, "max_angle": 10, )" + slanted,
        slanted +
            R"(, "stiffness": 0.5, "colliders": [{"point": [0, 0.45, 0], "normal": [0, 1, 0]}])",
        slanted +
            R"(, "colliders": [{"point": [0.1, 0.4, -1], "end": [0.1, 0.4, 1], "radius": 0.2}])"}) {
    Define(kTail, settings);
    Actor bare = Make("", {.body = Id("beast/skeleton")});
    Step(bare);
    const int clocks = WordsThatChange(bare, kFrame) + 1;  // And the time of the last correction.
    for (const int rate : kRates) {
      Actor actor = Beast();
      for (int i = 1; i <= rate; ++i)
        GoTo(actor, Route(static_cast<double>(i) / rate), kSecond / rate);
      EXPECT_GT(WordsThatChange(actor, kSecond / rate), clocks);
      Step(actor, kSecond / rate, 15 * rate);
      EXPECT_EQ(WordsThatChange(actor, kSecond / rate), clocks) << settings << " at " << rate;
      EXPECT_EQ(WordsThatChange(actor, kSecond / 47), clocks) << settings << " at " << rate;
      if (settings.empty()) {
        EXPECT_LT(Difference(actor, bare), 0.0005);
      }
    }
  }
}

TEST_F(Springs, FeelNoTeleportOriginShiftPlatformOrDistance) {
  Define(kTail, R"("stiffness": 1, )" + kEarth);
  const Quaternion about = FromAxisAngle({0, 1, 0}, 2);
  const struct {
    const char* name;
    Status (Actor::*move)(const Location&);
    std::function<Location(int)> ground;  // What the actor walks on, in each frame.
  } cases[] = {
      {"teleport", &Actor::Teleport,
       [&](int i) { return i < 70 ? Location() : Location{500, 20, -300, about}; }},
      {"origin shift", &Actor::Carry,
       [](int i) { return Location{-1024 * std::floor(i / 50.0), 0, 0}; }},
      {"platform", &Actor::Carry,
       [](int i) {
         return Location{0.5 * i, std::sin(i / 5.0), 0, FromAxisAngle({0, 1, 0}, i / 30.0f)};
       }},
      {"10 km out", &Actor::Carry, [&](int) { return Location{10'000, 100, -10'000, about}; }}};
  for (const auto& [name, move, ground] : cases) {
    Actor plain = Beast("beast/clip"), actor = Beast("beast/clip", ground(0));
    float most = 0;
    for (int i = 1; i <= 180; ++i) {
      if (ground(i).x != ground(i - 1).x) {
        ASSERT_OK((actor.*move)(Within(ground(i), plain.location())));
      }
      GoTo(plain, Route(i / 60.0));
      GoTo(actor, Within(ground(i), plain.location()));
      most = Worst(most, Difference(plain, actor));
    }
    std::printf("%s: %.4f mm\n", name, most * 1e3);
    EXPECT_LT(most, 1e-4) << name;
  }
}

TEST_F(Springs, GoOnAsBeforeAfterAMinuteOrDaysInOneStep) {
  Define(kTail, kEarth);
  for (const int seconds : {60, 17 * 86'400}) {
    Actor steady = Beast(), actor = Beast();
    for (int i = 1; i <= 300; ++i) GoTo(steady, {0, 0, i / 20.0}), GoTo(actor, {0, 0, i / 20.0});
    ASSERT_GT(Swing(steady), 2 * kDegree);
    GoTo(actor, {0, 0, 15 + 3.0 * seconds}, seconds * kSecond);
    EXPECT_LT(Difference(steady, actor), 0.001);
    for (int i = 1; i <= 30; ++i) {
      GoTo(actor, {0, 0, 15 + 3.0 * seconds + i / 20.0});
      EXPECT_LT(Difference(steady, actor), 0.001);
    }
  }
}

TEST_F(Springs, RecoverFromAJumpThatWasNotDeclared) {
  Define(kTail, kEarth);
  Actor actor = Beast();
  for (const Ticks step : {kFrame, Ticks{1}, Ticks{0}}) {
    GoTo(actor, {actor.location().x + 10'000, 0, 0}, step);
    for (int i = 0; i < 300; ++i) {
      Step(actor);
      for (int joint = kFirst; joint < kLast; ++joint) {
        ASSERT_NEAR(Distance(PlaceOf(actor, joint), PlaceOf(actor, joint + 1)), 0.1, 1e-5);
      }
    }
    EXPECT_LT(Swing(actor), 0.001);
  }
}

TEST_F(Springs, InertiaScalesTheActorsMotionAndWeightScalesTheSwing) {
  const auto swing = [&](const std::string& settings) {
    Define(kRod, settings);
    Actor actor = Beast();
    for (int i = 1; i <= 6; ++i) GoTo(actor, {i / 60.0, 0, 0});
    return Swing(actor);
  };
  const double full = swing("");
  EXPECT_GT(full, 2 * kDegree);
  EXPECT_NEAR(swing(R"("inertia": 0.5)"), full / 2, full / 100);
  EXPECT_NEAR(swing(R"("weight": 0.25)"), full / 4, full / 100);
  EXPECT_EQ(swing(R"("inertia": 0)"), 0);
  EXPECT_EQ(swing(R"("weight": 0)"), 0);
}

TEST_F(Springs, NoBonePassesTheLimit) {
  Define(kTail, R"("stiffness": 0.3, "max_angle": 12)");
  Actor actor = Beast();
  double widest = 0;
  for (int i = 1; i <= 240; ++i) {
    GoTo(actor, Route(i / 30.0));
    for (int joint = kFirst; joint < kLast; ++joint) {
      const Float3 bone = PlaceOf(actor, joint + 1) - PlaceOf(actor, joint);
      widest = Worst(widest, std::atan2(std::hypot(bone.x, bone.z), -bone.y));
    }
  }
  EXPECT_NEAR(widest / kDegree, 12, 0.01);
}

TEST_F(Springs, JointsTouchCollidersAndStayOutOfThem) {
  // Each gives the distance of a point in the root's space, which rocks.
  const std::pair<std::string, std::function<double(Float3)>> cases[] = {
      {R"("point": [0.02, 0.4, -0.3], "radius": 0.2)",
       [](Float3 p) { return Distance(p, {0.02f, 0.4f, -0.3f}) - 0.2; }},
      {R"("point": [-2, 0.5, -0.2], "end": [2, 0.5, -0.2], "radius": 0.15)",
       [](Float3 p) { return std::hypot(p.y - 0.5, p.z + 0.2) - 0.15; }},
      {R"("point": [0.1, 0, 0], "normal": [-3, 0, 0])", [](Float3 p) { return 0.1 - p.x; }}};
  for (const auto& [shape, distance] : cases) {
    Define(kTail,
           std::string(kEarth)
               .append(R"(, "stiffness": 0.5, "radius": 0.03, "colliders": [{"joint": "root", )")
               .append(shape)
               .append("}]"));
    for (const int rate : kRates) {
      Actor actor = Beast("beast/clip");
      double nearest = 1;
      for (int i = 1; i <= 4 * rate; ++i) {
        GoTo(actor, Route(static_cast<double>(i) / rate), kSecond / rate);
        Matrix to_root;
        ASSERT_TRUE(Invert(actor.model()[0], &to_root));
        for (int joint = kFirst + 1; joint <= kLast; ++joint) {
          nearest = std::min(nearest, distance(TransformPoint(to_root, PlaceOf(actor, joint))));
        }
      }
      std::printf("deepest overlap at %d Hz: %.2f mm\n", rate, (0.03 - nearest) * 1e3);
      EXPECT_NEAR(nearest, 0.03, 0.003) << shape << " at " << rate;
    }
  }
}

TEST_F(Springs, AScaledOrMirroredSkeletonMovesAsItsImage) {
  Define(kTail, R"("stiffness": 1, "radius": 0.02, "colliders": [
      {"joint": "root", "point": [0.1, 0.3, -0.3], "radius": 0.2},
      {"joint": "root", "point": [0.08, 0, 0], "normal": [-1, 0, 0.1]}])");
  for (const Float3 scale : {Float3{3, 3, 3}, Float3{-1, 1, 1}, Float3{2, 2, -2}}) {
    Actor plain = Beast(), image = Beast();
    ASSERT_OK(image.SetJointScale(0, scale));
    Step(image, kSecond, 20);
    double widest = 0;
    for (int i = 1; i <= 120; ++i) {
      const Location at = Route(i / 60.0);
      GoTo(plain, {at.x, 0, at.z});
      GoTo(image, {at.x * scale.x, 0, at.z * scale.z});
      ASSERT_LT(Distance(PlaceOf(plain, kLast), PlaceOf(image, kLast) / scale), 0.002) << i;
      widest = Worst(widest, Swing(plain));
    }
    EXPECT_GT(widest, 10 * kDegree);
  }
}

TEST_F(Springs, ASnapshotReplaysToTheSameBits) {
  Define(
      R"({"joints": ["t0", "t2", "t3"]}, {"joints": ["t5"], "tip": [0, -0.3, 0], "stiffness": 1})",
      kEarth + R"(, "colliders": [{"point": [0, 0.3, -0.3], "radius": 0.2}])");
  Actor actor = Beast("beast/clip"), copy = Beast("beast/clip");
  for (int i = 1; i <= 40; ++i) GoTo(actor, Route(i / 60.0));
  std::vector<uint8_t> snapshot(actor.snapshot_size());
  ASSERT_OK(actor.Save(snapshot));
  ASSERT_OK(copy.Restore(snapshot));
  for (int i = 41; i <= 80; ++i) {
    GoTo(actor, Route(i / 60.0));
    GoTo(copy, Route(i / 60.0));
    ASSERT_EQ(std::memcmp(actor.model().data(), copy.model().data(), copy.model().size_bytes()), 0);
  }
}

TEST_F(Springs, TheLoaderRefusesCountsIndicesAndNumbersOutOfRange) {
  using Asset = internal::Springs;
  const auto loads = [](const std::function<void(Asset::Chain&, Asset::Collider&)>& damage) {
    Asset::Chain chain = {.joint_count = 2};
    Asset::Collider collider = {.joint = 1, .normal = {0, 1, 0}};
    damage(chain, collider);
    packer::AssetWriter writer(kNativeByteOrder);
    writer << uint32_t{2} << uint32_t{0};
    writer.Array(std::vector<NameHash>{1, 2});
    writer.Array(std::vector<NameHash>());
    writer.Array(std::vector{internal::Value{1}});
    writer << uint32_t{1} << uint32_t{1};
    writer.Array(std::vector{chain});
    writer.Array(std::vector{collider});
    std::vector<uint8_t> bytes = writer.Finish();
    const size_t size = bytes.size();
    bytes.resize(size + 64);
    AssetReader reader({bytes.data(), size});
    return Asset().Load(reader).ok();
  };
  EXPECT_TRUE(loads([](auto&, auto&) {}));
  EXPECT_FALSE(loads([](auto& chain, auto&) { chain.joint_count = 1; }));
  EXPECT_FALSE(loads([](auto& chain, auto&) { chain.joint_count = 3; }));
  EXPECT_FALSE(loads([](auto& chain, auto&) { chain.tip[1] = NAN; }));
  EXPECT_FALSE(loads([](auto& chain, auto&) { chain.drag.parameter = 0; }));
  EXPECT_FALSE(loads([](auto& chain, auto&) { chain.wind.constant[2] = 1e30; }));
  EXPECT_FALSE(loads([](auto&, auto& collider) { collider.shape = 3; }));
  EXPECT_FALSE(loads([](auto&, auto& collider) { collider.joint = 2; }));
  EXPECT_FALSE(loads([](auto&, auto& collider) { collider.radius = -1; }));
}

TEST_F(Springs, ThePackerSaysWhatIsWrong) {
  EXPECT_TRUE(Contains(FaultOf(""), "'chains' is empty"));
  EXPECT_TRUE(Contains(FaultOf(R"({"joints": []})"), "a chain needs 1 to 32 joints"));
  EXPECT_TRUE(Contains(FaultOf(R"({"joints": ["t0"]})"), "needs a 'tip'"));
  EXPECT_TRUE(Contains(FaultOf(R"({"joints": ["t3", "t1"]})"), "'t1' is not below 't3'"));
  EXPECT_TRUE(Contains(FaultOf(R"({"joints": ["t0", "fin"]})"), "has no joint 'fin'"));
  EXPECT_TRUE(Contains(FaultOf(kRod, R"("stiffness": 21)"), "stiffness"));
  EXPECT_TRUE(Contains(FaultOf(kRod, R"("colliders": [{"joint": "root"}])"), "needs a 'radius'"));
  EXPECT_TRUE(Contains(FaultOf(kRod, R"("colliders": [{"normal": [0, 0, 0]}])"), "no length"));
  EXPECT_TRUE(Contains(FaultOf(kRod, R"("colliders": [{"normal": [0, 1, 0], "end": [1, 0, 0]}])"),
                       "both an 'end' and a 'normal'"));
}

TEST_F(Springs, TheKnightsCapeTrailsAsHeRunsAndFallsBack) {
  if (!Borrow("kaykit/Knight.glb", "Knight.glb")) GTEST_SKIP() << "no Knight.glb";
  Pack(R"("caped": {"type": "channels", "extends": "Knight/channels",
                    "channels": {"Knight_Cape": "rotation"}},
          "Knight": {"import": {"channels": "caped"}},
          "Knight/Running_A": {"loop": true},
          "cape": {"type": "springs", "stiffness": 1, "max_angle": 70,
                   "chains": [{"joints": ["Knight_Cape"], "tip": [0, -1.1, -0.35]}]})");
  const AssetId ids[] = {Id("cape")};
  const BlueprintOptions body = {.body = Id("Knight/character")};
  const int cape = Bind("", body).skeleton()->FindJoint(Id("Knight_Cape"));
  Actor stiff = Make("Knight/Running_A", body);
  Actor caped = Make("Knight/Running_A", {.body = body.body, .transformations = ids});
  // On average the spring balances the part of the drag that lies across the cape.
  const Float3 tip = {0, -1.1f, -0.35f};
  for (const double speed : {4.0, 0.0}) {
    double trail = 0, expected = 0;
    for (int i = 0; i < 480; ++i) {
      Step(stiff);
      GoTo(caped, {0, 0, caped.location().z + speed / 60});
      if (i < 240) continue;
      const Float3 animated = TransformVector(stiff.model()[cape], tip);
      const Float3 swung = TransformVector(caped.model()[cape], tip);
      const double across = 1 - std::pow(Normalize(swung).z, 2);
      trail += (animated.z - swung.z) / 240;
      expected += 2 * speed * across / (4 * kPi * kPi) / 240;
    }
    EXPECT_NEAR(trail, expected, 0.02) << speed;
    EXPECT_EQ(trail > 0.05, speed > 0);
  }
}

}  // namespace
}  // namespace sinew::testing
