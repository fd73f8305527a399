#include "sinew/packer/support/edited_json.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include "sinew/packer/support/lfs_pointer.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/support/unicode.h"

namespace sinew::packer {
namespace {

constexpr size_t kNone = std::string_view::npos;

// What follows a backslash in a string.
enum class Escape : uint8_t { kStray, kControl, kOther };

Escape EscapeOf(std::string_view after) {
  if (after.starts_with('u')) {
    const bool is_hex =
        after.size() > 4 && after.find_first_not_of("0123456789abcdefABCDEF", 1) > 4;
    return is_hex ? Escape::kOther : Escape::kStray;
  }
  if (after.substr(0, 1).find_first_of("bfnrt") == 0) return Escape::kControl;
  return after.substr(0, 1).find_first_of(R"("\/)") == 0 ? Escape::kOther : Escape::kStray;
}

// Rewrites text as the parser wants it, line for line. What is broken it leaves for the parser.
class Tidier {
 public:
  Tidier(std::string_view text, Diagnostics& diagnostics)
      : rest_(text), diagnostics_(diagnostics) {}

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

  // One stray backslash shows that the string is a path from Windows, and that "\t" is no tab.
  void CopyString() {
    std::string as_path = "\"";
    bool has_stray = false, has_control = false;
    size_t size = 1;
    for (; size < rest_.size() && rest_[size] != '"'; ++size) {
      as_path += rest_[size];
      if (rest_[size] != '\\') continue;
      const Escape escape = EscapeOf(rest_.substr(size + 1));
      has_stray |= escape == Escape::kStray;
      has_control |= escape == Escape::kControl;
      as_path += escape == Escape::kOther ? rest_[++size] : '\\';
    }
    if (has_stray) {
      tidy_ += as_path;
      rest_.remove_prefix(size);
      return Copy(1);
    }
    if (has_control) {
      diagnostics_.Warning(
          std::to_string(1 + std::ranges::count(tidy_, '\n')),
          "the backslash in " + Quoted(rest_.substr(1, size - 1)) +
              " makes a control character, as JSON says",
          R"(In a path, write '/' or '\\'. If you mean it, write it as '\u000a' or the like.)");
    }
    Copy(size + 1);
  }

  std::string_view rest_;
  Diagnostics& diagnostics_;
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
  return ParseJson(Tidier(*text, diagnostics).Run(), diagnostics);
}

}  // namespace sinew::packer
