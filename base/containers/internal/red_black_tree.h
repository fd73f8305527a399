#ifndef SINEW_BASE_CONTAINERS_INTERNAL_RED_BLACK_TREE_H_
#define SINEW_BASE_CONTAINERS_INTERNAL_RED_BLACK_TREE_H_

#include <stdint.h>

namespace sinew::internal {

// A node's place in a tree, and the balancing that all trees share. Every case has a mirror image,
// so the code speaks of a side and its opposite.
class TreeNode {
 public:
  enum Side { kLeft, kRight };

  constexpr TreeNode() = default;
  TreeNode(const TreeNode&) = delete;
  TreeNode& operator=(const TreeNode&) = delete;

  TreeNode* parent() const { return reinterpret_cast<TreeNode*>(parent_and_color_ & ~kRedBit); }
  TreeNode* child(Side side) const { return children_[side]; }
  bool is_red() const { return (parent_and_color_ & kRedBit) != 0; }

  // The last node on that side in this subtree.
  TreeNode* Outermost(Side side);
  // The next node in order on that side, or null.
  TreeNode* Neighbor(Side side);

  // Makes this the missing child of `parent`, or the root of an empty tree, and rebalances.
  void Attach(TreeNode* parent, Side side, TreeNode*& root);
  void Detach(TreeNode*& root);

 private:
  // The colour lives in the pointer's spare bit, so that two nodes fit in the heap's granule.
  static constexpr uintptr_t kRedBit = 1;

  void SetParent(TreeNode* parent);
  void SetRed(bool red);
  void SetChild(Side side, TreeNode* child);
  Side SideOf(const TreeNode* child) const { return children_[kLeft] == child ? kLeft : kRight; }
  void GivePlaceTo(TreeNode* other, TreeNode*& root);
  void RotateDown(Side side, TreeNode*& root);
  static void RestoreBlackHeight(TreeNode* node, TreeNode* parent, TreeNode*& root);

  uintptr_t parent_and_color_ = 0;
  TreeNode* children_[2] = {};
};

// Derive from this once for each order in which an object is kept.
template <typename Order>
class TreeHook : public TreeNode {};

// A sorted multiset of the caller's objects, which derive from TreeHook<Order>. It never allocates,
// and every call takes logarithmic time. Order has `static bool Less(const T&, const T&)`, whose
// answer must not change while the objects are in the tree. Null stands for no such object.
template <typename T, typename Order>
class RedBlackTree {
 public:
  constexpr RedBlackTree() = default;
  RedBlackTree(const RedBlackTree&) = delete;
  RedBlackTree& operator=(const RedBlackTree&) = delete;

  bool empty() const { return root_ == nullptr; }
  const TreeNode* root() const { return root_; }

  T* First() const { return empty() ? nullptr : Item(root_->Outermost(TreeNode::kLeft)); }
  T* Last() const { return empty() ? nullptr : Item(root_->Outermost(TreeNode::kRight)); }
  T* Next(T& item) const { return Item(Node(item).Neighbor(TreeNode::kRight)); }
  T* Previous(T& item) const { return Item(Node(item).Neighbor(TreeNode::kLeft)); }

  // The first object that `holds` is true of. It must be true of all that follow, too.
  template <typename Predicate>
  T* FirstWhere(Predicate holds) const {
    TreeNode* first = nullptr;
    for (TreeNode* node = root_; node != nullptr;) {
      const bool held = holds(*Item(node));
      if (held) first = node;
      node = node->child(held ? TreeNode::kLeft : TreeNode::kRight);
    }
    return Item(first);
  }

  // Goes after any equal objects.
  void Insert(T& item) {
    TreeNode* parent = nullptr;
    TreeNode::Side side = TreeNode::kLeft;
    for (TreeNode* node = root_; node != nullptr; node = node->child(side)) {
      parent = node;
      side = Order::Less(item, *Item(node)) ? TreeNode::kLeft : TreeNode::kRight;
    }
    Node(item).Attach(parent, side, root_);
  }

  // `item` must be in this tree.
  void Remove(T& item) { Node(item).Detach(root_); }

 private:
  static TreeHook<Order>& Node(T& item) { return item; }
  static T* Item(TreeNode* node) { return static_cast<T*>(static_cast<TreeHook<Order>*>(node)); }

  TreeNode* root_ = nullptr;
};

}  // namespace sinew::internal

#endif  // SINEW_BASE_CONTAINERS_INTERNAL_RED_BLACK_TREE_H_
