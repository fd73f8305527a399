#include "sinew/packer/import/bvh/scanner.h"

#include <cfloat>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "sinew/packer/import/internal/encoding.h"
#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

// Control characters count, as old writers end a file with NUL or Ctrl-Z.
bool IsSpace(char c) { return static_cast<unsigned char>(c) <= ' '; }
bool IsLineEnd(char c) { return c == '\n' || c == '\r'; }
bool IsPunctuation(char c) { return c == '{' || c == '}' || c == ':'; }
bool EndsWord(char c) { return IsSpace(c) || IsPunctuation(c); }

}  // namespace

bool BvhScanner::AtEndOfLine() {
  while (!rest_.empty() && !IsLineEnd(rest_[0])) {
    if (!IsSpace(rest_[0])) return false;
    rest_.remove_prefix(1);
  }
  return true;
}

bool BvhScanner::AtEnd() {
  while (AtEndOfLine()) {
    if (rest_.empty()) return true;
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
    if (!rest_.empty()) ++line_;
  }
  return false;
}

std::string_view BvhScanner::Peek() {
  if (AtEnd()) return {};
  size_t length = 0;
  while (length < rest_.size() && !EndsWord(rest_[length])) ++length;
  return rest_.substr(0, length == 0 ? 1 : length);
}

bool BvhScanner::Accept(std::string_view keyword) {
  if (!EqualsIgnoringCase(Peek(), keyword)) return false;
  rest_.remove_prefix(keyword.size());
  return true;
}

void BvhScanner::Expect(std::string_view keyword) {
  if (!Accept(keyword)) FailExpecting(Quoted(keyword));
}

std::string BvhScanner::Name() {
  std::string name;
  while (!AtEndOfLine() && rest_[0] != '{') {
    size_t length = 0;
    while (length < rest_.size() && !IsSpace(rest_[length]) && rest_[length] != '{') ++length;
    if (!name.empty()) name += ' ';
    if (name.size() + length > kMaxNameBytes) {
      Fail("the name is longer than the limit of " + std::to_string(kMaxNameBytes) + " bytes");
    }
    name += rest_.substr(0, length);
    rest_.remove_prefix(length);
  }
  return name;
}

double BvhScanner::Number() {
  double number = 0;
  const size_t length = AtEnd() ? 0 : ParseNumber(rest_, number);
  if (length == 0 || (length < rest_.size() && !EndsWord(rest_[length])) ||
      std::abs(number) > FLT_MAX) {
    FailExpecting("a finite number");
  }
  rest_.remove_prefix(length);
  return number;
}

size_t BvhScanner::Count(size_t largest) {
  const std::string_view word = Peek();
  double number = 0;
  if (word.empty() || ParseNumber(word, number) != word.size() || number < 0 ||
      number > static_cast<double>(largest) || number != std::floor(number)) {
    FailExpecting("a count from 0 to " + std::to_string(largest));
  }
  rest_.remove_prefix(word.size());
  return static_cast<size_t>(number);
}

bool BvhScanner::MayEndInsideANumber() const {
  constexpr char kSpace[] = " \t\r\n";
  const auto decimals = [&](std::string_view text) {
    const std::string_view word = text.substr(text.find_last_of(kSpace) + 1);
    const size_t point = word.find_first_of(".,");
    return point == std::string_view::npos ? 0 : word.size() - point - 1;
  };
  if (text_.empty() || text_.back() < '+' || text_.back() > '9') return false;
  const std::string_view before =
      text_.substr(0, text_.find_last_not_of(kSpace, text_.find_last_of(kSpace)) + 1);
  return decimals(text_) == 0 || decimals(text_) < decimals(before);
}

size_t BvhScanner::CountWordsLeft() const {
  size_t words = !rest_.empty() && !IsSpace(rest_[0]);
  for (size_t i = 1; i < rest_.size(); ++i) words += IsSpace(rest_[i - 1]) && !IsSpace(rest_[i]);
  return words;
}

void BvhScanner::Fail(std::string cause, std::string fix) const {
  Refuse(std::to_string(line_), std::move(cause), std::move(fix));
}

void BvhScanner::FailExpecting(const std::string& wanted, std::string fix) {
  if (AtEnd()) Fail("the file is cut short: expected " + wanted, kCopyAgain);
  Fail("expected " + wanted + ", but found " + Quoted(Peek()), std::move(fix));
}

}  // namespace sinew::packer::internal
