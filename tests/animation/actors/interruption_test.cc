#include <cmath>
#include <functional>
#include <numbers>
#include <random>
#include <string>

#include "sinew/tests/animation/actors/roughness.h"
#include "sinew/tests/animation/actors/world.h"

namespace sinew::testing {
namespace {

// At this rate a hand that moves at 10 m/s goes 1 cm in a step, and the clips' poses are decimetres
// apart. Their velocities differ by metres a second.
constexpr Ticks kStep = kSecond / 1000;
constexpr float kNoJump = 0.01f, kNoKick = 0.25f;

class Interrupting : public World {
 protected:
  void SetUp() override {
    std::string states, transitions;
    for (int i = 0; i < 6; ++i) {
      const std::string name = "c" + std::to_string(i);
      const double way = i % 2 == 0 ? 1 : -1;
      Clip(name, 2,
           [&](double t) { return Stance{.z = way * t, .arm = 25.0 * i - 60 + way * 60 * t}; });
      states.append(i == 0 ? "\"" : ", \"")
          .append(name)
          .append("\": \"")
          .append(name)
          .append("/clip\"");
      transitions.append(i == 0 ? "" : ", ")
          .append(R"({"to": ")")
          .append(name)
          .append(R"(", "trigger": ")");
      transitions.append(name).append(R"(", "fade": FADE})");
    }
    const auto machine = [&](const std::string& name, const std::string& fade) {
      std::string own = transitions;
      for (size_t at = 0; (at = own.find("FADE")) != std::string::npos;) own.replace(at, 4, fade);
      return '"' + name + R"(": {"type": "state_machine", "states": {)" + states +
             R"(}, "transitions": [)" + own + "]},";
    };
    Pack(machine("fades", "0.25") + machine("coasts", R"(0.25, "inertialize": true)") +
         machine("cuts", "0") +
         R"("c*/clip": {"root_motion": {"joint": "hips"}},
            "slot": {"type": "slot", "base": "c0/clip", "fade_in": 0.25, "fade_out": 0.25})");
  }

  // `choose` gives the state to go to at each step, or -1.
  Roughness Play(const std::string& controller, const std::function<int(int)>& choose,
                 int steps = 700) {
    Actor actor = Make(controller);
    Roughness roughness(kStep);
    for (int i = 0; i < steps; ++i) {
      if (const int state = i < 3 ? -1 : choose(i); state >= 0) {
        const std::string name = "c" + std::to_string(state);
        EXPECT_OK(controller == "slot" ? actor.Play(Id("slot"), Id(name + "/clip"))
                                       : actor.Trigger(Id(name)));
      }
      Step(actor, kStep);
      roughness.Note(actor);
    }
    return roughness;
  }
};

TEST_F(Interrupting, WithNoFadeIsAJumpThatTheseTestsCanSee) {
  const Roughness cut = Play("cuts", [](int i) { return i == 50 ? 3 : -1; });
  EXPECT_GT(cut.position, 20 * kNoJump);
  EXPECT_GT(cut.velocity_change, 20 * kNoKick);
  // A fade that takes over from another keeps the position only.
  const Roughness fade = Play("fades", [](int i) { return i == 50 ? 5 : i == 175 ? 2 : -1; });
  EXPECT_GT(fade.velocity_change, 4 * kNoKick);
}

TEST_F(Interrupting, OnAnyFrameMakesNoJump) {
  for (const std::string controller : {"fades", "coasts", "slot"}) {
    for (int frame = 51; frame < 310; frame += 3) {
      for (const int next : {0, 3, 5}) {  // Back, onward and the same again.
        const Roughness roughness = Play(
            controller, [&](int i) { return i == 50      ? 5
                                            : i == frame ? next
                                                         : -1; }, frame + 260);
        ASSERT_LT(roughness.position, kNoJump) << controller << " " << frame << " " << next;
        if (controller == "coasts") {
          ASSERT_LT(roughness.velocity_change, kNoKick) << frame << " " << next;
        }
      }
    }
  }
}

TEST_F(Interrupting, OnEveryFrameMakesNoJump) {
  for (const std::string controller : {"fades", "coasts", "slot"}) {
    for (const unsigned gap : {1U, 2U, 7U, 40U}) {
      std::mt19937 random(gap);
      const Roughness roughness = Play(
          controller,
          [&](int i) {
            return i < 1500 && random() % gap == 0 ? static_cast<int>(random() % 6) : -1;
          },
          1800);
      EXPECT_LT(roughness.position, kNoJump) << controller << " " << gap;
      if (controller == "coasts") {
        EXPECT_LT(roughness.velocity_change, kNoKick) << gap;
      }
    }
  }
}

TEST_F(Interrupting, EndsInTheNewStateAlone) {
  for (const std::string controller : {"fades", "coasts"}) {
    Actor actor = Make(controller);
    for (int i = 0; i < 100; ++i) {
      ASSERT_OK(actor.Trigger(Id("c" + std::to_string((i + 1) % 6))));
      Step(actor);
    }
    Step(actor, kFrame, 29);
    EXPECT_NEAR(AngleOf(actor, kArm), 25 * 4 - 60 + 60 * 0.5, 0.05);
    EXPECT_NEAR(actor.root_motion().translation.z, 1 / 60.0, 1e-4);
  }
}

}  // namespace
}  // namespace sinew::testing
