#ifndef SINEW_PACKER_CLI_TABLE_H_
#define SINEW_PACKER_CLI_TABLE_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Output for people.
namespace sinew::packer {

class Table {
 public:
  // A letter for each column: `l` or `r`, for the side on which it lines up.
  explicit Table(std::string sides) : sides_(std::move(sides)) {}

  // Missing cells are empty.
  void Add(std::vector<std::string> cells);
  std::string ToString() const;

 private:
  std::string sides_;
  std::vector<std::vector<std::string>> rows_;
};

// With control characters as `?`, so that a name in a file can't drive the terminal.
std::string Printable(std::string text);

std::string Fixed(double number, int decimals);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CLI_TABLE_H_
