#include "sinew/packer/support/edited_json.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "sinew/packer/support/lfs_pointer.h"
#include "sinew/packer/support/unicode.h"

namespace sinew::packer {
namespace {

constexpr size_t kNone = std::string_view::npos;

bool StartsWithEscape(std::string_view text) {
  if (text.starts_with("\\u")) {
    return text.size() >= 6 &&
           text.substr(2, 4).find_first_not_of("0123456789abcdefABCDEF") == kNone;
  }
  return text.size() >= 2 && text.find_first_of(R"("\/bfnrt)", 1) == 1;
}

// Rewrites text as the parser wants it, line for line. What is broken it leaves for the parser.
class Tidier {
 public:
  explicit Tidier(std::string_view text) : rest_(text) {}

  std::string Run() && {
    char previous = '[';        // The last character that counts.
    size_t open_comma = kNone;  // One that a value comes before, and as yet nothing after.
    while (!rest_.empty()) {
      if (CopySpaceOrComment()) continue;
      const char c = rest_[0];
      if ((c == ']' || c == '}') && open_comma != kNone) tidy_[open_comma] = ' ';
      open_comma = c == ',' && previous != '[' && previous != '{' ? tidy_.size() : kNone;
      previous = c;
      c == '"' ? CopyString() : Copy(1);
    }
    return std::move(tidy_);
  }

 private:
  void Copy(size_t size) {
    tidy_ += rest_.substr(0, size);
    rest_.remove_prefix(std::min(size, rest_.size()));
  }

  bool CopySpaceOrComment() {
    size_t size = rest_.find_first_not_of(" \t\r\n");
    if (rest_.starts_with("//")) size = rest_.find_first_of("\r\n");
    if (rest_.starts_with("/*")) size = std::min(rest_.find("*/", 2), rest_.size()) + 2;
    Copy(size);
    return size > 0;
  }

  void CopyString() {
    Copy(1);
    while (!rest_.empty() && rest_[0] != '"') {
      const bool is_escape = rest_[0] == '\\' && StartsWithEscape(rest_);
      if (rest_[0] == '\\' && !is_escape) tidy_ += '\\';
      Copy(is_escape ? 2 : 1);
    }
    Copy(1);
  }

  std::string_view rest_;
  std::string tidy_;
};

}  // namespace

std::optional<JsonValue> ParseEditedJson(std::string_view bytes, Diagnostics& diagnostics) {
  std::string storage;
  const std::optional<std::string_view> text = UnmarkedUtf8(bytes, storage);
  // The parser would take a NUL for the end of the file.
  if (!text || text->find('\0') != kNone) {
    diagnostics.Error("", "the file is not UTF-8, nor UTF-16 with a byte-order mark",
                      "Save it as UTF-8.");
    return std::nullopt;
  }
  if (text->starts_with(kLfsPointerStart)) {
    diagnostics.Error("", std::string("the file is ") + kLfsPointerDescription, kLfsPointerFix);
    return std::nullopt;
  }
  return ParseJson(Tidier(*text).Run(), diagnostics);
}

}  // namespace sinew::packer
