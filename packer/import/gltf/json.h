#ifndef SINEW_PACKER_IMPORT_GLTF_JSON_H_
#define SINEW_PACKER_IMPORT_GLTF_JSON_H_

#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sinew::packer::internal {

inline constexpr size_t kMaxJsonDepth = 256;

class Json;

// A parsed document, flat, so that it is quick to build and each value can tell its own path.
class JsonDocument {
 public:
  // Throws ImportError, with the line as the place.
  explicit JsonDocument(std::string_view text);
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;

  Json root() const;

 private:
  friend class Json;
  class Builder;

  enum class Kind : uint8_t { kNull, kBool, kNumber, kString, kArray, kObject };

  struct Range {
    uint32_t begin;
    uint32_t size;
  };

  struct Value {
    Kind kind;
    uint32_t parent;
    Range key;  // In `text_`. An item of an array has its index as `begin`.
    union {
      double number;  // Also 0 or 1 for a bool.
      Range content;  // In `text_` for a string; in `children_` for an array or an object.
    };
  };

  std::string_view Text(Range range) const { return {text_.data() + range.begin, range.size}; }

  std::deque<Value> values_;        // The root is first. A deque grows without a second copy.
  std::vector<uint32_t> children_;  // Those of an object are sorted by key.
  std::string text_;
};

// A value in a document, or the lack of one: `null` counts as absent, and an absent value acts as
// an empty object or array. Asking for the wrong type throws ImportError, with the value's path.
class Json {
 public:
  explicit operator bool() const;

  // Of an object. The last of equal keys counts. The key must outlive the result.
  Json operator[](std::string_view key) const;
  std::vector<std::string_view> Keys() const;
  bool is_object() const { return Is(Kind::kObject); }

  // Of an array.
  size_t size() const;
  Json At(size_t index) const;
  std::vector<Json> Items() const;
  void Numbers(std::span<double> numbers) const;  // Leaves them alone if absent.
  bool is_array() const { return Is(Kind::kArray); }

  double Number() const;     // Small enough for a float.
  uint64_t Integer() const;  // From 0 to 2^53.
  std::string_view String() const;
  bool is_string() const { return Is(Kind::kString); }

  double NumberOr(double fallback) const { return *this ? Number() : fallback; }
  uint64_t IntegerOr(uint64_t fallback) const { return *this ? Integer() : fallback; }
  std::string_view StringOr(std::string_view fallback) const { return *this ? String() : fallback; }
  bool BoolOr(bool fallback) const;

  // Takes this number as an index into `array`.
  size_t IndexIn(Json array) const;
  Json ItemOf(Json array) const { return array.At(IndexIn(array)); }

  std::string Path() const;  // Such as "nodes[3].children".
  [[noreturn]] void Fail(std::string cause, std::string fix = {}) const;

 private:
  friend class JsonDocument;
  using Kind = JsonDocument::Kind;

  Json(const JsonDocument* document, uint32_t index, std::string_view missing_key = {})
      : document_(document), index_(index), missing_key_(missing_key) {}

  bool Is(Kind kind) const;
  const JsonDocument::Value& Get(Kind kind, const char* description) const;

  const JsonDocument* document_;
  uint32_t index_;                // Of the value, or of the object that lacks it.
  std::string_view missing_key_;  // Empty if the value is there.
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_GLTF_JSON_H_
