#ifndef SINEW_PACKER_MODULES_CLIP_KEYS_H_
#define SINEW_PACKER_MODULES_CLIP_KEYS_H_

#include <map>
#include <string>

#include "sinew/packer/support/json_value.h"

namespace sinew::packer {

// One key of a sinew.json that shapes a clip, such as `loop` or `events`. It has been checked.
struct ClipKey {
  JsonValue value;
  std::string file;  // For messages, with the value's line.
};

using ClipKeys = std::map<std::string, ClipKey>;

}  // namespace sinew::packer

#endif  // SINEW_PACKER_MODULES_CLIP_KEYS_H_
