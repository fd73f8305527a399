#include "sinew/base/containers/string.h"

#include <gtest/gtest.h>

#include <random>
#include <string>

#include "sinew/tests/base/memory/fail_each_call.h"

namespace sinew {
namespace {

// Few letters, so that searches hit. One is a zero and one is negative as a signed char.
std::string RandomText(std::mt19937& random, size_t max_size) {
  std::string text(random() % (max_size + 1), ' ');
  for (char& c : text) c = "ab\xe9"[random() % 4];
  return text;
}

int Sign(int value) { return (value > 0) - (value < 0); }

void CompareWithStdString(TrackingAllocator& allocator, uint32_t seed) {
  std::mt19937 random(seed);
  String string(allocator);
  std::string model;
  for (int step = 0; step < 40; ++step) {
    const size_t position = random() % (model.size() + 1);
    const size_t count = random() % (model.size() + 3);
    const bool own_part = random() % 2;
    const std::string model_text = own_part ? model.substr(position, count) : RandomText(random, 9);
    const String::Text text(own_part ? string.data() + position : model_text.data(),
                            model_text.size());

    const uint64_t failures = allocator.failures();
    const auto succeeds = [&](Status status) {
      const bool failed = allocator.failures() > failures;
      EXPECT_EQ(status.code(), failed ? StatusCode::kOutOfMemory : StatusCode::kOk);
      return !failed;
    };

    switch (random() % 9) {
      case 0:
        if (succeeds(string.assign(text))) model = model_text;
        break;
      case 1:
      case 2:
        if (succeeds(string.append(text))) model += model_text;
        break;
      case 3:
      case 4: {
        const size_t at = random() % (model.size() + 1);
        if (succeeds(string.insert(at, text))) model.insert(at, model_text);
        break;
      }
      case 5:
        if (succeeds(string.push_back('z'))) model.push_back('z');
        break;
      case 6:
        if (succeeds(string.resize(2 * count, '-'))) model.resize(2 * count, '-');
        break;
      case 7:
        ASSERT_TRUE(!succeeds(string.reserve(2 * count)) || string.capacity() >= 2 * count);
        break;
      default:
        string.erase(position, count);
        model.erase(position, count);
        if (model.empty()) break;
        string.pop_back();
        model.pop_back();
    }
    ASSERT_EQ(std::string(string.begin(), string.end()), model) << "step " << step;
    ASSERT_EQ(string.c_str()[model.size()], '\0');
  }
}

TEST(String, MatchesStdStringWhicheverAllocationFails) {
  for (uint32_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    EXPECT_GT(testing::FailEachCall([&](auto& a) { CompareWithStdString(a, seed); }), 0);
  }
}

TEST(String, SearchesAndComparesAsStdStringDoes) {
  std::mt19937 random(1);
  String string(DefaultAllocator());
  for (int i = 0; i < 5000; ++i) {
    const std::string model = RandomText(random, 6);
    const std::string text = RandomText(random, 3);
    const size_t from = random() % 8;
    ASSERT_TRUE(string.assign(model).ok());
    ASSERT_EQ(string.find(text, from), model.find(text, from));
    ASSERT_EQ(string.starts_with(text), model.starts_with(text));
    ASSERT_EQ(string.ends_with(text), model.ends_with(text));
    ASSERT_EQ(Sign(string.compare(text)), Sign(model.compare(text)));
    ASSERT_EQ(string == text, model == text);
    ASSERT_EQ(string < text, model < text);
  }
}

TEST(String, IsAnEmptyCStringWithoutAllocating) {
  TrackingAllocator allocator(DefaultAllocator());
  String string(allocator);
  EXPECT_TRUE(string.assign("").ok());
  EXPECT_TRUE(string.append(Span<const char>()).ok());
  string.clear();
  EXPECT_STREQ(string.c_str(), "");
  EXPECT_EQ(allocator.calls(), 0u);
}

TEST(String, RefusesAPositionOrSizeOutOfRange) {
  String string(DefaultAllocator());
  ASSERT_TRUE(string.assign("hips").ok());
  EXPECT_EQ(string.insert(5, "x").code(), StatusCode::kInvalidArgument);
  EXPECT_EQ(string.reserve(SIZE_MAX).code(), StatusCode::kOutOfMemory);
  EXPECT_EQ(string.resize(SIZE_MAX).code(), StatusCode::kOutOfMemory);
  string.erase(5);
  EXPECT_TRUE(string == "hips");
}

TEST(String, MovesItsAllocatorWithItsText) {
  TrackingAllocator first(DefaultAllocator());
  TrackingAllocator second(DefaultAllocator());
  {
    String a(first), b(second);
    ASSERT_TRUE(a.assign("walk").ok() && b.assign(a).ok());
    EXPECT_TRUE(a == b);
    b = std::move(a);
    EXPECT_FALSE(second.has_leaks());
    const String c(std::move(b));
    EXPECT_STREQ(c.c_str(), "walk");
    EXPECT_EQ(&c.allocator(), &first);
  }
  EXPECT_FALSE(first.has_leaks());
}

}  // namespace
}  // namespace sinew
