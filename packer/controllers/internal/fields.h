#ifndef SINEW_PACKER_CONTROLLERS_INTERNAL_FIELDS_H_
#define SINEW_PACKER_CONTROLLERS_INTERNAL_FIELDS_H_

#include <string>
#include <vector>

#include "sinew/animation/internal/clip_sections.h"
#include "sinew/base/ticks.h"
#include "sinew/packer/modules/field_parts.h"
#include "sinew/packer/support/json_value.h"

// The kinds of key that controllers and scenes share. Their ranges are within the loader's.
namespace sinew::packer::controllers {

inline constexpr double kLargest = sinew::internal::kLargestNumber;

Field Flag(std::string name, std::string help);
Field Text(std::string name, std::string help);
Field Choice(std::string name, std::string help, std::vector<std::string> choices);
Field Number(std::string name, std::string help, double minimum = -kLargest,
             double maximum = kLargest);
Field Seconds(std::string name, std::string help, double minimum = 0);
Field Seed(std::string help);
// A number, or the name of a parameter.
Field NumberOrParameter(std::string name, std::string help, double minimum, double maximum);
Field Reference(std::string name, std::string help, std::string asset_type);
Field Child(std::string name, std::string help);  // Any controller.
Field Objects(std::string name, std::string help, std::vector<Field> fields);

// Scales a list of numbers to unit length. False unless there are four, and not all are 0.
bool ReadQuaternion(const JsonValue& list, double (&unit)[4]);

// What a key holds, or its default if it is not given.
inline bool FlagOr(const JsonValue& value, bool otherwise) {
  return value.is_null() ? otherwise : value.boolean;
}
inline double NumberOr(const JsonValue& value, double otherwise) {
  return value.is_null() ? otherwise : value.number;
}
inline Ticks TicksOr(const JsonValue& seconds, double otherwise) {
  return SecondsToTicks(NumberOr(seconds, otherwise));
}

}  // namespace sinew::packer::controllers

#endif  // SINEW_PACKER_CONTROLLERS_INTERNAL_FIELDS_H_
