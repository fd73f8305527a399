#ifndef SINEW_PACKER_MODULES_FIELD_H_
#define SINEW_PACKER_MODULES_FIELD_H_

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace sinew::packer {

enum class FieldKind : uint8_t {
  kFlag,
  kNumber,    // From `minimum` to `maximum`.
  kInteger,   // The same, and whole.
  kPositive,  // A number above 0.
  kVector,    // Three numbers. The user may give one for all three.
  kNumbers,   // One to four numbers. A single one needs no [ ].
  kText,
  kNumberOrText,  // A number is from `minimum` to `maximum`.
  kVectorOrText,  // Three numbers in [ ], or text.
  kChoice,        // One of `choices`.
  kReference,     // The path of an asset that is loaded whenever this one is. A list may have
                  // patterns.
  kId,            // The path of an asset that is only named, and so may be in any partition. A list
                  // may have patterns.
  kChannels,      // The path of a `channels` asset that only the packer reads.
  kSource,        // The path of a clip or a skeleton, whose source the packer reads.
  kFile,          // The path of a file in the project.
  kObject,        // Has `fields`.
  kAnything,      // Not checked.
};

enum class FieldShape : uint8_t { kOne, kList, kMap };

// One key of an object in a sinew.json. From these the packer checks a definition, finds its
// references and writes the JSON Schema, and an editor can build a form.
struct Field {
  std::string name;
  FieldKind kind = FieldKind::kText;
  std::string help;  // A sentence, with the unit and any default.
  FieldShape shape = FieldShape::kOne;
  bool required = false;

  double minimum = -std::numeric_limits<double>::infinity();
  double maximum = std::numeric_limits<double>::infinity();
  std::vector<std::string> choices;
  std::string asset_type;  // The type or family that a path's asset needs, or empty for any.
  std::vector<Field> fields;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_MODULES_FIELD_H_
