#ifndef SINEW_PACKER_CLIPS_CLIP_FIELDS_H_
#define SINEW_PACKER_CLIPS_CLIP_FIELDS_H_

#include <string>
#include <vector>

#include "sinew/packer/modules/clip_keys.h"
#include "sinew/packer/modules/field.h"

namespace sinew::packer {

// The keys of a sinew.json that shape a clip. Only a definition may name another clip.
std::vector<Field> ClipFields(bool in_definition);

// Those of an entry's keys that are such fields.
ClipKeys ClipKeysOf(const JsonValue& entry, const std::string& file);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CLIPS_CLIP_FIELDS_H_
