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

  // Gives nothing past a limit.
  std::optional<std::string> Run() && {
    char previous = '[';        // The last character that counts.
    size_t open_comma = kNone;  // One that a value comes before, and as yet nothing after.
    size_t values = 0;
    while (!rest_.empty()) {
      if (CopySpaceOrComment()) continue;
      const char c = rest_[0];
      if ((c == ']' || c == '}') && open_comma != kNone) tidy_[open_comma] = ' ';
      open_comma = c == ',' && previous != '[' && previous != '{' ? tidy_.size() : kNone;
      if (c != ']' && c != '}' && (previous == ',' || previous == '[' || previous == '{')) ++values;
      if (values > kMaxJsonValues) {
        return Refuse("the file has more values than the limit of " + Grouped(kMaxJsonValues),
                      "Share them among several files.");
      }
      previous = c;
      const size_t before = rest_.size();
      c == '"' ? CopyString() : Copy(1);
      if (before - rest_.size() > kMaxJsonTextBytes + 2) {
        return Refuse("a text is longer than the limit of " + Grouped(kMaxJsonTextBytes) + " bytes",
                      "Shorten it, or look for a missing quote.");
      }
    }
    return std::move(tidy_);
  }

 private:
  // Of the end of what has been rewritten.
  std::string Line() {
    line_ +=
        static_cast<size_t>(std::ranges::count(std::string_view(tidy_).substr(counted_), '\n'));
    counted_ = tidy_.size();
    return std::to_string(line_);
  }

  std::nullopt_t Refuse(std::string cause, std::string fix) {
    diagnostics_.Error(Line(), std::move(cause), std::move(fix));
    return std::nullopt;
  }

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
          Line(),
          "the backslash in " + Quoted(rest_.substr(1, size - 1)) +
              " makes a control character, as JSON says",
          R"(In a path, write '/' or '\\'. If you mean it, write it as '\u000a' or the like.)");
    }
    Copy(size + 1);
  }

  std::string_view rest_;
  Diagnostics& diagnostics_;
  std::string tidy_;
  size_t line_ = 1, counted_ = 0;
};

}  // namespace

std::optional<JsonValue> ParseEditedJson(std::string_view bytes, Diagnostics& diagnostics) {
  if (bytes.size() > kMaxJsonBytes) {
    diagnostics.Error(
        "", "the file is larger than the limit of " + Grouped(kMaxJsonBytes >> 20) + " MiB");
    return std::nullopt;
  }
  std::string storage;
  const std::optional<std::string_view> text = UnmarkedUtf8(bytes, storage);
  // The parser would take a NUL for the end of the file.
  if (!text || text->find('\0') != kNone) {
    diagnostics.Error("", "the file is not UTF-8, nor UTF-16 with a byte-order mark",
                      "Save it as UTF-8.");
    return std::nullopt;
  }
  // The parser would skip it, and whoever edits the text would not.
  if (text->starts_with(kUtf8Mark)) {
    diagnostics.Error("1", "the file starts with two byte-order marks", "Remove one.");
    return std::nullopt;
  }
  if (text->starts_with(kLfsPointerStart)) {
    diagnostics.Error("", std::string("the file is ") + kLfsPointerDescription, kLfsPointerFix);
    return std::nullopt;
  }
  const std::optional<std::string> tidy = Tidier(*text, diagnostics).Run();
  return tidy ? ParseJson(*tidy, diagnostics) : std::nullopt;
}

}  // namespace sinew::packer
