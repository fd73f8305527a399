#ifndef SINEW_BASE_CONTAINERS_INTERNAL_LIST_LINKS_H_
#define SINEW_BASE_CONTAINERS_INTERNAL_LIST_LINKS_H_

namespace sinew::internal {

// A place in a ring. The list itself is in the ring too, as its end, so no step has a special case.
struct ListLinks {
  void LinkBefore(ListLinks* position) {
    Join(position->previous, this);
    Join(this, position);
  }

  void Unlink() {
    Join(previous, next);
    previous = next = nullptr;
  }

  // Moves [first, last) from any ring to before `position`, which must not be in that range.
  static void Transfer(ListLinks* position, ListLinks* first, ListLinks* last) {
    if (first == last) return;
    ListLinks* back = last->previous;
    Join(first->previous, last);
    Join(position->previous, first);
    Join(back, position);
  }

  static void Join(ListLinks* a, ListLinks* b) {
    a->next = b;
    b->previous = a;
  }

  ListLinks* previous = nullptr;
  ListLinks* next = nullptr;
};

}  // namespace sinew::internal

#endif  // SINEW_BASE_CONTAINERS_INTERNAL_LIST_LINKS_H_
