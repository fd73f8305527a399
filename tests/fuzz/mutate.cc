#include <algorithm>
#include <cstring>
#include <limits>

#include "sinew/tests/fuzz/target.h"

namespace sinew::fuzz {
namespace {

size_t Below(size_t limit, Dice& dice) { return dice.Bits() % limit; }

// Binary data ------------------------------------------------------------------------------------

template <typename Integer>
Integer OtherInteger(Integer old, Dice& dice) {
  const auto nudge = static_cast<Integer>(dice.Below(5) - 2);
  const auto power = static_cast<Integer>(Integer{1} << Below(8 * sizeof(Integer), dice));
  // The longest and the farthest time, at 64 bits.
  const auto time = static_cast<Integer>(uint64_t{1} << (dice.OneIn(2) ? 50 : 61));
  const Integer near[] = {0, 0, old, old, power, power, time, static_cast<Integer>(0 - time)};
  return static_cast<Integer>(Pick(near, dice) + (dice.OneIn(2) ? nudge : 0));
}

template <typename Float>
Float OtherFloat(Float old, Dice& dice) {
  using Limits = std::numeric_limits<Float>;
  const Float sizes[] = {0,     1,      old,           old * 2,       old / 2,
                         1e3f,  1e6f,   1e9f,          1e19f,         3e38f,
                         1e-3f, 2e-6f,  1e-12f,        1e-23f,        1e-40f,
                         180,   0.999f, Limits::min(), Limits::max(), Limits::infinity()};
  if (dice.OneIn(20)) return Limits::quiet_NaN();
  const Float size = Pick(sizes, dice);
  return dice.OneIn(3) ? -size : size;
}

template <typename Number>
void ChangeNumber(std::string& input, size_t at, Dice& dice, Number (*other)(Number, Dice&)) {
  if (!dice.OneIn(4)) at -= at % sizeof(Number);
  if (at + sizeof(Number) > input.size()) return;
  Number number;
  std::memcpy(&number, &input[at], sizeof number);
  number = other(number, dice);
  std::memcpy(&input[at], &number, sizeof number);
}

// Such as one name's hash over another's.
void CopyWord(std::string& input, size_t at, Dice& dice) {
  const std::string word = input.substr(Below(input.size(), dice) / 8 * 8, 8);
  input.replace(at / 8 * 8, word.size(), word);
}

void MutateBinary(std::string& input, size_t at, Dice& dice) {
  switch (dice.Below(8)) {
    case 0:
      return ChangeNumber(input, at, dice, OtherInteger<uint8_t>);
    case 1:
      return ChangeNumber(input, at, dice, OtherInteger<uint16_t>);
    case 2:
      return ChangeNumber(input, at, dice, OtherInteger<uint32_t>);
    case 3:
      return ChangeNumber(input, at, dice, OtherInteger<uint64_t>);
    case 4:
      return ChangeNumber(input, at, dice, OtherFloat<float>);
    case 5:
      return ChangeNumber(input, at, dice, OtherFloat<double>);
    case 6:
      return CopyWord(input, at, dice);
    default:
      if (dice.OneIn(4)) return input.resize(at);
      input[at] = static_cast<char>(input[at] ^ 1 << dice.Below(8));
  }
}

// Text -------------------------------------------------------------------------------------------

constexpr std::string_view kNumbers[] = {
    "0",     "1",     "2",     "3",      "-1",         "0.5",        "-0.5",
    "180",   "255",   "65535", "65536",  "2147483647", "4294967296", "9007199254740991",
    "1e3",   "1e6",   "1e9",   "-1e9",   "1e19",       "3e38",       "9223372036854775807",
    "1e308", "1e-3",  "1e-6",  "1e-9",   "1e-23",      "1e-40",      "-9223372036854775808",
    "-3e38", "0.999", "nan",   "5e-324", "1e999",      "-2147483648"};
constexpr std::string_view kOtherValues[] = {"null",        "true",
                                             "false",       "[]",
                                             "{}",          "[0, 0, 0]",
                                             R"("")",       "[[]]",
                                             R"("*")",      R"("../a\\b")",
                                             R"("\u0000")", "/*\n*/1",
                                             "1,//\n",      "\"\xF0\x9F\xA6\xB4\""};

bool IsInWord(char c) { return c > ' ' && std::strchr(R"(",:[]{})", c) == nullptr; }

// The numbers, words, strings, lists and objects of any text that is a little like JSON.
std::vector<std::string_view> ValuesOf(std::string_view text) {
  std::vector<std::string_view> values;
  std::vector<size_t> open;
  for (size_t at = 0, end = 1; at < text.size(); at = end++) {
    size_t start = at;
    if (text[at] == '"') {
      end = std::min(text.find('"', end), text.size() - 1) + 1;
    } else if (IsInWord(text[at])) {
      while (end < text.size() && IsInWord(text[end])) ++end;
    } else if ((text[at] == ']' || text[at] == '}') && !open.empty()) {
      start = open.back();
      open.pop_back();
    } else {
      if (text[at] == '[' || text[at] == '{') open.push_back(at);
      continue;
    }
    values.push_back(text.substr(start, end - start));
  }
  return values;
}

char KindOf(std::string_view value) {
  return value[0] == '-' || (value[0] >= '0' && value[0] <= '9') ? '0' : value[0];
}

std::string OtherValue(std::string_view old, std::span<const std::string_view> all, Dice& dice) {
  if (dice.OneIn(12)) return std::string(Pick(kOtherValues, dice));
  if (dice.OneIn(12)) return std::string(old).append(",").append(old);
  if (KindOf(old) == '0' && !dice.OneIn(4)) return std::string(Pick(kNumbers, dice));
  std::string_view other = Pick(all, dice);
  for (int i = 0; i < 8 && KindOf(other) != KindOf(old); ++i) other = Pick(all, dice);
  return std::string(other);
}

void MutateText(std::string& input, size_t at, Dice& dice) {
  const size_t size = std::min(input.find('\0'), input.size());
  if (dice.OneIn(8)) {
    const size_t start = input.rfind('\n', at) + 1;
    const std::string line = input.substr(start, std::min(input.find('\n', start), size) - start);
    input.replace(start, line.size(), dice.OneIn(2) ? "" : line + "\n" + line);
    return;
  }
  const std::vector<std::string_view> values = ValuesOf({input.data(), size});
  if (values.empty()) return;
  std::string_view old = Pick(values, dice);
  // Another key mostly makes a file that is refused at once.
  for (int i = 0; i < 2 && *(old.data() + old.size()) == ':'; ++i) old = Pick(values, dice);
  input.replace(static_cast<size_t>(old.data() - input.data()), old.size(),
                OtherValue(old, values, dice));
}

}  // namespace

void Mutate(std::string& input, Dice& dice) {
  if (input.empty()) return;
  constexpr size_t kShortestText = 48;
  const size_t at = Below(input.size(), dice);
  const bool is_text = input.find('\0') > std::max(at, kShortestText);
  is_text && !dice.OneIn(10) ? MutateText(input, at, dice) : MutateBinary(input, at, dice);
}

}  // namespace sinew::fuzz
