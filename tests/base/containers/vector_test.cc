#include "sinew/base/containers/vector.h"

#include <gtest/gtest.h>

#include <memory>
#include <random>
#include <utility>
#include <vector>

#include "sinew/tests/base/memory/fail_each_call.h"

namespace sinew {
namespace {

// Notices being leaked, moved as plain bytes, or read after a move or its death.
class alignas(32) Fussy {
 public:
  static inline int alive = 0;

  Fussy(int value = 0) : value_(value) { ++alive; }
  Fussy(const Fussy& other) : Fussy(int{other}) {}
  Fussy(Fussy&& other) noexcept : Fussy(std::exchange(other.value_, -1)) {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies one int.
  Fussy& operator=(const Fussy& other) {
    value_ = other;
    return *this;
  }
  Fussy& operator=(Fussy&& other) noexcept {
    value_ = other;
    other.value_ = -1;
    return *this;
  }
  ~Fussy() {
    value_ = -2;
    --alive;
  }

  operator int() const { return self_ == this ? value_ : -3; }

 private:
  int value_;
  const Fussy* self_ = this;
};

template <typename T>
void CompareWithStdVector(TrackingAllocator& allocator, uint32_t seed) {
  std::mt19937 random(seed);
  Vector<T> vector(allocator);
  std::vector<int> model;
  for (int step = 0; step < 150; ++step) {
    const int value = random() % 1000;
    const size_t size = random() % 40;
    const size_t first = random() % (model.size() + 1);
    const size_t count = random() % (model.size() - first + 1);
    const Span<const T> part = Span(vector).subspan(first, count);
    const std::vector<int> model_part(model.begin() + first, model.begin() + first + count);
    // The vector's own element, where it has one, must survive the growth that it causes.
    const T outsider = value;
    const T& element = count > 0 ? vector[first] : outsider;
    const int model_element = element;

    const uint64_t failures = allocator.failures();
    const T* data = vector.data();
    const auto succeeds = [&](Status status) {
      const bool failed = allocator.failures() > failures;
      EXPECT_EQ(status.code(), failed ? StatusCode::kOutOfMemory : StatusCode::kOk);
      EXPECT_TRUE(!failed || vector.data() == data);
      return !failed;
    };

    switch (random() % 13) {
      case 0:
        if (succeeds(vector.push_back(element))) model.push_back(model_element);
        break;
      case 1:
        if (succeeds(vector.emplace_back(value))) model.emplace_back(value);
        break;
      case 2:
        if (succeeds(vector.insert(vector.begin() + first, element))) {
          model.insert(model.begin() + first, model_element);
        }
        break;
      case 3:
        if (succeeds(vector.resize(size))) model.resize(size);
        break;
      case 4:
        if (succeeds(vector.resize(size, element))) model.resize(size, model_element);
        break;
      case 5:
        if (succeeds(vector.append(part))) {
          model.insert(model.end(), model_part.begin(), model_part.end());
        }
        break;
      case 6:
        if (succeeds(vector.assign(part))) model = model_part;
        break;
      case 7:
        if (succeeds(vector.assign(std::vector<T>(size, outsider)))) model.assign(size, value);
        break;
      case 8:
        ASSERT_EQ(vector.erase(part.begin(), part.end()), data + first);
        model.erase(model.begin() + first, model.begin() + first + count);
        break;
      case 9:
        ASSERT_TRUE(!succeeds(vector.reserve(size)) || vector.capacity() >= size);
        break;
      case 10:
      case 11:
        ASSERT_TRUE(!succeeds(vector.shrink_to_fit()) || vector.capacity() == model.size());
        break;
      default:
        if (model.size() < 2) break;
        vector.pop_back();
        model.pop_back();
        vector.erase(vector.begin());
        model.erase(model.begin());
    }
    ASSERT_EQ(std::vector<int>(vector.begin(), vector.end()), model) << "step " << step;
    ASSERT_EQ(allocator.live_bytes(), vector.capacity() * sizeof(T));
    ASSERT_EQ(reinterpret_cast<uintptr_t>(vector.data()) % alignof(T), 0u);
  }
}

TEST(Vector, MatchesStdVectorWhicheverAllocationFails) {
  for (uint32_t seed = 0; seed < 8; ++seed) {
    SCOPED_TRACE(seed);
    EXPECT_GT(testing::FailEachCall([&](auto& a) { CompareWithStdVector<int>(a, seed); }), 10);
    EXPECT_GT(testing::FailEachCall([&](auto& a) { CompareWithStdVector<Fussy>(a, seed); }), 10);
    EXPECT_EQ(Fussy::alive, 0);
  }
}

TEST(Vector, GrowsGeometricallyAndNotAtAllWithinItsReserve) {
  TrackingAllocator allocator(DefaultAllocator());
  Vector<int> vector(allocator);
  EXPECT_EQ(allocator.calls(), 0u);
  ASSERT_TRUE(vector.reserve(100).ok());
  for (int i = 0; i < 100; ++i) ASSERT_TRUE(vector.push_back(i).ok());
  EXPECT_EQ(allocator.calls(), 1u);
  for (int i = 100; i < 1600; ++i) ASSERT_TRUE(vector.push_back(i).ok());
  EXPECT_EQ(allocator.calls(), 5u);
  EXPECT_EQ(vector.front(), 0);
  EXPECT_EQ(vector.back(), 1599);
}

TEST(Vector, RefusesASizeThatOverflows) {
  Vector<uint64_t> vector(DefaultAllocator());
  ASSERT_TRUE(vector.push_back(7).ok());
  for (size_t size : {SIZE_MAX, SIZE_MAX / 8 + 2}) {
    EXPECT_EQ(vector.reserve(size).code(), StatusCode::kOutOfMemory);
    EXPECT_EQ(vector.resize(size).code(), StatusCode::kOutOfMemory);
  }
  EXPECT_EQ(vector.size(), 1u);
}

TEST(Vector, MovesItsAllocatorWithItsMoveOnlyElements) {
  TrackingAllocator first(DefaultAllocator());
  TrackingAllocator second(DefaultAllocator());
  {
    Vector<std::unique_ptr<int>> a(first), b(second);
    ASSERT_TRUE(a.push_back(std::make_unique<int>(1)).ok());
    ASSERT_TRUE(a.insert(a.begin(), std::make_unique<int>(2)).ok());
    ASSERT_TRUE(b.resize(3).ok());
    b = std::move(a);
    EXPECT_FALSE(second.has_leaks());
    const Vector<std::unique_ptr<int>> c(std::move(b));
    EXPECT_EQ(&c.allocator(), &first);
    EXPECT_EQ(*c.front(), 2);
    EXPECT_EQ(*c.back(), 1);
  }
  EXPECT_FALSE(first.has_leaks());
}

TEST(Vector, ComparesByElements) {
  const std::vector<int> cases[] = {{}, {1}, {1, 2}, {1, 3}};
  Vector<int> a(DefaultAllocator()), b(DefaultAllocator());
  for (const auto& x : cases) {
    for (const auto& y : cases) {
      ASSERT_TRUE(a.assign(x).ok() && b.assign(y).ok());
      EXPECT_EQ(a == b, x == y);
    }
  }
}

}  // namespace
}  // namespace sinew
