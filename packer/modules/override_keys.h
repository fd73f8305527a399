#ifndef SINEW_PACKER_MODULES_OVERRIDE_KEYS_H_
#define SINEW_PACKER_MODULES_OVERRIDE_KEYS_H_

#include "sinew/packer/modules/clip_keys.h"

namespace sinew::packer {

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

#endif  // SINEW_PACKER_MODULES_OVERRIDE_KEYS_H_
