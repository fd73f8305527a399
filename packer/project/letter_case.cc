#include "sinew/packer/project/letter_case.h"

#include <utility>

namespace sinew::packer {

const std::string* CaseTwins::Add(const std::string& name) {
  std::string lower = name;
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  const std::string& first = firsts_.try_emplace(std::move(lower), name).first->second;
  return first == name ? nullptr : &first;
}

}  // namespace sinew::packer
