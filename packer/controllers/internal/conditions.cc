#include "sinew/packer/controllers/internal/conditions.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "sinew/packer/controllers/internal/fields.h"
#include "sinew/packer/support/number.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::controllers {
namespace {

using sinew::internal::Condition;

constexpr uint64_t kBelow = Condition::kBelow, kEqual = Condition::kEqual,
                   kAbove = Condition::kAbove;
constexpr std::string_view kSpaces = " \t\r\n";
constexpr std::string_view kNotInNames = " \t\r\n<>=!|&";

// The longer of two that start alike comes first.
constexpr std::pair<std::string_view, uint64_t> kComparisons[] = {
    {"<=", kBelow | kEqual}, {">=", kAbove | kEqual}, {"==", kEqual},
    {"!=", kBelow | kAbove}, {"<", kBelow},           {">", kAbove}};

bool IsName(std::string_view text) {
  return !text.empty() && text.find_first_of(kNotInNames) == text.npos && !ParseFinite(text);
}

// Takes the parts of a condition off its front, with the spaces round them.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) { Skip(0); }

  bool Take(std::string_view symbol) {
    if (!text_.starts_with(symbol)) return false;
    Skip(symbol.size());
    return true;
  }
  std::string_view TakeWord() {
    const std::string_view word = text_.substr(0, text_.find_first_of(kNotInNames));
    Skip(word.size());
    return word;
  }
  bool is_done() const { return text_.empty(); }

 private:
  void Skip(size_t count) {
    text_.remove_prefix(std::min(text_.find_first_not_of(kSpaces, count), text_.size()));
  }

  std::string_view text_;
};

std::optional<NamedCondition> Parse(std::string_view text) {
  Scanner scanner(text);
  const bool is_negated = scanner.Take("!");
  const bool is_length = scanner.Take("|");
  const std::string name(scanner.TakeWord());
  if (!IsName(name) || (is_length && !scanner.Take("|"))) return std::nullopt;

  const uint64_t subject = is_length ? Condition::kOfLength : 0;
  if (scanner.is_done())
    return {{name, {.flags = subject | (is_negated ? kEqual : kBelow | kAbove)}}};
  for (const auto& [symbol, outcomes] : kComparisons) {
    if (is_negated || !scanner.Take(symbol)) continue;
    const std::optional<double> number = ParseFinite(scanner.TakeWord());
    if (!number || !scanner.is_done()) return std::nullopt;
    return {{name, {.flags = subject | outcomes, .number = *number}}};
  }
  return std::nullopt;
}

bool IsOfLength(const Condition& test) { return (test.flags & Condition::kOfLength) != 0; }

// The runtime compares floats.
double Threshold(const Condition& test) { return static_cast<float>(test.number); }

// Whether the conditions on one number allow it to be at the threshold of `near`, or just to the
// `side` of that.
bool Allow(const Conditions& conditions, const NamedCondition& near, uint64_t side) {
  const double value = Threshold(near.test);
  if (IsOfLength(near.test) && (value < 0 || (value == 0 && side == kBelow))) {
    return side == kAbove &&
           Allow(conditions, {near.parameter, {.flags = near.test.flags}}, kEqual);
  }
  return std::ranges::all_of(conditions, [&](const NamedCondition& other) {
    if (other.parameter != near.parameter || IsOfLength(other.test) != IsOfLength(near.test))
      return true;
    const double threshold = Threshold(other.test);
    return (other.test.flags & (value < threshold   ? kBelow
                                : value > threshold ? kAbove
                                                    : side)) != 0;
  });
}

}  // namespace

Field WhenField() {
  return ListOf(
      Text("when",
           "Conditions that must all hold, such as \"speed > 0.1\", \"armed\", \"!armed\" "
           "or \"|velocity| > 0.1\"."));
}

Conditions ParseConditions(const JsonValue& when, const Faults& faults) {
  constexpr size_t kMostConditions = Condition::kMostTogether;
  Conditions conditions;
  if (when.children.size() > kMostConditions) {
    faults.Error(when, "'when' has more than " + Counted(kMostConditions, "condition"),
                 "Let the game work some of them out, and set one parameter.");
    return conditions;
  }
  for (const JsonValue& text : when.children) {
    std::optional<NamedCondition> condition = Parse(text.string);
    if (!condition) {
      faults.Error(text, Quoted(text.string) + " is not a condition",
                   "Write NAME, !NAME, or NAME or |NAME| with one of < <= > >= == != and a number. "
                   "Each condition is a string of its own.");
    } else if (!condition->test.IsSound()) {
      faults.Error(text, "the number in " + Quoted(text.string) + " is too large",
                   "A parameter is never beyond 1e9 either way.");
    } else {
      conditions.push_back(std::move(*condition));
    }
  }
  return conditions;
}

void CheckParameterName(const std::string& name, const JsonValue& at, const Faults& faults) {
  if (IsName(name)) return;
  faults.Error(at, Quoted(name) + " is not a parameter's name",
               "A name has no space and none of < > = ! | &. A number needs no quotes.");
}

// If any value of a number meets its conditions, then one at or beside a threshold does.
bool CanHold(const Conditions& conditions) {
  const auto is_met = [&](const NamedCondition& own) {
    return std::ranges::any_of(conditions, [&](const NamedCondition& near) {
      return near.parameter == own.parameter && IsOfLength(near.test) == IsOfLength(own.test) &&
             (Allow(conditions, near, kBelow) || Allow(conditions, near, kEqual) ||
              Allow(conditions, near, kAbove));
    });
  };
  return std::ranges::all_of(conditions, is_met);
}

bool Imply(const Conditions& given, const Conditions& others) {
  return std::ranges::none_of(others, [&](NamedCondition opposite) {
    opposite.test.flags ^= kBelow | kEqual | kAbove;
    Conditions both = given;
    both.push_back(std::move(opposite));
    return CanHold(both);
  });
}

}  // namespace sinew::packer::controllers
