#include <gtest/gtest.h>

#include <string>

#include "sinew/tests/packer/controllers/knight_project.h"

namespace sinew::testing {
namespace {

using StateMachines = KnightProject;

// Its transitions start on line 2. `b` names what the second state plays.
std::string Machine(const std::string& transitions, const std::string& b = "clips/attack") {
  return R"("m": {"type": "state_machine", "states": {"calm": "clips/idle", "busy": ")" + b +
         "\"},\n" + R"("transitions": [)" + transitions +
         R"(]}, "open": {"type": "slot", "base": "clips/idle"},
    "legs": {"type": "locomotion", "idle": "clips/idle", "moves": ["clips/run"]},
    "nested": {"type": "playback", "controller": "clips/attack"})";
}

std::string When(const std::string& conditions) {
  return Machine(R"({"to": "busy", "when": [)" + conditions + "]}");
}

std::string LeavingBusy(const std::string& keys, const std::string& busy) {
  return Machine(R"({"to": "busy", "trigger": "go"}, {"from": "busy", "to": "calm", )" + keys + "}",
                 busy);
}

TEST_F(StateMachines, AnUnknownStateGetsItsLineAndTheNearest) {
  const std::string message =
      "p/sinew.json:2: error: 'm': there is no state 'bussy'\n  Did you mean 'busy'?";
  EXPECT_TRUE(Refuses(Machine(R"({"to": "bussy"})"), message));
  EXPECT_TRUE(Refuses(Machine(R"({"from": ["calm", "bussy"], "to": "calm"})"), message));
  EXPECT_TRUE(Refuses(
      R"("m": {"type": "state_machine", "states": {"a": "clips/run"}, "start": "elsewhere"})",
      "The states are 'a'."));
}

TEST_F(StateMachines, RefuseKeysThatMeanNothing) {
  EXPECT_TRUE(Refuses(R"("m": {"type": "state_machine", "states": {}})", "'states' is empty"));
  EXPECT_TRUE(Refuses(R"("m": {"type": "state_machine", "states": {"*": "clips/run"}})",
                      "'*' is not a state's name"));
  EXPECT_TRUE(Refuses(Machine(R"({"to": "busy", "buffer": 1})"),
                      "'buffer' has no effect without a 'trigger'"));
  for (const std::string from : {"1", "[]", "[1]", "null", R"({"a": "calm"})"}) {
    EXPECT_TRUE(Refuses(Machine(R"({"to": "busy", "from": )" + from + "}"),
                        "'from' must be a state's name"))
        << from;
  }
}

TEST_F(StateMachines, RefuseWhatIsNoCondition) {
  for (const std::string text : {"", "a = 1", "a >", "> 1", "1 < a", "a > b", "a > 1 && b",
                                 "!a > 1", "|a > 1", "a b", "a > nan"}) {
    EXPECT_TRUE(Refuses(When('"' + text + '"'), "'" + text + "' is not a condition"));
  }
  EXPECT_TRUE(Refuses(When(R"("a < 2e9")"), "is too large"));
}

TEST_F(StateMachines, RefuseConditionsThatContradictEachOtherAndNoOthers) {
  for (const char* never : {R"("a > 1", "b", "a < 0.5")", R"("a", "!a")", R"("|v| < 0")",
                            R"("|v| <= -1")", R"("a >= 1", "a <= 1", "a != 1")",
                            R"("a == 1", "a == 2")", R"("a > 1", "a <= 1.00000001")"}) {
    EXPECT_TRUE(Refuses(When(never),
                        "from any state to 'busy' can never fire: its conditions can't all hold"))
        << never;
  }
  for (const char* sometimes : {R"("a>=1", " a <= 1 ")", R"("a > 1", "b < 0.5")", R"("| v | > -1")",
                                R"("|v| > -2", "|v| != -1", "|v| > 3")", R"("|v| > 1", "v < 0")",
                                R"("a > 0", "a < 1", "a != 0.5")", R"("!|v|")"}) {
    EXPECT_EQ(Pack(When(sometimes)), "") << sometimes;
  }
}

TEST_F(StateMachines, AWindowMustBeOfThatStateUnlessItHasASlot) {
  EXPECT_EQ(Pack(LeavingBusy(R"("window": "combo")", "nested")), "");
  EXPECT_EQ(Pack(LeavingBusy(R"("window": "anything")", "open")), "");
  EXPECT_TRUE(Refuses(LeavingBusy(R"("window": "kombo")", "nested"),
                      "no clip there has the window 'kombo'\n  Did you mean 'combo'?"));
  EXPECT_TRUE(
      Refuses(LeavingBusy(R"("window": "hit")", "nested"), "That event needs a 'duration'."));
  EXPECT_TRUE(Refuses(Machine(R"({"from": "calm", "to": "busy", "window": "combo"})"),
                      "There are no windows."));
  EXPECT_TRUE(Refuses(Machine(R"({"to": "busy", "window": "combo"})"), "There are no windows."));
}

TEST_F(StateMachines, AnExitTimeNeedsAStateWithAnEnd) {
  EXPECT_TRUE(Refuses(LeavingBusy(R"("exit_time": 1)", "legs"),
                      "from 'busy' to 'calm' can never fire: what plays there has no end"));
  EXPECT_EQ(Pack(LeavingBusy(R"("after": 1)", "legs")), "");
  EXPECT_EQ(Pack(LeavingBusy(R"("exit_time": 1)", "open")), "");
}

TEST_F(StateMachines, OneFromAnyStateNeedsAnotherState) {
  EXPECT_TRUE(Refuses(
      R"("m": {"type": "state_machine", "states": {"a": "clips/run"}, "transitions": [{"to": "a"}]})",
      "can never fire: there is no other state"));
}

TEST_F(StateMachines, WarnOfAStateThatNothingReaches) {
  EXPECT_TRUE(Contains(Pack(Machine(R"({"from": "busy", "to": "busy", "exit_time": 1})")),
                       "'m': nothing reaches the state 'busy'"));
  EXPECT_EQ(Pack(Machine(R"({"from": "*", "to": "busy"})")), "");
}

TEST_F(StateMachines, WarnOfATransitionThatAnEarlierOneHides) {
  const std::string wide = R"({"from": "calm", "to": "busy", "when": ["speed > 1"]})";
  const std::string narrow =
      R"({"from": "calm", "to": "calm", "when": ["speed > 3"], "trigger": "go"})";
  EXPECT_TRUE(Contains(Pack(Machine(wide + ", " + narrow)),
                       "from 'calm' to 'calm' is hidden by the transition from 'calm' to 'busy'"));
  EXPECT_EQ(Pack(Machine(narrow + ", " + wide)), "");
  EXPECT_EQ(Pack(Machine(R"({"to": "busy", "when": ["a"]}, {"to": "calm", "when": ["a"]})")), "");
}

}  // namespace
}  // namespace sinew::testing
