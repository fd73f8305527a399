#ifndef SINEW_STUDIO_EDIT_VALUE_TEXT_H_
#define SINEW_STUDIO_EDIT_VALUE_TEXT_H_

#include <cstddef>
#include <span>
#include <string>

#include "sinew/studio/edit/brackets.h"
#include "sinew/studio/edit/json.h"

namespace sinew::studio {

// Changes the text of one value of JSON, and in it no more bytes than it must.
class ValueText {
 public:
  using Steps = std::span<const Step>;

  // `text` and `style` must outlive it.
  ValueText(std::string& text, Margin margin, const Style& style)
      : text_(text), margin_(std::move(margin)), style_(style) {}

  // These two make the objects and lists on the way. Whatever parts of a value are there already
  // keep their spelling.
  void Set(Steps at, const json::Value& value) { Put(at, value, /*inserts=*/false); }
  void Insert(Steps at, const json::Value& value) { Put(at, value, /*inserts=*/true); }
  void Remove(Steps at);
  // Gives an item of a list another index.
  void Reorder(Steps at, size_t to);
  void RenameKey(Steps at, const std::string& to);

 private:
  void Put(Steps at, const json::Value& value, bool inserts);
  void Become(const json::Value& value);
  void BecomeObject(Brackets& members, const json::Value& old, const json::Value& value) const;
  void BecomeList(Brackets& items, const json::Value& old, const json::Value& value) const;
  void Add(Brackets& brackets, size_t place, const std::string& key,
           const json::Value& value) const;
  bool CanTake(const Step& step) const;
  ValueText Inner(Brackets& brackets, size_t place) const;

  std::string& text_;
  Margin margin_;
  const Style& style_;
};

// New text: on one line if it fits there.
std::string Format(const json::Value& value, const Margin& margin, const Style& style);

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_VALUE_TEXT_H_
