#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <random>
#include <string>

#include "sinew/packer/cli/table.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

std::string Written(auto number) { return JsonWriter().Number(number).Finish(); }

TEST(JsonWriter, WritesTheFewestDigitsOfEachType) {
  EXPECT_EQ(Written(0.1f), "0.1\n");
  EXPECT_EQ(Written(0.1), "0.1\n");
  EXPECT_EQ(Written(1234.5677f), "1234.5677\n");
  EXPECT_EQ(Written(0.1 + 0.2), "0.30000000000000004\n");
  EXPECT_EQ(Written(-600.0f), "-600\n");
}

TEST(JsonWriter, WritesNumbersThatReadBackExactly) {
  std::mt19937_64 random;
  for (int i = 0; i < 10'000; ++i) {
    const auto narrow = std::bit_cast<float>(static_cast<uint32_t>(random()));
    const auto wide = std::bit_cast<double>(random());
    if (!std::isfinite(narrow) || !std::isfinite(wide)) continue;
    ASSERT_EQ(std::strtof(Written(narrow).c_str(), nullptr), narrow);
    ASSERT_EQ(std::strtod(Written(wide).c_str(), nullptr), wide);
  }
}

TEST(JsonWriter, WritesNullForWhatIsNotFinite) {
  EXPECT_EQ(Written(std::numeric_limits<float>::infinity()), "null\n");
  EXPECT_EQ(Written(std::numeric_limits<double>::quiet_NaN()), "null\n");
}

TEST(JsonWriter, PutsInCommasAndKeepsTextAsText) {
  JsonWriter json;
  json.BeginObject().Key("a\"\\").BeginArray().String("\n\x1f é").String("\xff").EndArray();
  EXPECT_EQ(json.Key("b").Integer(7).Key("c").BeginObject().EndObject().EndObject().Finish(),
            R"({"a\"\\": ["\u000a\u001f é", "\ufffd"], "b": 7, "c": {}})"
            "\n");
}

TEST(Table, LinesUpCharactersAndHidesControlCodes) {
  Table table("lr");
  table.Add({"é\x1b", "1"});
  table.Add({"long", Grouped(1234567)});
  table.Add({"x"});
  EXPECT_EQ(table.ToString(), "  é?            1\n  long  1,234,567\n  x\n");
}

TEST(Table, ShowsNoMinusZero) {
  EXPECT_EQ(Fixed(-0.00004, 4), "0.0000");
  EXPECT_EQ(Fixed(-0.00006, 4), "-0.0001");
}

}  // namespace
}  // namespace sinew::packer
