#ifndef SINEW_PACKER_MODULES_SETTINGS_H_
#define SINEW_PACKER_MODULES_SETTINGS_H_

#include <string>
#include <vector>

#include "sinew/packer/import/source_file.h"
#include "sinew/packer/modules/clip_keys.h"

namespace sinew::packer {

struct JointPrecision {
  std::string pattern;  // A joint's name, in which `*` stands for any text.
  double precision_mm = 0.1;
};

// How a source is read and its clips are packed: the `import` of a sinew.json. All numbers are
// positive. docs/compression.md defines the error that the precisions bound.
struct Settings {
  ImportSettings import;
  std::string channels;  // The path of the set that the source is bound to, if any.

  double precision_mm = 0.1;
  std::vector<JointPrecision> joint_precision;  // The last that matches a joint counts.
  double value_precision = 0.001;               // For float and weight channels, in their units.
  // Measures a joint's error as far out as the farthest vertex that it moves, if that is over 3 cm.
  bool measure_at_mesh = false;

  // For one clip: the keys of the entries that adjust it, and then those of each definition in the
  // chain that makes another clip of it.
  std::vector<ClipKeys> clip_steps;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_MODULES_SETTINGS_H_
