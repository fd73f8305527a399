// One level of JSON's text, taken apart so that it can be changed and put together again with every
// other byte as it was. All text here is UTF-8 that the packer has accepted.

#ifndef SINEW_STUDIO_EDIT_BRACKETS_H_
#define SINEW_STUDIO_EDIT_BRACKETS_H_

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/studio/edit/json.h"

namespace sinew::studio {

// These give the place after the spaces and comments, or after the value, that start at `at`.
size_t EndOfGap(std::string_view text, size_t at);
size_t EndOfValue(std::string_view text, size_t at);

// The habits of whoever wrote a file.
struct Style {
  static Style Of(std::string_view text);

  json::Spacing spacing;
  std::string newline = "\n";
  std::string indent = "  ";
  bool spreads_objects = false;  // Even a short one has a line for each member.
  bool has_trailing_commas = false;
};

// Where a value starts.
struct Margin {
  std::string indent;  // Of its line.
  size_t column = 0;
};

// An item of a list or a member of an object, in the order of its text.
struct Item {
  std::string lead;  // The gap before it, from the end of the line before.
  std::string key;   // With its quotes.
  std::string colon;
  std::string value;
  std::string before_comma;
  bool has_comma = false;
  std::string trail;  // The rest of its last line, if no item follows there.
};

class Brackets {
 public:
  // `text` starts with [ or {.
  Brackets(std::string_view text, Margin margin);

  std::string Join(const Style& style) const;
  void AppendTo(std::string& text, const Style& style) const;

  bool is_object() const { return is_object_; }
  size_t size() const { return items_.size(); }
  const Item& operator[](size_t place) const { return *items_[place]; }
  Item& Edit(size_t place);
  // Gives size() if there is no such key.
  size_t Find(std::string_view key) const;
  Margin MarginOf(size_t place) const;

  // Adds an item with no value yet, set off as its neighbours are. It starts a line if they do, or
  // if its value's `width` does not fit. `key` is ignored in a list.
  void Insert(size_t place, std::string_view key, size_t width, const Style& style);
  // For two items of a list. Each takes its comments along.
  void Swap(size_t a, size_t b);
  // Comments stay.
  void RemoveIf(const std::function<bool(size_t place)>& is_removed);

  // For an item that goes elsewhere: takes away the comments that are about it alone, and gives
  // them to its like in other brackets.
  void HandComments(size_t place, Brackets& others, size_t other_place, const Style& style);

  static constexpr size_t kLineWidth = 100;
  static constexpr size_t kOwnLine = kLineWidth + 1;  // A width.

 private:
  void SpreadFirst(Item& item, const Style& style);
  std::string SeparatorAt(size_t place, size_t width, const Style& style) const;

  Margin margin_;
  bool is_object_;
  std::string head_;                          // The rest of the first line, if no item is there.
  std::vector<std::shared_ptr<Item>> items_;  // Copies share those that neither has changed.
  std::string tail_;
};

// The same text for a line with another indent, in a file with these line endings.
std::string Reindented(std::string_view text, std::string_view from, std::string_view to,
                       const Style& style);

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_BRACKETS_H_
