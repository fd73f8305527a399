#include "sinew/base/containers/intrusive_list.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <list>
#include <random>
#include <type_traits>
#include <vector>

namespace sinew {
namespace {

struct Visible;

struct Actor : ListHook<>, ListHook<Visible> {
  Actor(int initial_rank = 0) : rank(initial_rank) {}
  friend bool operator==(const Actor& a, const Actor& b) { return a.rank == b.rank; }
  friend bool operator<(const Actor& a, const Actor& b) { return a.rank < b.rank; }

  int rank;
};

using List = IntrusiveList<Actor>;

template <typename... Iterators>
constexpr bool kAreBidirectional =
    ((std::bidirectional_iterator<Iterators> &&
      std::is_same_v<typename std::iterator_traits<Iterators>::iterator_category,
                     std::bidirectional_iterator_tag>) &&
     ...);
static_assert(kAreBidirectional<List::iterator, List::const_iterator, List::reverse_iterator,
                                List::const_reverse_iterator>);
static_assert(std::is_convertible_v<List::iterator, List::const_iterator>);
static_assert(std::is_convertible_v<List::reverse_iterator, List::const_reverse_iterator>);
static_assert(!std::is_constructible_v<List::iterator, List::const_iterator>);
static_assert(!std::is_convertible_v<List::iterator, List::reverse_iterator>);

template <typename Range>
std::vector<int> Ranks(const Range& range) {
  std::vector<int> ranks;
  // NOLINTNEXTLINE(performance-inefficient-vector-operation): not every range has a size.
  for (const Actor& actor : range) ranks.push_back(actor.rank);
  return ranks;
}

// What std::list holds in an actor's place. Ranks repeat, so identity shows stability.
struct Ref {
  Ref(Actor& target) : actor(&target) {}
  operator const Actor&() const { return *actor; }
  friend bool operator==(Ref a, Ref b) { return *a.actor == *b.actor; }
  friend bool operator<(Ref a, Ref b) { return *a.actor < *b.actor; }

  Actor* actor;
};

// Makes one random change to `a` and `b`, and returns whatever number that call reports. The same
// text drives both kinds of list.
template <typename AnyList>
size_t Change(AnyList& a, AnyList& b, std::vector<Actor>& spares, std::mt19937 random) {
  const auto pick = [&](auto from, auto to) {
    return std::next(from, random() % (std::distance(from, to) + 1));
  };
  const auto index = [&](auto it) { return static_cast<size_t>(std::distance(a.begin(), it)); };
  const auto descending = [](const Actor& x, const Actor& y) { return y < x; };
  const auto first = pick(a.begin(), a.end());
  const auto last = pick(first, a.end());
  const auto in_b = pick(b.begin(), b.end());
  const bool coin = random() % 2;

  switch (random() % 20) {
    case 0:
      coin ? a.push_front(spares[0]) : a.push_back(spares[0]);
      break;
    case 1:
      return index(a.insert(first, spares[0]));
    case 2:
    case 3:
    case 4:
      return index(a.insert(first, spares.begin(), pick(spares.begin(), spares.end())));
    case 5:
      if (!a.empty()) coin ? a.pop_front() : a.pop_back();
      break;
    case 6:
      return index(coin || first == a.end() ? a.erase(first, last) : a.erase(first));
    case 7:
      coin ? a.splice(first, b) : a.splice(first, std::move(b));
      break;
    case 8:
      if (in_b != b.end()) a.splice(first, b, in_b);
      break;
    case 9:
      if (first != a.end()) a.splice(pick(a.begin(), a.end()), a, first);
      break;
    case 10:
      coin ? b.splice(in_b, a, first, last) : b.splice(in_b, std::move(a), first, last);
      break;
    case 11: {
      const auto outside = coin ? pick(last, a.end()) : pick(a.begin(), first);
      if (outside != first) a.splice(outside, a, first, last);
      break;
    }
    case 12:
      a.sort();
      b.sort();
      a.merge(coin ? a : b);
      break;
    case 13:
      a.sort(descending);
      b.sort(descending);
      a.merge(std::move(b), descending);
      break;
    case 14:
      a.reverse();
      break;
    case 15:
      if (coin) return a.unique();
      return a.unique([](const Actor& x, const Actor& y) { return x.rank / 2 == y.rank / 2; });
    case 16:
      if (coin) return a.remove(spares[0]);
      return a.remove_if([](const Actor& x) { return x.rank % 3 == 0; });
    case 17:
      coin ? swap(a, b) : a.swap(a);
      break;
    case 18:
      a = AnyList(std::move(b));
      b.clear();  // NOLINT(bugprone-use-after-move): it must still be a list.
      break;
    default:
      coin ? a.clear() : a.assign(spares.begin(), spares.end());
  }
  return 0;
}

void AssertSameActors(const List& list, const std::list<Ref>& model) {
  const auto same = [](const Actor& actor, Ref ref) { return &actor == ref.actor; };
  ASSERT_EQ(list.size(), model.size());
  ASSERT_EQ(list.empty(), model.empty());
  ASSERT_TRUE(std::equal(list.begin(), list.end(), model.begin(), model.end(), same));
  ASSERT_TRUE(std::equal(list.rbegin(), list.rend(), model.rbegin(), model.rend(), same));
  ASSERT_TRUE(list.empty() ||
              (same(list.front(), model.front()) && same(list.back(), model.back())));
}

TEST(IntrusiveList, MatchesStdList) {
  for (uint32_t seed = 0; seed < 20; ++seed) {
    std::mt19937 random(seed);
    std::vector<std::vector<Actor>> spares(300, std::vector<Actor>(6));
    List lists[2];
    std::list<Ref> models[2];
    for (size_t step = 0; step < spares.size(); ++step) {
      SCOPED_TRACE(::testing::Message() << "seed " << seed << ", step " << step);
      for (Actor& actor : spares[step]) actor.rank = random() % 6;
      const int a = random() % 2;
      const std::mt19937 choices(random());
      ASSERT_EQ(Change(lists[a], lists[1 - a], spares[step], choices),
                Change(models[a], models[1 - a], spares[step], choices));
      ASSERT_NO_FATAL_FAILURE(AssertSameActors(lists[0], models[0]));
      ASSERT_NO_FATAL_FAILURE(AssertSameActors(lists[1], models[1]));
    }
    size_t linked = 0;
    for (const std::vector<Actor>& batch : spares) {
      for (const ListHook<>& hook : batch) linked += hook.is_linked();
    }
    EXPECT_EQ(linked, models[0].size() + models[1].size());
  }
}

TEST(IntrusiveList, ComparesLexicographically) {
  const std::vector<Actor> cases[] = {{}, {Actor(1)}, {1, 2}, {1, 3}, {2, 0}};
  for (std::vector<Actor> x : cases) {
    for (std::vector<Actor> y : cases) {
      const List a(x.begin(), x.end()), b(y.begin(), y.end());
      EXPECT_EQ(a == b, Ranks(x) == Ranks(y));
      EXPECT_EQ(a < b, Ranks(x) < Ranks(y));
      EXPECT_EQ(a > b, Ranks(x) > Ranks(y));
      EXPECT_EQ(a <= b, Ranks(x) <= Ranks(y));
      EXPECT_EQ(a >= b, Ranks(x) >= Ranks(y));
    }
  }
}

TEST(IntrusiveList, HoldsOneObjectInSeveralLists) {
  Actor actors[] = {3, 1, 2};
  List all(std::begin(actors), std::end(actors));
  {
    IntrusiveList<Actor, Visible> visible(all.rbegin(), all.rend());
    all.sort();
    visible.erase(visible.iterator_to(actors[1]));
    EXPECT_EQ(Ranks(all), (std::vector{1, 2, 3}));
    EXPECT_EQ(Ranks(visible), (std::vector{2, 3}));
    EXPECT_TRUE(actors[0].ListHook<Visible>::is_linked());
  }
  EXPECT_FALSE(actors[0].ListHook<Visible>::is_linked());
  EXPECT_TRUE(actors[0].ListHook<>::is_linked());
  EXPECT_FALSE(Actor(actors[0]).ListHook<>::is_linked());
}

TEST(IntrusiveList, HasTheStandardsReverseIterators) {
  Actor actors[] = {1, 2, 3};
  List list(std::begin(actors), std::end(actors));
  List::const_reverse_iterator it = list.rbegin();
  EXPECT_TRUE(it == list.crbegin() && it.base() == list.end());
  EXPECT_EQ((it++)->rank, 3);
  EXPECT_EQ(it.base()->rank, 3);
  EXPECT_EQ((it--)->rank, 2);
  EXPECT_EQ(it->rank, 3);
  EXPECT_EQ(List::reverse_iterator(list.iterator_to(actors[1]))->rank, 1);
  EXPECT_TRUE(std::equal(list.crbegin(), list.crend(), std::make_reverse_iterator(list.cend())));
}

TEST(IntrusiveList, WorksWithStandardAlgorithms) {
  Actor actors[] = {5, 2, 8, 1, 4, 7};
  std::list<Actor> model(std::begin(actors), std::end(actors));
  List list;
  std::for_each(std::begin(actors), std::end(actors), [&](Actor& a) { list.push_back(a); });

  const auto scramble = [](auto& range) {
    std::reverse(range.begin(), range.end());
    std::rotate(range.begin(), std::max_element(range.begin(), range.end()), range.end());
    std::stable_partition(range.rbegin(), range.rend(), [](Actor& a) { return a.rank % 2; });
    std::next_permutation(range.begin(), range.end());
    std::ranges::find(range, 4, &Actor::rank)->rank = 9;
  };
  scramble(list);
  scramble(model);
  EXPECT_EQ(Ranks(list), Ranks(model));
  // The values moved; the links stayed.
  EXPECT_EQ(Ranks(actors), Ranks(model));
}

TEST(IntrusiveList, SortsInNLogNComparisons) {
  std::mt19937 random(1);
  std::vector<Actor> actors(4096);
  for (Actor& actor : actors) actor.rank = random() % 10'000;
  List list(actors.begin(), actors.end());
  int comparisons = 0;
  list.sort([&](const Actor& a, const Actor& b) { return ++comparisons, a < b; });
  EXPECT_TRUE(std::is_sorted(list.begin(), list.end()));
  EXPECT_LE(comparisons, 4096 * 12);
}

}  // namespace
}  // namespace sinew
