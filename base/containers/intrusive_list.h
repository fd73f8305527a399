#ifndef SINEW_BASE_CONTAINERS_INTRUSIVE_LIST_H_
#define SINEW_BASE_CONTAINERS_INTRUSIVE_LIST_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/base/containers/internal/list_links.h"
#include "sinew/base/internal/utility.h"

namespace sinew {

template <typename T, typename Tag = void>
class IntrusiveList;

// Derive from this once for each list that an object can be in at the same time, with any type as
// the tag that tells them apart. Take the object out of its lists before it dies.
template <typename Tag = void>
class ListHook {
 public:
  constexpr ListHook() = default;
  // A place in a list is no part of an object's value, so algorithms may copy and swap elements.
  constexpr ListHook(const ListHook&) noexcept {}
  constexpr ListHook& operator=(const ListHook&) noexcept { return *this; }

  bool is_linked() const { return links_.next != nullptr; }

 private:
  template <typename, typename>
  friend class IntrusiveList;

  internal::ListLinks links_;
};

// std::list's interface, with its complexities and preconditions, over the caller's objects, which
// derive from ListHook<Tag>. Inserting links the object itself and erasing only unlinks it, so
// nothing allocates or fails. An object must not be inserted while its hook is in a list.
template <typename T, typename Tag>
class IntrusiveList {
  using Hook = ListHook<Tag>;
  using Links = internal::ListLinks;

  // There is no iterator_category, which would need <iterator>. std::iterator_traits deduces it.
  template <typename Element, bool kReverse>
  class Iterator {
   public:
    using value_type = T;
    using difference_type = ptrdiff_t;
    using pointer = Element*;
    using reference = Element&;

    Iterator() = default;
    // To const, and explicitly to reverse.
    template <typename Other, bool kOtherReverse>
      requires(internal::kIsAnyOf<Other, T, Element> && (kReverse || !kOtherReverse))
    explicit(kReverse != kOtherReverse) Iterator(const Iterator<Other, kOtherReverse>& other)
        : links_(other.links_) {}

    // As in the standard, a reverse iterator holds the place after its element.
    Element& operator*() const { return Item(kReverse ? links_->previous : links_); }
    Element* operator->() const { return __builtin_addressof(**this); }
    Iterator<Element, false> base() const
      requires kReverse
    {
      return Iterator<Element, false>(links_);
    }

    Iterator& operator++() { return *this = Iterator(kReverse ? links_->previous : links_->next); }
    Iterator& operator--() { return *this = Iterator(kReverse ? links_->next : links_->previous); }
    Iterator operator++(int) { return internal::Exchange(*this, ++Iterator(*this)); }
    Iterator operator--(int) { return internal::Exchange(*this, --Iterator(*this)); }

    friend bool operator==(const Iterator& a, const Iterator& b) { return a.links_ == b.links_; }

   private:
    friend IntrusiveList;
    template <typename, bool>
    friend class Iterator;

    explicit Iterator(const Links* links) : links_(const_cast<Links*>(links)) {}

    Links* links_ = nullptr;
  };

 public:
  using value_type = T;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using reference = T&;
  using const_reference = const T&;
  using pointer = T*;
  using const_pointer = const T*;
  using iterator = Iterator<T, false>;
  using const_iterator = Iterator<const T, false>;
  using reverse_iterator = Iterator<T, true>;
  using const_reverse_iterator = Iterator<const T, true>;

  constexpr IntrusiveList() = default;
  template <typename InputIterator>
  IntrusiveList(InputIterator first, InputIterator last) {
    insert(end(), first, last);
  }
  IntrusiveList(IntrusiveList&& other) noexcept { splice(end(), other); }
  IntrusiveList& operator=(IntrusiveList&& other) noexcept {
    IntrusiveList(internal::Move(other)).swap(*this);
    return *this;
  }
  ~IntrusiveList() { clear(); }

  bool empty() const { return size_ == 0; }
  size_t size() const { return size_; }
  static constexpr size_t max_size() { return PTRDIFF_MAX / sizeof(T); }

  T& front() { return *begin(); }
  const T& front() const { return *begin(); }
  T& back() { return *rbegin(); }
  const T& back() const { return *rbegin(); }

  iterator begin() { return iterator(end_.next); }
  iterator end() { return iterator(&end_); }
  const_iterator begin() const { return const_iterator(end_.next); }
  const_iterator end() const { return const_iterator(&end_); }
  const_iterator cbegin() const { return begin(); }
  const_iterator cend() const { return end(); }
  reverse_iterator rbegin() { return reverse_iterator(end()); }
  reverse_iterator rend() { return reverse_iterator(begin()); }
  const_reverse_iterator rbegin() const { return const_reverse_iterator(end()); }
  const_reverse_iterator rend() const { return const_reverse_iterator(begin()); }
  const_reverse_iterator crbegin() const { return rbegin(); }
  const_reverse_iterator crend() const { return rend(); }

  // Where an element of this list is, in constant time.
  iterator iterator_to(T& item) { return iterator(LinksOf(item)); }
  const_iterator iterator_to(const T& item) const { return const_iterator(LinksOf(item)); }

  void push_front(T& item) { insert(begin(), item); }
  void push_back(T& item) { insert(end(), item); }
  void pop_front() { erase(begin()); }
  void pop_back() { erase(--end()); }
  void clear() { erase(begin(), end()); }

  iterator insert(const_iterator position, T& item) {
    LinksOf(item)->LinkBefore(position.links_);
    ++size_;
    return iterator_to(item);
  }

  template <typename InputIterator>
  iterator insert(const_iterator position, InputIterator first, InputIterator last) {
    const Links* before = position.links_->previous;
    for (; first != last; ++first) insert(position, *first);
    return iterator(before->next);
  }

  template <typename InputIterator>
  void assign(InputIterator first, InputIterator last) {
    clear();
    insert(end(), first, last);
  }

  iterator erase(const_iterator position) {
    const iterator next(position.links_->next);
    position.links_->Unlink();
    --size_;
    return next;
  }

  iterator erase(const_iterator first, const_iterator last) {
    while (first != last) first = erase(first);
    return iterator(last.links_);
  }

  void swap(IntrusiveList& other) noexcept {
    if (&other == this) return;
    IntrusiveList mine(internal::Move(*this));
    splice(end(), other);
    other.splice(other.end(), mine);
  }
  friend void swap(IntrusiveList& a, IntrusiveList& b) noexcept { a.swap(b); }

  void splice(const_iterator position, IntrusiveList& other) {
    Links::Transfer(position.links_, other.end_.next, &other.end_);
    size_ += internal::Exchange(other.size_, 0);
  }
  void splice(const_iterator position, IntrusiveList& other, const_iterator element) {
    if (position != element) splice(position, other, element, ++const_iterator(element));
  }
  void splice(const_iterator position, IntrusiveList& other, const_iterator first,
              const_iterator last) {
    if (&other != this) {
      for (const_iterator it = first; it != last; ++it) {
        --other.size_;
        ++size_;
      }
    }
    Links::Transfer(position.links_, first.links_, last.links_);
  }
  template <typename... Range>
  void splice(const_iterator position, IntrusiveList&& other, Range... range) {
    splice(position, other, range...);
  }

  // These three return how many elements they took out.
  template <typename Predicate>
  size_t remove_if(Predicate matches) {
    const size_t old_size = size_;
    for (iterator it = begin(); it != end();) it = matches(*it) ? erase(it) : ++iterator(it);
    return old_size - size_;
  }
  size_t remove(const T& value) {
    return remove_if([&](const T& item) { return item == value; });
  }
  template <typename Equal>
  size_t unique(Equal equal) {
    return remove_if([&, kept = static_cast<T*>(nullptr)](T& item) mutable {
      if (kept != nullptr && equal(*kept, item)) return true;
      kept = __builtin_addressof(item);
      return false;
    });
  }
  size_t unique() {
    return unique([](const T& a, const T& b) { return a == b; });
  }

  // Both lists must be sorted. Of equal elements, this list's come first.
  template <typename Less>
  void merge(IntrusiveList& other, Less less) {
    if (&other == this) return;
    const Links* last = end_.previous;
    splice(end(), other);
    MergeRuns(end_.next, last->next, &end_, less);
  }
  void merge(IntrusiveList& other) { merge(other, DefaultLess()); }
  template <typename Less>
  void merge(IntrusiveList&& other, Less less) {
    merge(other, less);
  }
  void merge(IntrusiveList&& other) { merge(other); }

  // Stable.
  template <typename Less>
  void sort(Less less) {
    if (!empty()) SortRun(&end_, size_, less);
  }
  void sort() { sort(DefaultLess()); }

  void reverse() {
    Links* links = &end_;
    do {
      internal::Swap(links->previous, links->next);
      links = links->previous;
    } while (links != &end_);
  }

  friend bool operator==(const IntrusiveList& a, const IntrusiveList& b) {
    if (a.size() != b.size()) return false;
    for (auto i = a.begin(), j = b.begin(); i != a.end(); ++i, ++j) {
      if (!(*i == *j)) return false;
    }
    return true;
  }

  // Written out because <=> needs <compare>.
  friend bool operator<(const IntrusiveList& a, const IntrusiveList& b) {
    for (auto i = a.begin(), j = b.begin(); j != b.end(); ++i, ++j) {
      if (i == a.end() || *i < *j) return true;
      if (*j < *i) return false;
    }
    return false;
  }
  friend bool operator>(const IntrusiveList& a, const IntrusiveList& b) { return b < a; }
  friend bool operator<=(const IntrusiveList& a, const IntrusiveList& b) { return !(b < a); }
  friend bool operator>=(const IntrusiveList& a, const IntrusiveList& b) { return !(a < b); }

 private:
  struct DefaultLess {
    bool operator()(const T& a, const T& b) const { return a < b; }
  };

  static Links* LinksOf(const Hook& hook) { return const_cast<Links*>(&hook.links_); }
  // The links are the hook's only member, so the two have the same address.
  static T& Item(Links* links) { return static_cast<T&>(*reinterpret_cast<Hook*>(links)); }

  // Merges the adjacent sorted runs [left, right) and [right, end).
  template <typename Less>
  static void MergeRuns(Links* left, Links* right, Links* end, Less& less) {
    while (left != right && right != end) {
      if (less(Item(right), Item(left))) {
        Links* next = right->next;
        Links::Transfer(left, right, next);
        right = next;
      } else {
        left = left->next;
      }
    }
  }

  // Sorts the `count` elements after `before`, and returns the last of them.
  template <typename Less>
  static Links* SortRun(Links* before, size_t count, Less& less) {
    if (count == 1) return before->next;
    Links* middle = SortRun(before, count / 2, less);
    Links* end = SortRun(middle, count - count / 2, less)->next;
    MergeRuns(before->next, middle->next, end, less);
    return end->previous;
  }

  Links end_ = {&end_, &end_};
  size_t size_ = 0;
};

}  // namespace sinew

#endif  // SINEW_BASE_CONTAINERS_INTRUSIVE_LIST_H_
