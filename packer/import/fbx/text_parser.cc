#include "sinew/packer/import/fbx/text_parser.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <system_error>

#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/support/number.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

// Commas carry no meaning that white space doesn't, and some writers add or drop one.
bool IsGap(char c) { return c == ',' || static_cast<uint8_t>(c) <= ' '; }
bool EndsWord(char c) {
  return IsGap(c) || c == ':' || c == ';' || c == '"' || c == '{' || c == '}';
}

// Of the gaps and comments that start the text.
size_t GapLength(std::string_view text) {
  size_t at = 0;
  while (at < text.size() && (IsGap(text[at]) || text[at] == ';')) {
    at = text[at] == ';' ? std::min(text.find_first_of("\r\n", at), text.size()) : at + 1;
  }
  return at;
}

std::string_view FirstWord(std::string_view text) {
  size_t length = 0;
  while (length < text.size() && !EndsWord(text[length])) ++length;
  return text.substr(0, length);
}

Value ToValue(std::string_view word) {
  int64_t integer = 0;
  const char* const begin = word.data();
  const char* const end = begin + word.size();
  if (const auto [stop, fault] = std::from_chars(begin, end, integer);
      fault == std::errc() && stop == end) {
    return {
        .kind = Value::Kind::kInteger, .integer = integer, .real = static_cast<double>(integer)};
  }
  if (const std::optional<double> real = ParseFinite(word)) {
    return {.kind = Value::Kind::kReal, .real = *real};
  }
  return {.bytes = word};
}

class TextParser {
 public:
  TextParser(std::string_view text, Ledger& ledger) : rest_(text), ledger_(ledger) {}

  Record Parse() {
    Record root;
    bool has_version = false;
    while (SkipGap()) {
      const Record& record = root.children.emplace_back(ReadRecord(0));
      if (record.name != "FBXHeaderExtension") continue;
      CheckVersion(record.Required("FBXVersion").Integer());
      has_version = true;
    }
    if (!has_version) {
      Refuse("", "the file has no 'FBXHeaderExtension', so it is damaged or older than FBX 7.0",
             "Export it again.");
    }
    return root;
  }

 private:
  [[noreturn]] void Fail(const std::string& cause) const {
    Refuse(std::to_string(line_), cause, kCopyAgain);
  }

  std::string_view Take(size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    line_ += static_cast<uint32_t>(std::count(taken.begin(), taken.end(), '\n'));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  // Whether anything follows.
  bool SkipGap() {
    Take(GapLength(rest_));
    return !rest_.empty();
  }

  bool Accept(char c) {
    if (!SkipGap() || rest_[0] != c) return false;
    Take(1);
    return true;
  }

  std::string_view TakeThrough(char last, const char* what) {
    const size_t size = rest_.find(last);
    if (size == std::string_view::npos) Fail(std::string("the file is cut short inside ") + what);
    return Take(size + 1).substr(0, size);
  }

  bool AtName() const {
    const size_t size = FirstWord(rest_).size();
    return size > 0 && rest_.substr(size).starts_with(':');
  }

  Record ReadRecord(int depth) {
    if (depth == kMaxDepth) {
      Fail("records are nested more than " + std::to_string(kMaxDepth) + " deep");
    }
    if (!AtName()) Fail("expected a name and a colon, but found " + Quoted(rest_.substr(0, 16)));
    Record record = {.name = TakeThrough(':', "a name"), .position = line_};
    ledger_.Spend(record, 1, sizeof record);
    while (SkipGap() && rest_[0] != '{' && rest_[0] != '}' && !AtName()) {
      ledger_.Spend(record, 1, sizeof(Value));
      record.values.push_back(ReadValue());
    }
    if (rest_.empty() && record.values.empty()) {
      Fail("the file is cut short inside " + Quoted(record.name));
    }
    if (!Accept('{')) return record;
    while (!Accept('}')) {
      if (rest_.empty()) Fail("the file is cut short inside " + Quoted(record.name));
      record.children.push_back(ReadRecord(depth + 1));
    }
    return record;
  }

  Value ReadValue() {
    if (Accept('"')) return {.bytes = TakeThrough('"', "a string")};
    if (Accept('*')) return ReadArray();
    const std::string_view word = Take(FirstWord(rest_).size());
    if (word.empty()) Fail("expected a value, but found " + Quoted(rest_.substr(0, 16)));
    return ToValue(word);
  }

  // The rest of `*3 { a: 1,2,3 }`.
  Value ReadArray() {
    const Value count = ToValue(Take(FirstWord(rest_).size()));
    if (count.kind != Value::Kind::kInteger || count.integer < 0 || count.integer > UINT32_MAX ||
        !Accept('{')) {
      Fail("an array must start with its count and a '{'");
    }
    if (SkipGap() && AtName()) TakeThrough(':', "a name");
    return {.kind = Value::Kind::kArray,
            .count = static_cast<uint32_t>(count.integer),
            .bytes = TakeThrough('}', "an array")};
  }

  std::string_view rest_;
  Ledger& ledger_;
  uint32_t line_ = 1;
};

}  // namespace

Record ParseText(std::string_view text, Ledger& ledger) { return TextParser(text, ledger).Parse(); }

bool TakeElement(std::string_view& text, Value& element) {
  text.remove_prefix(GapLength(text));
  if (text.empty()) return false;
  const size_t size = std::max<size_t>(FirstWord(text).size(), 1);
  element = ToValue(text.substr(0, size));
  text.remove_prefix(size);
  return true;
}

}  // namespace sinew::packer::internal::fbx
