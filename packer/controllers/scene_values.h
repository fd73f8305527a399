#ifndef SINEW_PACKER_CONTROLLERS_SCENE_VALUES_H_
#define SINEW_PACKER_CONTROLLERS_SCENE_VALUES_H_

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"

// What a scene and the script of `sinew play` both write. Faults have the value's line as the
// place.
namespace sinew::packer {

// The names of all keys, buttons and axes.
std::vector<std::string> Controls();

// Whether a key, button or axis has this name, such as "key.KeyW" or "gamepad.left_x".
bool CheckControl(const std::string& name, const JsonValue& at, Diagnostics& diagnostics);

struct ParameterValue {
  std::array<double, 3> numbers = {};  // A single one is in x.
  bool is_vector = false;
};

// A number, a flag, or three numbers.
std::optional<ParameterValue> ReadParameterValue(const JsonValue& value, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CONTROLLERS_SCENE_VALUES_H_
