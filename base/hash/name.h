#ifndef SINEW_BASE_HASH_NAME_H_
#define SINEW_BASE_HASH_NAME_H_

#include <stddef.h>
#include <stdint.h>

namespace sinew {

// Stands for a name at run time: the 64-bit FNV-1a of its UTF-8 bytes. Case matters.
using NameHash = uint64_t;

constexpr NameHash HashName(const char* name, size_t size) {
  NameHash hash = 0xcbf29ce484222325;
  for (size_t i = 0; i < size; ++i) hash = (hash ^ static_cast<uint8_t>(name[i])) * 0x100000001b3;
  return hash;
}

// For a name that ends with a zero.
constexpr NameHash HashName(const char* name) {
  size_t size = 0;
  while (name[size] != '\0') ++size;
  return HashName(name, size);
}

// For any string class, such as std::string_view.
template <typename Text>
  requires requires(const Text& text) { HashName(text.data(), text.size()); }
constexpr NameHash HashName(const Text& name) {
  return HashName(name.data(), name.size());
}

}  // namespace sinew

#endif  // SINEW_BASE_HASH_NAME_H_
