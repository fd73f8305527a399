#include "sinew/packer/humanoid/joint_name.h"

#include <cstddef>
#include <vector>

namespace sinew::packer {
namespace {

bool IsUpper(char c) { return c >= 'A' && c <= 'Z'; }
bool IsLower(char c) { return c >= 'a' && c <= 'z'; }

// "LHipJoint_01" is "l", "hip", "joint".
std::vector<std::string> WordsOf(std::string_view name) {
  std::vector<std::string> words;
  for (size_t i = 0; i < name.size(); ++i) {
    const char c = name[i];
    if (!IsUpper(c) && !IsLower(c)) continue;
    const char before = i > 0 ? name[i - 1] : ' ';
    const char after = i + 1 < name.size() ? name[i + 1] : ' ';
    const bool continues =
        IsLower(c) ? IsLower(before) || IsUpper(before) : IsUpper(before) && !IsLower(after);
    if (!continues) words.emplace_back();
    words.back() += IsUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return words;
}

bool Remove(std::string_view word, std::string& text) {
  const size_t at = text.find(word);
  if (at == std::string::npos) return false;
  text.erase(at, word.size());
  return true;
}

}  // namespace

JointName::JointName(std::string_view name) {
  if (const size_t colon = name.find_last_of(":|"); colon != std::string_view::npos) {
    name.remove_prefix(colon + 1);
  }
  for (const std::string& word : WordsOf(name)) {
    if (word == "l") {
      side_ = BodySide::kLeft;
    } else if (word == "r") {
      side_ = BodySide::kRight;
    } else if (word != "jnt" && word != "bone" && word != "bind") {
      letters_ += word;
    }
  }
  if (Remove("left", letters_)) {
    side_ = BodySide::kLeft;
  } else if (Remove("right", letters_)) {
    side_ = BodySide::kRight;
  }
}

bool JointName::Is(BodySide side, std::string_view word) const {
  if (!letters_.ends_with(word)) return false;
  if (side_ == side) return true;
  return side_ == BodySide::kMiddle && letters_.size() == word.size() + 1 &&
         letters_[0] == (side == BodySide::kLeft ? 'l' : 'r');
}

}  // namespace sinew::packer
