// The only part of the importers that sees the JSON library, which is slow to compile.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/packer/import/gltf/json.h"
#include "sinew/packer/import/internal/encoding.h"
#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {

class JsonDocument::Builder final : public nlohmann::json::json_sax_t {
 public:
  Builder(std::string_view source, JsonDocument& document) : source_(source), document_(document) {}

  bool null() override { return Add(Kind::kNull); }
  bool boolean(bool value) override { return Add(Kind::kBool, value ? 1 : 0); }
  bool number_integer(int64_t value) override {
    return Add(Kind::kNumber, static_cast<double>(value));
  }
  bool number_unsigned(uint64_t value) override {
    return Add(Kind::kNumber, static_cast<double>(value));
  }
  bool number_float(double value, const std::string& digits) override {
    ParseNumber(digits, value);  // The library's value comes from the C library, which may differ.
    return Add(Kind::kNumber, value);
  }
  bool string(std::string& value) override {
    Add(Kind::kString);
    document_.values_.back().content = Store(value);
    return true;
  }
  bool binary(binary_t&) override { return false; }  // Text has none.

  bool key(std::string& key) override {
    key_ = Store(key);
    return true;
  }
  bool start_array(size_t) override { return Open(Kind::kArray); }
  bool end_array() override { return Close(); }
  bool start_object(size_t) override { return Open(Kind::kObject); }
  bool end_object() override {
    const auto rank = [this](uint32_t member) {
      return std::pair(document_.Text(document_.values_[member].key), member);
    };
    std::sort(FirstChild(), children_.end(),
              [&](uint32_t a, uint32_t b) { return rank(a) < rank(b); });
    return Close();
  }

  bool parse_error(size_t bytes_read, const std::string&,
                   const nlohmann::json::exception& error) override {
    const std::string_view read = source_.substr(0, bytes_read - 1);
    const char line_end = read.find('\n') == std::string_view::npos ? '\r' : '\n';
    const std::string line = std::to_string(1 + std::count(read.begin(), read.end(), line_end));
    if (bytes_read > source_.size()) Refuse(line, "the JSON is cut short", kCopyAgain);

    constexpr size_t kShown = 30;
    const std::string_view near =
        source_.substr(bytes_read - std::min(bytes_read, kShown), std::min(bytes_read, kShown));
    Refuse(line, "the JSON is broken at the end of " + Quoted(near) + ": " + Reason(error.what()));
  }

 private:
  struct Container {
    uint32_t index;
    size_t first_child;
  };

  // The library's message, less its place and its echo of the input, which may be huge.
  static std::string Reason(std::string_view message) {
    if (message.find("number overflow") != std::string_view::npos) return "the number is too large";
    if (const size_t dash = message.find(" - "); dash != std::string_view::npos) {
      message.remove_prefix(dash + 3);
    }
    return std::string(message.substr(0, message.find("; last read")));
  }

  Range Store(const std::string& text) {
    const auto begin = static_cast<uint32_t>(document_.text_.size());
    document_.text_ += text;
    return {begin, static_cast<uint32_t>(text.size())};
  }

  bool Add(Kind kind, double number = 0) {
    Value value = {kind, 0, key_, {number}};
    if (!open_.empty()) {
      value.parent = open_.back().index;
      if (document_.values_[value.parent].kind == Kind::kArray) {
        value.key = {static_cast<uint32_t>(children_.end() - FirstChild()), 0};
      }
      children_.push_back(static_cast<uint32_t>(document_.values_.size()));
    }
    document_.values_.push_back(value);
    return true;
  }

  bool Open(Kind kind) {
    if (open_.size() == kMaxJsonDepth) {
      Json(&document_, open_[1].index)
          .Fail("the JSON is nested deeper than the limit of " + std::to_string(kMaxJsonDepth));
    }
    Add(kind);
    open_.push_back({static_cast<uint32_t>(document_.values_.size() - 1), children_.size()});
    return true;
  }

  bool Close() {
    std::vector<uint32_t>& closed = document_.children_;
    document_.values_[open_.back().index].content = {
        static_cast<uint32_t>(closed.size()),
        static_cast<uint32_t>(children_.end() - FirstChild())};
    closed.insert(closed.end(), FirstChild(), children_.end());
    children_.resize(open_.back().first_child);
    open_.pop_back();
    return true;
  }

  std::vector<uint32_t>::iterator FirstChild() {
    return children_.begin() + static_cast<ptrdiff_t>(open_.back().first_child);
  }

  std::string_view source_;
  JsonDocument& document_;
  std::vector<Container> open_;
  std::vector<uint32_t> children_;  // Of all the open containers, outermost first.
  Range key_ = {};
};

JsonDocument::JsonDocument(std::string_view text) {
  Builder builder(text, *this);
  nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &builder);
}

}  // namespace sinew::packer::internal
