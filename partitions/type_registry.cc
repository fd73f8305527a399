#include "sinew/partitions/type_registry.h"

namespace sinew {

Status TypeRegistry::Add(const AssetType& type) {
  if (Find(type.id) != nullptr) {
    return {StatusCode::kInvalidArgument, "an asset type of this name is already registered"};
  }
  if (count_ == kCapacity) return {StatusCode::kOutOfMemory, "the type registry is full"};
  types_[count_++] = &type;
  return {};
}

Status TypeRegistry::Add(RuntimeModule module) {
  for (const AssetType* type : module) SINEW_RETURN_IF_ERROR(Add(*type));
  return {};
}

const AssetType* TypeRegistry::Find(NameHash id) const {
  for (const AssetType* type : RuntimeModule(types_, count_)) {
    if (type->id == id) return type;
  }
  return nullptr;
}

}  // namespace sinew
