#ifndef SINEW_PACKER_IMPORT_BVH_SCANNER_H_
#define SINEW_PACKER_IMPORT_BVH_SCANNER_H_

#include <cstddef>
#include <string>
#include <string_view>

namespace sinew::packer::internal {

// Splits BVH text into words and counts its lines, which may end in CR, LF or both. Braces and
// colons are words of their own. Whatever fails throws ImportError, with the line as the place.
class BvhScanner {
 public:
  explicit BvhScanner(std::string_view text) : text_(text), rest_(text) {}

  // These skip white space: the first all of it, the second up to the end of the line.
  bool AtEnd();
  bool AtEndOfLine();

  // Keywords match in any letter case.
  bool Accept(std::string_view keyword);
  void Expect(std::string_view keyword);

  // What is left of the line before any `{`, with single spaces between its words.
  std::string Name();

  double Number();  // Small enough for a float.
  size_t Count(size_t largest);

  // Whether the text stops at a number that has no decimals, or fewer than the one before it.
  bool MayEndInsideANumber() const;

  // Counts what white space parts, which is much quicker than reading it.
  size_t CountWordsLeft() const;

  size_t line() const { return line_; }
  size_t size() const { return text_.size(); }

  [[noreturn]] void Fail(std::string cause, std::string fix = {}) const;
  // Says that the next word is not what was wanted.
  [[noreturn]] void FailExpecting(const std::string& wanted, std::string fix = {});

 private:
  std::string_view Peek();  // The next word; empty at the end of the file.

  std::string_view text_;
  std::string_view rest_;
  size_t line_ = 1;
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_BVH_SCANNER_H_
