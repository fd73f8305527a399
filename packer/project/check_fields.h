#ifndef SINEW_PACKER_PROJECT_CHECK_FIELDS_H_
#define SINEW_PACKER_PROJECT_CHECK_FIELDS_H_

#include <string>
#include <vector>

#include "sinew/packer/modules/field.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"

namespace sinew::packer {

// Reports every way in which an object is not as described, with a line as the place, and returns
// whether there was none. What is wrong is removed, so the rest can still be used.
bool CheckFields(JsonValue& object, const std::vector<Field>& fields, Diagnostics& diagnostics);

// "'a', 'b' or 'c'"
std::string OneOf(const std::vector<std::string>& words);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_CHECK_FIELDS_H_
