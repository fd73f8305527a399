#include "sinew/packer/controllers/internal/fields.h"

#include <utility>

#include "sinew/animation/assets/controller.h"
#include "sinew/base/math/scalar.h"

namespace sinew::packer::controllers {
namespace {

constexpr double kMostSeconds = 1e6;
static_assert(SecondsToTicks(kMostSeconds) <= sinew::internal::kLongestTime);

Field As(FieldKind kind, Field field) {
  field.kind = kind;
  return field;
}

}  // namespace

Field Flag(std::string name, std::string help) {
  return Plain(std::move(name), FieldKind::kFlag, std::move(help));
}

Field Text(std::string name, std::string help) {
  return Plain(std::move(name), FieldKind::kText, std::move(help));
}

Field Choice(std::string name, std::string help, std::vector<std::string> choices) {
  Field field = Plain(std::move(name), FieldKind::kChoice, std::move(help));
  field.choices = std::move(choices);
  return field;
}

Field Number(std::string name, std::string help, double minimum, double maximum) {
  Field field = Plain(std::move(name), FieldKind::kNumber, std::move(help));
  field.minimum = minimum;
  field.maximum = maximum;
  return field;
}

Field Seconds(std::string name, std::string help, double minimum) {
  return Number(std::move(name), std::move(help), minimum, kMostSeconds);
}

Field Seed(std::string help) {
  constexpr double kLargestExactInteger = 0x1p53;
  return As(FieldKind::kInteger, Number("seed", std::move(help), 0, kLargestExactInteger));
}

Field NumberOrParameter(std::string name, std::string help, double minimum, double maximum) {
  return As(FieldKind::kNumberOrText, Number(std::move(name), std::move(help), minimum, maximum));
}

Field Reference(std::string name, std::string help, std::string asset_type) {
  Field field = Plain(std::move(name), FieldKind::kReference, std::move(help));
  field.asset_type = std::move(asset_type);
  return field;
}

Field Child(std::string name, std::string help) {
  return Reference(std::move(name), std::move(help), Controller::kTypeName);
}

Field Objects(std::string name, std::string help, std::vector<Field> fields) {
  Field field = Plain(std::move(name), FieldKind::kObject, std::move(help));
  field.fields = std::move(fields);
  return ListOf(std::move(field));
}

bool ReadQuaternion(const JsonValue& list, double (&unit)[4]) {
  double square = 0;
  for (const JsonValue& part : list.children) square += part.number * part.number;
  if (list.children.size() != 4 || square < 1e-12) return false;
  for (size_t i = 0; i < 4; ++i) unit[i] = list.children[i].number / Sqrt(square);
  return true;
}

}  // namespace sinew::packer::controllers
