#include "sinew/platform/options.h"

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <type_traits>

namespace sinew {
namespace {

constexpr int kUsageError = 2;

// Each returns what is wrong, or null.

const char* FromText(const std::string& text, bool& value) {
  value = text == "true" || text == "1";
  return value || text == "false" || text == "0" ? nullptr : "is not true or false";
}

const char* FromText(const std::string& text, int& value) {
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error == std::errc::invalid_argument || stop != end) return "is not a whole number";
  return error == std::errc() ? nullptr : "is out of range";
}

// Not every standard library has from_chars for floats, and strtof wants the locale's point.
const char* FromText(std::string text, float& value) {
  static constexpr char kNotANumber[] = "is not a number";
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != text.npos) return kNotANumber;
  if (const size_t point = text.find('.'); point != text.npos) {
    text.replace(point, 1, std::localeconv()->decimal_point);
  }
  char* stop = nullptr;
  value = std::strtof(text.c_str(), &stop);
  if (*stop != '\0') return kNotANumber;
  return std::isfinite(value) ? nullptr : "is out of range";
}

const char* FromText(const std::string& text, std::string& value) {
  value = text;
  return nullptr;
}

std::string ToText(bool value) { return value ? "true" : "false"; }
std::string ToText(int value) { return std::to_string(value); }
std::string ToText(const std::string& value) { return '"' + value + '"'; }

std::string ToText(float value) {
  char buffer[32];
  std::snprintf(buffer, sizeof(buffer), "%g", static_cast<double>(value));
  std::string text = buffer;
  std::replace(text.begin(), text.end(), ',', '.');
  return text;
}

std::string ErrorLine(const std::string& name, const std::string& cause) {
  return "--" + name + ": " + cause + "\n";
}

}  // namespace

internal::OptionBase::OptionBase(OptionSet& set, std::string name, std::string help, bool required)
    : set_(set), name_(std::move(name)), help_(std::move(help)), required_(required) {
  const auto is_later = [this](const OptionBase* other) { return other->name_ > name_; };
  set_.options_.insert(std::find_if(set_.options_.begin(), set_.options_.end(), is_later), this);
}

internal::OptionBase::~OptionBase() { std::erase(set_.options_, this); }

template <typename T>
bool Option<T>::IsBool() const {
  return std::is_same_v<T, bool>;
}

template <typename T>
const char* Option<T>::TypeName() const {
  return std::is_integral_v<T> ? "INT" : std::is_floating_point_v<T> ? "FLOAT" : "STRING";
}

template <typename T>
std::string Option<T>::DefaultText() const {
  return ToText(settings_.default_value);
}

template <typename T>
void Option<T>::Reset() {
  value_ = settings_.default_value;
}

template <typename T>
const char* Option<T>::Assign(const std::string& text) {
  return FromText(text, value_);
}

template <typename T>
const char* Option<T>::Validate() const {
  return settings_.validator != nullptr ? settings_.validator(value_) : nullptr;
}

template class Option<bool>;
template class Option<int>;
template class Option<float>;
template class Option<std::string>;

OptionSet& OptionSet::Global() {
  static OptionSet set;  // Made on first use, so that options in any file can join it.
  return set;
}

CommandLine OptionSet::Parse(int argc, const char* const* argv, const ProgramInfo& program) {
  const auto reset = [this] {
    for (internal::OptionBase* option : options_) {
      option->Reset();
      option->given_ = false;
    }
  };
  reset();

  CommandLine result;
  std::vector<std::string> options;
  bool after_dashes = false;
  for (int i = 1; i < argc; ++i) {
    const std::string argument = argv[i];
    if (after_dashes || !argument.starts_with('-') || argument == "-") {
      result.arguments.push_back(argument);
    } else if (argument == "--") {
      after_dashes = true;
    } else if (argument == "--help") {
      return {0, Help(program), {}};
    } else if (argument == "--version") {
      return {0, (program.version.empty() ? "unknown version" : program.version) + "\n", {}};
    } else {
      options.push_back(argument);
    }
  }

  std::string errors = CheckNames();
  for (const std::string& option : options) errors += Apply(option);
  if (errors.empty()) errors = CheckValues();
  if (errors.empty()) return result;
  reset();
  return {kUsageError, errors, {}};
}

internal::OptionBase* OptionSet::Find(const std::string& name) const {
  for (internal::OptionBase* option : options_) {
    if (option->name_ == name) return option;
  }
  return nullptr;
}

// The bool that "noNAME" turns off.
internal::OptionBase* OptionSet::FindNegated(const std::string& name) const {
  internal::OptionBase* option = name.starts_with("no") ? Find(name.substr(2)) : nullptr;
  return option != nullptr && option->IsBool() ? option : nullptr;
}

std::string OptionSet::CheckNames() const {
  std::string errors;
  for (const internal::OptionBase* option : options_) {
    const std::string& name = option->name_;
    if (name.empty() || name.starts_with('-') || name.find_first_of("= ") != name.npos) {
      errors += ErrorLine(name, "the program declares an option with an invalid name");
    } else if (Find(name) != option || FindNegated(name) || name == "help" || name == "version") {
      errors += ErrorLine(name, "the program declares this option twice");
    }
  }
  return errors;
}

std::string OptionSet::Apply(const std::string& argument) {
  const size_t equals = argument.find('=');
  const bool has_value = equals != argument.npos;
  const std::string spelling = argument.substr(0, equals);
  const std::string name = spelling.starts_with("--") ? spelling.substr(2) : "";

  internal::OptionBase* negated = FindNegated(name);
  if (has_value && (negated != nullptr || name == "help" || name == "version")) {
    return ErrorLine(name, "takes no value");
  }
  internal::OptionBase* option = negated != nullptr ? negated : Find(name);
  if (option == nullptr) return spelling + ": unknown option; --help lists them\n";
  if (!has_value && !option->IsBool()) {
    return ErrorLine(name, "needs a value, as in " + spelling + "=" + option->TypeName());
  }

  const std::string text = has_value ? argument.substr(equals + 1) : ToText(negated == nullptr);
  if (const char* error = option->Assign(text)) return ErrorLine(name, "'" + text + "' " + error);
  option->given_ = true;
  return "";
}

std::string OptionSet::CheckValues() const {
  std::string errors;
  for (const internal::OptionBase* option : options_) {
    const char* error = option->required_ && !option->given_ ? "is required" : option->Validate();
    if (error != nullptr) errors += ErrorLine(option->name_, error);
  }
  return errors;
}

std::string OptionSet::Help(const ProgramInfo& program) const {
  std::vector<std::pair<std::string, std::string>> rows;
  rows.reserve(options_.size() + 2);
  for (const internal::OptionBase* option : options_) {
    rows.emplace_back(
        option->IsBool() ? "--[no]" + option->name_
                         : "--" + option->name_ + "=" + option->TypeName(),
        option->help_ +
            (option->required_ ? " (required)" : " (default: " + option->DefaultText() + ")"));
  }
  rows.emplace_back("--help", "Prints this text.");
  rows.emplace_back("--version", "Prints the version.");

  size_t width = 0;
  for (const auto& row : rows) width = std::max(width, row.first.size());
  std::string text = program.usage.empty() ? "" : program.usage + "\n\n";
  for (auto& [spelling, help] : rows) {
    spelling.resize(width + 2, ' ');
    text.append("  ").append(spelling).append(help).append("\n");
  }
  return text;
}

CommandLine ParseOptions(int argc, const char* const* argv, const ProgramInfo& program) {
  CommandLine result = OptionSet::Global().Parse(argc, argv, program);
  std::fputs(result.message.c_str(), result.exit_code == kUsageError ? stderr : stdout);
  return result;
}

}  // namespace sinew
