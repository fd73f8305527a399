#ifndef SINEW_PACKER_PROJECT_LETTER_CASE_H_
#define SINEW_PACKER_PROJECT_LETTER_CASE_H_

#include <string>
#include <unordered_map>

namespace sinew::packer {

// Finds names that Windows and macOS would take for one. Only the letters of ASCII have a case
// here.
class CaseTwins {
 public:
  // Gives an earlier name that differs from this one only in case, or null.
  const std::string* Add(const std::string& name);

 private:
  std::unordered_map<std::string, std::string> firsts_;  // By their lower case.
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_LETTER_CASE_H_
