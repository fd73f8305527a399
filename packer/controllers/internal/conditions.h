#ifndef SINEW_PACKER_CONTROLLERS_INTERNAL_CONDITIONS_H_
#define SINEW_PACKER_CONTROLLERS_INTERNAL_CONDITIONS_H_

#include <string>
#include <vector>

#include "sinew/animation/controllers/condition.h"
#include "sinew/packer/controllers/internal/faults.h"
#include "sinew/packer/modules/field.h"
#include "sinew/packer/support/json_value.h"

// The `when` of transitions and bindings.
namespace sinew::packer::controllers {

struct NamedCondition {
  std::string parameter;
  sinew::internal::Condition test;  // All but its `parameter`.
};

using Conditions = std::vector<NamedCondition>;

Field WhenField();

// Leaves out, and reports, those that can't be read.
Conditions ParseConditions(const JsonValue& when, const Faults& faults);

// Reports a name that a condition could not spell.
void CheckParameterName(const std::string& name, const JsonValue& at, const Faults& faults);

// Whether some values of the parameters meet them all.
bool CanHold(const Conditions& conditions);

// Whether `others` hold whenever `given` do.
bool Imply(const Conditions& given, const Conditions& others);

}  // namespace sinew::packer::controllers

#endif  // SINEW_PACKER_CONTROLLERS_INTERNAL_CONDITIONS_H_
