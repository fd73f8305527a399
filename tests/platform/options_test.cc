#include "sinew/platform/options.h"

#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

namespace sinew {
namespace {

const char* MustBePositive(const int& value) { return value > 0 ? nullptr : "must be positive"; }

// As a program declares one, in any of its files.
Option<int> actors("actors", "How many to play.",
                   {.default_value = 1, .validator = MustBePositive});

TEST(GlobalOptions, AreParsedWithoutBeingListed) {
  const char* argv[] = {"program", "--actors=12"};
  EXPECT_FALSE(ParseOptions(2, argv).exit_code);
  EXPECT_EQ(actors.value(), 12);
}

class Options : public ::testing::Test {
 protected:
  CommandLine Parse(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "play");
    return set_.Parse(static_cast<int>(arguments.size()), arguments.data(),
                      {.usage = "Usage: play FILE", .version = "play 1.2"});
  }

  std::string ErrorOf(std::vector<const char*> arguments) {
    const CommandLine result = Parse(std::move(arguments));
    EXPECT_EQ(result.exit_code, 2);
    return result.message;
  }

  OptionSet set_;
  Option<bool> loop_{"loop", "Repeats.", {.default_value = true, .set = &set_}};
  Option<int> frames_{
      "frames", "Length.", {.default_value = 60, .validator = MustBePositive, .set = &set_}};
  Option<float> speed_{"speed", "Rate.", {.default_value = 1.5f, .set = &set_}};
  Option<std::string> clip_{"clip", "Name.", {.default_value = "idle", .set = &set_}};
};

TEST_F(Options, TakeValuesOfEveryType) {
  EXPECT_FALSE(Parse({"--loop=false", "--frames=7", "--speed=-2.5e-1", "--clip=a=b é"}).exit_code);
  EXPECT_FALSE(loop_.value());
  EXPECT_EQ(frames_.value(), 7);
  EXPECT_EQ(speed_.value(), -0.25f);
  EXPECT_EQ(clip_.value(), "a=b é");
}

TEST_F(Options, HaveTheirDefaultsUnlessGiven) {
  Parse({"--frames=7"});
  EXPECT_TRUE(frames_.given());
  Parse({"--clip="});
  EXPECT_FALSE(frames_.given());
  EXPECT_EQ(frames_.value(), 60);
  EXPECT_EQ(clip_.value(), "");
}

TEST_F(Options, TurnABoolOnAndOffByNameAndTheLastCounts) {
  Parse({"--loop", "--noloop"});
  EXPECT_FALSE(loop_.value());
  Parse({"--noloop", "--loop"});
  EXPECT_TRUE(loop_.value());
}

TEST_F(Options, MayHaveANameThatStartsWithNo) {
  Option<bool> normals("normals", "", {.set = &set_});
  Parse({"--normals"});
  EXPECT_TRUE(normals.value());
}

TEST_F(Options, LeavePlainArgumentsAndAllAfterTwoDashes) {
  const CommandLine result =
      Parse({"a", "--frames=2", "-", "", "--", "--frames=3", "--help", "--"});
  EXPECT_FALSE(result.exit_code);
  EXPECT_EQ(result.arguments,
            (std::vector<std::string>{"a", "-", "", "--frames=3", "--help", "--"}));
  EXPECT_EQ(frames_.value(), 2);
}

TEST_F(Options, ReportEveryUnknownOneAndKeepNoValue) {
  EXPECT_EQ(ErrorOf({"--frames=5", "--lop=1", "-loop", "--noframes"}),
            "--lop: unknown option; --help lists them\n"
            "-loop: unknown option; --help lists them\n"
            "--noframes: unknown option; --help lists them\n");
  EXPECT_EQ(frames_.value(), 60);
}

TEST_F(Options, RefuseMalformedValues) {
  EXPECT_EQ(ErrorOf({"--frames", "5"}), "--frames: needs a value, as in --frames=INT\n");
  EXPECT_EQ(ErrorOf({"--frames=5x"}), "--frames: '5x' is not a whole number\n");
  EXPECT_EQ(ErrorOf({"--frames="}), "--frames: '' is not a whole number\n");
  EXPECT_EQ(ErrorOf({"--frames=2147483648"}), "--frames: '2147483648' is out of range\n");
  EXPECT_EQ(ErrorOf({"--speed=nan"}), "--speed: 'nan' is not a number\n");
  EXPECT_EQ(ErrorOf({"--speed=1,5"}), "--speed: '1,5' is not a number\n");
  EXPECT_EQ(ErrorOf({"--speed=1.2.3"}), "--speed: '1.2.3' is not a number\n");
  EXPECT_EQ(ErrorOf({"--speed=1e39"}), "--speed: '1e39' is out of range\n");
  EXPECT_EQ(ErrorOf({"--loop=maybe"}), "--loop: 'maybe' is not true or false\n");
  EXPECT_EQ(ErrorOf({"--noloop=true"}), "--noloop: takes no value\n");
}

TEST_F(Options, RunValidatorsOnValuesAndDefaults) {
  EXPECT_EQ(ErrorOf({"--frames=-1"}), "--frames: must be positive\n");
  Option<int> zero("zero", "", {.validator = MustBePositive, .set = &set_});
  EXPECT_EQ(ErrorOf({}), "--zero: must be positive\n");
}

TEST_F(Options, InsistOnARequiredOne) {
  Option<std::string> output("output", "", {.required = true, .set = &set_});
  EXPECT_EQ(ErrorOf({}), "--output: is required\n");
  EXPECT_FALSE(Parse({"--output=x"}).exit_code);
}

TEST_F(Options, AnswerHelpAndVersionWhateverElseIsWrong) {
  Option<std::string> output("output", "Where.", {.required = true, .set = &set_});
  const CommandLine help = Parse({"--unknown", "--help"});
  EXPECT_EQ(help.exit_code, 0);
  EXPECT_EQ(help.message,
            "Usage: play FILE\n\n"
            "  --clip=STRING    Name. (default: \"idle\")\n"
            "  --frames=INT     Length. (default: 60)\n"
            "  --[no]loop       Repeats. (default: true)\n"
            "  --output=STRING  Where. (required)\n"
            "  --speed=FLOAT    Rate. (default: 1.5)\n"
            "  --help           Prints this text.\n"
            "  --version        Prints the version.\n");
  const CommandLine version = Parse({"--version"});
  EXPECT_EQ(version.exit_code, 0);
  EXPECT_EQ(version.message, "play 1.2\n");
}

TEST_F(Options, ReportAClashOfNames) {
  for (const std::string name : {"frames", "noloop", "help"}) {
    Option<int> clash(name, "", {.set = &set_});
    EXPECT_EQ(ErrorOf({}), "--" + name + ": the program declares this option twice\n");
  }
  EXPECT_FALSE(Parse({}).exit_code);
}

}  // namespace
}  // namespace sinew
