#ifndef SINEW_PLATFORM_OPTIONS_H_
#define SINEW_PLATFORM_OPTIONS_H_

#include <optional>
#include <string>
#include <utility>
#include <vector>

// Command-line options for examples and on-target runners. Declare one in any file, at namespace
// scope, and call ParseOptions() in main():
//
//   --name=value        Any type. The last one counts.
//   --name, --noname    Set a bool to true and to false.
//   --                  All that follows is a plain argument.
//   --help, --version   Print, and end the program.
//
// A library that holds only options needs `alwayslink`. Nothing here is thread-safe.

namespace sinew {
namespace internal {
class OptionBase;
}

struct ProgramInfo {
  std::string usage;  // The first lines of --help.
  std::string version;
};

struct CommandLine {
  // If set, main() should return it: 0 after --help or --version, 2 after an error.
  std::optional<int> exit_code;
  std::string message;                 // The help, the version, or a line for each error.
  std::vector<std::string> arguments;  // Those that are not options, without the program's name.
};

// The options that are parsed together. Most programs need only the global set.
class OptionSet {
 public:
  static OptionSet& Global();

  OptionSet() = default;
  OptionSet(const OptionSet&) = delete;
  OptionSet& operator=(const OptionSet&) = delete;

  // Prints nothing. Options that are not given have their defaults, as do all after an error.
  CommandLine Parse(int argc, const char* const* argv, const ProgramInfo& program = {});

 private:
  friend class internal::OptionBase;

  internal::OptionBase* Find(const std::string& name) const;
  internal::OptionBase* FindNegated(const std::string& name) const;
  std::string CheckNames() const;
  std::string Apply(const std::string& argument);
  std::string CheckValues() const;
  std::string Help(const ProgramInfo& program) const;

  std::vector<internal::OptionBase*> options_;  // By name, whatever order the files start in.
};

// Parses the global set, and prints the message: errors to stderr, the rest to stdout.
CommandLine ParseOptions(int argc, const char* const* argv, const ProgramInfo& program = {});

namespace internal {

// What a set needs to know of an option of any type.
class OptionBase {
 public:
  OptionBase(const OptionBase&) = delete;
  OptionBase& operator=(const OptionBase&) = delete;

  bool given() const { return given_; }

 protected:
  OptionBase(OptionSet& set, std::string name, std::string help, bool required);
  ~OptionBase();

 private:
  friend class sinew::OptionSet;

  virtual bool IsBool() const = 0;
  virtual const char* TypeName() const = 0;
  virtual std::string DefaultText() const = 0;
  virtual void Reset() = 0;
  // These return what is wrong, or null.
  virtual const char* Assign(const std::string& text) = 0;
  virtual const char* Validate() const = 0;

  OptionSet& set_;
  std::string name_;
  std::string help_;
  bool required_;
  bool given_ = false;
};

}  // namespace internal

template <typename T>
struct OptionSettings {
  T default_value = {};
  bool required = false;
  // Returns what is wrong, such as "must be positive", or null. It runs once all options are read,
  // also on a default, so it may look at other options.
  const char* (*validator)(const T& value) = nullptr;
  OptionSet* set = &OptionSet::Global();  // Must outlive the option.
};

// T is bool, int, float or std::string. Numbers are decimal and finite, in any locale.
template <typename T>
class Option final : public internal::OptionBase {
 public:
  Option(std::string name, std::string help, OptionSettings<T> settings = {})
      : OptionBase(*settings.set, std::move(name), std::move(help), settings.required),
        settings_(std::move(settings)),
        value_(settings_.default_value) {}

  const T& value() const { return value_; }
  using OptionBase::given;  // Whether it was on the command line.

 private:
  bool IsBool() const override;
  const char* TypeName() const override;
  std::string DefaultText() const override;
  void Reset() override;
  const char* Assign(const std::string& text) override;
  const char* Validate() const override;

  OptionSettings<T> settings_;
  T value_;
};

extern template class Option<bool>;
extern template class Option<int>;
extern template class Option<float>;
extern template class Option<std::string>;

}  // namespace sinew

#endif  // SINEW_PLATFORM_OPTIONS_H_
