#include "sinew/packer/cli/table.h"

#include <algorithm>
#include <cstddef>
#include <cstdio>

namespace sinew::packer {
namespace {

// In characters of UTF-8.
size_t Width(const std::string& text) {
  return static_cast<size_t>(
      std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; }));
}

}  // namespace

void Table::Add(std::vector<std::string> cells) {
  cells.resize(sides_.size());
  for (std::string& cell : cells) cell = Printable(std::move(cell));
  rows_.push_back(std::move(cells));
}

std::string Table::ToString() const {
  std::vector<size_t> widths(sides_.size());
  for (const auto& row : rows_) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], Width(row[i]));
  }
  std::string text;
  for (const auto& row : rows_) {
    for (size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - Width(row[i]), ' ');
      text += "  " + (sides_[i] == 'l' ? row[i] + padding : padding + row[i]);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string Printable(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return c < 0x20 || c == 0x7f; }, '?');
  return text;
}

std::string Fixed(double number, int decimals) {
  char text[400];  // The largest double has 309 digits.
  std::snprintf(text, sizeof(text), "%.*f", decimals, number);
  const std::string_view digits = text;
  const bool is_minus_zero =
      digits[0] == '-' && digits.find_first_not_of("-0.") == std::string_view::npos;
  return std::string(digits.substr(is_minus_zero ? 1 : 0));
}

}  // namespace sinew::packer
