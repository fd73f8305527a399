#include "sinew/base/hash/name.h"

#include "sinew/platform/c/sinew.h"

namespace sinew::c {
extern "C" {

sinew_name sinew_hash(const char* name) { return name == nullptr ? 0 : HashName(name); }

sinew_name sinew_hash_bytes(const char* name, size_t size) {
  return name == nullptr && size != 0 ? 0 : HashName(name, size);
}

}  // extern "C"
}  // namespace sinew::c
