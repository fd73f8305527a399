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

// Each later key takes the place of the same key, and of one that it can't stand beside.
inline void OverrideKeys(ClipKeys& keys, const ClipKeys& later) {
  const auto is_on = [&](const char* name) {
    return later.contains(name) && later.at(name).value.boolean;
  };
  if (is_on("loop")) keys.erase("ping_pong");
  if (is_on("ping_pong")) keys.erase("loop");
  if (later.contains("sync_points")) keys.erase("sync_feet");
  if (later.contains("sync_feet")) keys.erase("sync_points");
  for (const auto& [name, key] : later) keys.insert_or_assign(name, key);
}

}  // namespace sinew::packer

#endif  // SINEW_PACKER_MODULES_CLIP_KEYS_H_
