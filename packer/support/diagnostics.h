#ifndef SINEW_PACKER_SUPPORT_DIAGNOSTICS_H_
#define SINEW_PACKER_SUPPORT_DIAGNOSTICS_H_

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace sinew::packer {

enum class Severity : uint8_t { kWarning, kError };

struct Diagnostic {
  Severity severity = Severity::kError;
  std::string file;   // Empty for input that came from no file.
  std::string place;  // A line number, a path in a document, a clip. May be empty.
  std::string cause;
  std::string fix;  // What the user can do. May be empty.

  // "FILE:PLACE: CAUSE", with the fix indented on a second line.
  std::string ToString() const;

  auto Tie() { return std::tie(severity, file, place, cause, fix); }
};

// A line of a file that a person wrote. Line 0 means the whole file.
struct Place {
  std::string file;
  int line = 0;
};

// Collects what the packer has to say. A function that fails adds an error here and returns
// nothing, so one run can report many faults.
class Diagnostics {
 public:
  Diagnostics() = default;
  // What is added without a file is taken to be about this one.
  explicit Diagnostics(std::string file);

  void Error(std::string place, std::string cause, std::string fix = {});
  void Warning(std::string place, std::string cause, std::string fix = {});
  void ErrorAt(const Place& place, std::string cause, std::string fix = {});
  void WarningAt(const Place& place, std::string cause, std::string fix = {});
  void Add(Diagnostic diagnostic);
  void Append(const Diagnostics& other);

  bool has_errors() const;
  const std::vector<Diagnostic>& all() const { return all_; }

 private:
  std::string file_;
  std::vector<Diagnostic> all_;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_DIAGNOSTICS_H_
