#ifndef SINEW_PACKER_MODULES_FIELD_PARTS_H_
#define SINEW_PACKER_MODULES_FIELD_PARTS_H_

#include <string>
#include <utility>

#include "sinew/packer/modules/field.h"

// What the built-in types make their lists of fields from.
namespace sinew::packer {

inline Field Plain(std::string name, FieldKind kind, std::string help) {
  return {.name = std::move(name), .kind = kind, .help = std::move(help)};
}

inline Field Required(Field field) {
  field.required = true;
  return field;
}

inline Field ListOf(Field field) {
  field.shape = FieldShape::kList;
  return field;
}

inline Field MapOf(Field field) {
  field.shape = FieldShape::kMap;
  return field;
}

}  // namespace sinew::packer

#endif  // SINEW_PACKER_MODULES_FIELD_PARTS_H_
