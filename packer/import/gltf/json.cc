#include "sinew/packer/import/gltf/json.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {

Json JsonDocument::root() const { return {this, 0}; }

Json::operator bool() const { return missing_key_.empty() && !Is(Kind::kNull); }

bool Json::Is(Kind kind) const {
  return missing_key_.empty() && document_->values_[index_].kind == kind;
}

const JsonDocument::Value& Json::Get(Kind kind, const char* description) const {
  if (!Is(kind))
    Fail(std::string("expected ") + description + (*this ? "" : ", but there is none"));
  return document_->values_[index_];
}

Json Json::operator[](std::string_view key) const {
  if (!*this) return *this;
  const JsonDocument::Range members = Get(Kind::kObject, "an object").content;
  const auto key_of = [this](uint32_t member) {
    return document_->Text(document_->values_[member].key);
  };
  const uint32_t* const first = document_->children_.data() + members.begin;
  const uint32_t* const after = std::partition_point(
      first, first + members.size, [&](uint32_t member) { return key_of(member) <= key; });
  if (after == first || key_of(after[-1]) != key) return {document_, index_, key};
  return {document_, after[-1]};
}

std::vector<std::string_view> Json::Keys() const {
  if (!*this) return {};
  const JsonDocument::Range members = Get(Kind::kObject, "an object").content;
  std::vector<std::string_view> keys;
  keys.reserve(members.size);
  for (const uint32_t member :
       std::span(document_->children_).subspan(members.begin, members.size)) {
    keys.push_back(document_->Text(document_->values_[member].key));
  }
  return keys;
}

size_t Json::size() const { return *this ? Get(Kind::kArray, "an array").content.size : 0; }

Json Json::At(size_t index) const {
  if (index >= size()) Fail("expected at least " + std::to_string(index + 1) + " items");
  return {document_, document_->children_[document_->values_[index_].content.begin + index]};
}

std::vector<Json> Json::Items() const {
  std::vector<Json> items;
  items.reserve(size());
  for (size_t i = 0; i < size(); ++i) items.push_back(At(i));
  return items;
}

void Json::Numbers(std::span<double> numbers) const {
  if (!*this) return;
  if (size() != numbers.size()) {
    Fail("expected " + std::to_string(numbers.size()) + " numbers, but found " +
         std::to_string(size()));
  }
  for (size_t i = 0; i < numbers.size(); ++i) numbers[i] = At(i).Number();
}

double Json::Number() const {
  const double number = Get(Kind::kNumber, "a number").number;
  if (std::abs(number) > FLT_MAX) Fail(Digits(number) + " is too large for a float");
  return number;
}

uint64_t Json::Integer() const {
  const double number = Get(Kind::kNumber, "a whole number").number;
  if (number < 0 || number > 0x1p53 || number != std::floor(number)) {
    Fail("expected a whole number from 0 to 2^53, but found " + Digits(number));
  }
  return static_cast<uint64_t>(number);
}

std::string_view Json::String() const {
  return document_->Text(Get(Kind::kString, "a string").content);
}

bool Json::BoolOr(bool fallback) const {
  return *this ? Get(Kind::kBool, "true or false").number != 0 : fallback;
}

size_t Json::IndexIn(Json array) const {
  const uint64_t index = Integer();
  if (index >= array.size()) {
    Fail("there is no " + array.Path() + "[" + std::to_string(index) + "]: the file has " +
         std::to_string(array.size()));
  }
  return static_cast<size_t>(index);
}

std::string Json::Path() const {
  std::string path = missing_key_.empty() ? "" : "." + std::string(missing_key_);
  for (uint32_t at = index_; at != 0; at = document_->values_[at].parent) {
    const JsonDocument::Value& value = document_->values_[at];
    if (document_->values_[value.parent].kind == Kind::kArray) {
      path.insert(0, "[" + std::to_string(value.key.begin) + "]");
    } else {
      const std::string key = Quoted(document_->Text(value.key));  // Made safe to print.
      path.insert(0, "." + key.substr(1, key.size() - 2));
    }
  }
  return path.starts_with('.') ? path.substr(1) : path;
}

void Json::Fail(std::string cause, std::string fix) const {
  Refuse(Path(), std::move(cause), std::move(fix));
}

}  // namespace sinew::packer::internal
