#include "sinew/packer/support/json_value.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "sinew/packer/support/number.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

using Kind = JsonValue::Kind;

constexpr size_t kMaxDepth = 64;

// The parser doesn't say where it is, so its input counts the lines that it takes.
struct LineCounter {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  reference operator*() const { return *at; }
  LineCounter& operator++() {
    if (*at++ == '\n') ++*line;
    return *this;
  }
  bool operator==(const LineCounter& other) const { return at == other.at; }

  std::string_view::const_iterator at;
  int* line;
};

class Builder final : public nlohmann::json::json_sax_t {
 public:
  explicit Builder(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  std::optional<JsonValue> Parse(std::string_view text) {
    const LineCounter begin = {text.begin(), &line_};
    const LineCounter end = {text.end(), &line_};
    if (!nlohmann::json::sax_parse(begin, end, this, nlohmann::json::input_format_t::json,
                                   /*strict=*/true, /*ignore_comments=*/true)) {
      return std::nullopt;
    }
    return std::move(root_);
  }

  bool null() override { return Add({}); }
  bool boolean(bool value) override { return Add({.kind = Kind::kBool, .boolean = value}); }
  bool number_integer(int64_t value) override { return AddNumber(static_cast<double>(value)); }
  bool number_unsigned(uint64_t value) override { return AddNumber(static_cast<double>(value)); }
  bool number_float(double value, const std::string& digits) override {
    return AddNumber(ParseFinite(digits).value_or(value));
  }
  bool string(std::string& value) override { return Add({.kind = Kind::kString, .string = value}); }
  bool binary(binary_t&) override { return false; }  // Text has none.

  bool start_array(size_t) override { return Open(Kind::kArray); }
  bool start_object(size_t) override { return Open(Kind::kObject); }
  bool end_array() override { return Close(); }
  bool end_object() override { return Close(); }

  bool key(std::string& key) override {
    key_ = key;
    key_line_ = line_;
    const auto [first, is_new] = open_.back().key_lines.emplace(key, line_);
    return is_new ||
           Fail("the key " + Quoted(key) + " is repeated",
                "It is also on line " + std::to_string(first->second) + ". Merge the two.");
  }

  bool parse_error(size_t, const std::string&, const nlohmann::json::exception& error) override {
    constexpr int kNumberOverflow = 406;
    if (error.id == kNumberOverflow) return Fail("a number is too large");
    // The library's message starts with its own name and place, and ends with an echo of the input.
    std::string_view reason = error.what();
    if (reason.find("ill-formed UTF-8") != std::string_view::npos) {
      return Fail("the text is not UTF-8", "Save the file as UTF-8.");
    }
    const size_t dash = reason.find(" - ");
    if (dash == std::string_view::npos) return Fail("the JSON is empty or broken");
    reason.remove_prefix(dash + 3);
    return Fail("the JSON is broken: " + std::string(reason.substr(0, reason.find("; last read"))));
  }

 private:
  struct Container {
    JsonValue* value;
    std::map<std::string, int> key_lines;
  };

  JsonValue& Place(JsonValue value) {
    const bool is_member = !open_.empty() && open_.back().value->kind == Kind::kObject;
    if (is_member) value.key = std::move(key_);
    value.line = is_member ? key_line_ : line_;
    if (open_.empty()) return root_ = std::move(value);
    return open_.back().value->children.emplace_back(std::move(value));
  }

  bool Add(JsonValue value) {
    Place(std::move(value));
    return true;
  }

  bool AddNumber(double number) { return Add({.kind = Kind::kNumber, .number = number}); }

  bool Open(Kind kind) {
    if (open_.size() == kMaxDepth) {
      return Fail("the JSON is nested deeper than the limit of " + Grouped(kMaxDepth));
    }
    open_.push_back({&Place({.kind = kind})});
    return true;
  }

  bool Close() {
    open_.pop_back();
    return true;
  }

  bool Fail(std::string cause, std::string fix = {}) {
    diagnostics_.Error(std::to_string(line_), std::move(cause), std::move(fix));
    return false;
  }

  Diagnostics& diagnostics_;
  JsonValue root_;
  std::vector<Container> open_;
  std::string key_;
  int key_line_ = 1;
  int line_ = 1;
};

}  // namespace

const JsonValue& JsonValue::operator[](std::string_view name) const {
  static const JsonValue missing;
  const auto member = std::ranges::find(children, name, &JsonValue::key);
  return member == children.end() ? missing : *member;
}

std::optional<JsonValue> ParseJson(std::string_view text, Diagnostics& diagnostics) {
  return Builder(diagnostics).Parse(text);
}

}  // namespace sinew::packer
