#ifndef SINEW_PACKER_PROJECT_SETTINGS_CHANGE_H_
#define SINEW_PACKER_PROJECT_SETTINGS_CHANGE_H_

#include <optional>
#include <string>
#include <vector>

#include "sinew/packer/modules/settings.h"
#include "sinew/packer/tidy/tidy_keys.h"

namespace sinew::packer {

// What one `import` object, or the command line, says. The rest is inherited.
struct SettingsChange {
  std::optional<double> scale;
  std::optional<bool> add_positions_to_offsets;
  std::optional<std::string> channels;
  std::optional<double> precision_mm;
  std::vector<JointPrecision> joint_precision;  // These follow the inherited ones.
  std::optional<double> value_precision;
  std::optional<bool> measure_at_mesh;
  TidyKeys tidy;  // These are spent before a module sees the source, so Settings lacks them.

  // A key that says how to read a file, which can't differ between that file's clips. Or empty.
  std::string KeyForWholeSource() const {
    if (scale) return "scale";
    if (add_positions_to_offsets) return "bvh_positions";
    if (channels) return "channels";
    return tidy.empty() ? "" : tidy.begin()->first;
  }

  void ApplyTo(Settings& settings) const {
    if (scale) settings.import.scale = *scale;
    if (add_positions_to_offsets) {
      settings.import.add_positions_to_offsets = *add_positions_to_offsets;
    }
    if (channels) settings.channels = *channels;
    if (precision_mm) settings.precision_mm = *precision_mm;
    for (const JointPrecision& joint : joint_precision) settings.joint_precision.push_back(joint);
    if (value_precision) settings.value_precision = *value_precision;
    if (measure_at_mesh) settings.measure_at_mesh = *measure_at_mesh;
  }
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_SETTINGS_CHANGE_H_
