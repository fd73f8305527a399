// Two rules keep the tree balanced: a red node has no red child, and every path from a node down to
// a missing child passes the same number of black nodes. The root and missing children are black.

#include "sinew/base/containers/internal/red_black_tree.h"

namespace sinew::internal {
namespace {

TreeNode::Side Opposite(TreeNode::Side side) {
  return side == TreeNode::kLeft ? TreeNode::kRight : TreeNode::kLeft;
}

bool IsRed(const TreeNode* node) { return node != nullptr && node->is_red(); }

}  // namespace

TreeNode* TreeNode::Outermost(Side side) {
  TreeNode* node = this;
  while (node->child(side) != nullptr) node = node->child(side);
  return node;
}

TreeNode* TreeNode::Neighbor(Side side) {
  if (child(side) != nullptr) return child(side)->Outermost(Opposite(side));
  TreeNode* node = this;
  while (node->parent() != nullptr && node->parent()->child(side) == node) node = node->parent();
  return node->parent();
}

void TreeNode::Attach(TreeNode* parent, Side side, TreeNode*& root) {
  children_[kLeft] = children_[kRight] = nullptr;
  SetParent(parent);
  SetRed(true);
  (parent != nullptr ? parent->children_[side] : root) = this;

  // `node` is red. While its parent is too, push the conflict up or rotate it away.
  for (TreeNode* node = this; IsRed(node->parent());) {
    parent = node->parent();
    TreeNode* grandparent = parent->parent();
    const Side outer = grandparent->SideOf(parent);
    TreeNode* uncle = grandparent->child(Opposite(outer));
    grandparent->SetRed(true);
    if (IsRed(uncle)) {
      parent->SetRed(false);
      uncle->SetRed(false);
      node = grandparent;
      continue;
    }
    if (parent->child(outer) != node) {
      parent->RotateDown(outer, root);
      parent = node;
    }
    parent->SetRed(false);
    grandparent->RotateDown(Opposite(outer), root);
    break;
  }
  root->SetRed(false);
}

void TreeNode::Detach(TreeNode*& root) {
  // Only a node with a missing child can be spliced out. If this one has both, its successor is
  // spliced out instead, and then takes over its place and colour.
  const bool has_both = child(kLeft) != nullptr && child(kRight) != nullptr;
  TreeNode* spliced = has_both ? Neighbor(kRight) : this;
  TreeNode* orphan = spliced->child(spliced->child(kLeft) != nullptr ? kLeft : kRight);
  TreeNode* orphans_parent = spliced->parent();
  const bool lost_black = !spliced->is_red();
  spliced->GivePlaceTo(orphan, root);

  if (has_both) {
    GivePlaceTo(spliced, root);
    spliced->SetChild(kLeft, child(kLeft));
    spliced->SetChild(kRight, child(kRight));
    spliced->SetRed(is_red());
    if (orphans_parent == this) orphans_parent = spliced;
  }
  if (lost_black) RestoreBlackHeight(orphan, orphans_parent, root);
}

// The paths through `node`, which may be missing, are one black node short.
void TreeNode::RestoreBlackHeight(TreeNode* node, TreeNode* parent, TreeNode*& root) {
  while (parent != nullptr && !IsRed(node)) {
    const Side inner = parent->SideOf(node);
    const Side outer = Opposite(inner);
    TreeNode* sibling = parent->child(outer);
    if (sibling->is_red()) {
      // Trade it for a black sibling.
      sibling->SetRed(false);
      parent->SetRed(true);
      parent->RotateDown(inner, root);
    } else if (IsRed(sibling->child(outer))) {
      // The sibling's side has a node to spare.
      sibling->SetRed(parent->is_red());
      sibling->child(outer)->SetRed(false);
      parent->SetRed(false);
      parent->RotateDown(inner, root);
      return;
    } else if (IsRed(sibling->child(inner))) {
      // Move the spare node to the outside.
      sibling->child(inner)->SetRed(false);
      sibling->SetRed(true);
      sibling->RotateDown(outer, root);
    } else {
      // Shorten the sibling's side too, which makes it the parent's problem.
      sibling->SetRed(true);
      node = parent;
      parent = node->parent();
    }
  }
  if (node != nullptr) node->SetRed(false);
}

// Sinks this node to `side`; its child from the opposite side rises in its place.
void TreeNode::RotateDown(Side side, TreeNode*& root) {
  TreeNode* riser = child(Opposite(side));
  SetChild(Opposite(side), riser->child(side));
  GivePlaceTo(riser, root);
  riser->SetChild(side, this);
}

void TreeNode::GivePlaceTo(TreeNode* other, TreeNode*& root) {
  (parent() != nullptr ? parent()->children_[parent()->SideOf(this)] : root) = other;
  if (other != nullptr) other->SetParent(parent());
}

void TreeNode::SetChild(Side side, TreeNode* child) {
  children_[side] = child;
  if (child != nullptr) child->SetParent(this);
}

void TreeNode::SetParent(TreeNode* parent) {
  parent_and_color_ = reinterpret_cast<uintptr_t>(parent) | (parent_and_color_ & kRedBit);
}

void TreeNode::SetRed(bool red) {
  parent_and_color_ = (parent_and_color_ & ~kRedBit) | (red ? kRedBit : 0);
}

}  // namespace sinew::internal
