#include "sinew/base/containers/internal/red_black_tree.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>
#include <vector>

namespace sinew::internal {
namespace {

struct Rising;
struct Falling;

struct Item : TreeHook<Rising>, TreeHook<Falling> {
  int key = 0;
};

struct Rising {
  static bool Less(const Item& a, const Item& b) { return a.key < b.key; }
};
struct Falling {
  static bool Less(const Item& a, const Item& b) { return a.key > b.key; }
};

// The black nodes on every path down, or -1 if a rule or a parent link is broken.
int BlackHeight(const TreeNode* node, const TreeNode* parent = nullptr) {
  if (node == nullptr) return 0;
  if (node->parent() != parent) return -1;
  if (node->is_red() && (parent == nullptr || parent->is_red())) return -1;
  const int left = BlackHeight(node->child(TreeNode::kLeft), node);
  const int right = BlackHeight(node->child(TreeNode::kRight), node);
  return left < 0 || left != right ? -1 : left + !node->is_red();
}

TEST(RedBlackTree, MatchesStdMultimapAndStaysBalanced) {
  for (uint32_t seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    std::vector<Item> items(1 + seed * 10);
    RedBlackTree<Item, Rising> tree;
    std::multimap<int, Item*> model;
    for (int step = 0; step < 1000; ++step) {
      Item& item = items[random() % items.size()];
      const auto entry = std::find_if(model.begin(), model.end(),
                                      [&](const auto& pair) { return pair.second == &item; });
      if (entry != model.end()) {
        tree.Remove(item);
        model.erase(entry);
      } else {
        item.key = random() % 60;
        tree.Insert(item);
        model.emplace(item.key, &item);
      }
      ASSERT_GE(BlackHeight(tree.root()), 0);
      ASSERT_EQ(tree.empty(), model.empty());

      Item* previous = nullptr;
      Item* current = tree.First();
      for (const auto& [key, expected] : model) {
        ASSERT_EQ(current, expected);
        ASSERT_EQ(tree.Previous(*current), previous);
        previous = current;
        current = tree.Next(*current);
      }
      ASSERT_EQ(current, nullptr);
      ASSERT_EQ(tree.Last(), previous);

      const int key = random() % 62;
      const auto bound = model.lower_bound(key);
      ASSERT_EQ(tree.FirstWhere([&](const Item& i) { return i.key >= key; }),
                bound == model.end() ? nullptr : bound->second);
    }
  }
}

TEST(RedBlackTree, KeepsOneObjectInTwoOrdersThroughSortedInput) {
  std::vector<Item> items(500);
  RedBlackTree<Item, Rising> rising;
  RedBlackTree<Item, Falling> falling;
  for (int i = 0; i < 500; ++i) {
    items[i].key = i;
    rising.Insert(items[i]);
    falling.Insert(items[i]);
  }
  for (Item& item : items) {
    ASSERT_GT(BlackHeight(rising.root()), 0);
    ASSERT_GT(BlackHeight(falling.root()), 0);
    ASSERT_EQ(rising.First(), &item);
    ASSERT_EQ(falling.Last(), &item);
    rising.Remove(item);
    falling.Remove(item);
  }
  EXPECT_TRUE(rising.empty() && falling.empty());
}

}  // namespace
}  // namespace sinew::internal
