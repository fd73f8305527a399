#include "sinew/packer/support/diagnostics.h"

#include <algorithm>
#include <string>
#include <utility>

namespace sinew::packer {

std::string Diagnostic::ToString() const {
  std::string text = file;
  if (!file.empty() && !place.empty()) text += ':';
  text += place;
  if (!text.empty()) text += ": ";
  text += cause;
  if (!fix.empty()) text += "\n  " + fix;
  return text;
}

Diagnostics::Diagnostics(std::string file) : file_(std::move(file)) {}

void Diagnostics::Error(std::string place, std::string cause, std::string fix) {
  Add({Severity::kError, {}, std::move(place), std::move(cause), std::move(fix)});
}

void Diagnostics::Warning(std::string place, std::string cause, std::string fix) {
  Add({Severity::kWarning, {}, std::move(place), std::move(cause), std::move(fix)});
}

void Diagnostics::ErrorAt(const Place& place, std::string cause, std::string fix) {
  Add({Severity::kError, place.file, place.line > 0 ? std::to_string(place.line) : "",
       std::move(cause), std::move(fix)});
}

void Diagnostics::WarningAt(const Place& place, std::string cause, std::string fix) {
  ErrorAt(place, std::move(cause), std::move(fix));
  all_.back().severity = Severity::kWarning;
}

void Diagnostics::Add(Diagnostic diagnostic) {
  if (diagnostic.file.empty()) diagnostic.file = file_;
  all_.push_back(std::move(diagnostic));
}

void Diagnostics::Append(const Diagnostics& other) {
  for (const Diagnostic& diagnostic : other.all_) Add(diagnostic);
}

bool Diagnostics::has_errors() const {
  return std::any_of(all_.begin(), all_.end(), [](const Diagnostic& diagnostic) {
    return diagnostic.severity == Severity::kError;
  });
}

}  // namespace sinew::packer
