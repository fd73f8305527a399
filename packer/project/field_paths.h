// Which fields hold paths, and what those may name.

#ifndef SINEW_PACKER_PROJECT_FIELD_PATHS_H_
#define SINEW_PACKER_PROJECT_FIELD_PATHS_H_

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/base/hash/name.h"
#include "sinew/packer/modules/field.h"
#include "sinew/partitions/asset_type.h"

namespace sinew::packer {

inline bool NamesAsset(const Field& field) {
  return field.kind == FieldKind::kReference || field.kind == FieldKind::kId;
}

inline bool HoldsPath(const Field& field) {
  return NamesAsset(field) || field.kind == FieldKind::kSource ||
         field.kind == FieldKind::kChannels || field.kind == FieldKind::kFile;
}

inline bool TakesPatterns(const Field& field) {
  return field.shape == FieldShape::kList && NamesAsset(field);
}

inline bool CanName(const Field& field, const AssetType& type) {
  const bool has_source = &type == &kAssetType<Animation> || &type == &kAssetType<Skeleton>;
  if (field.kind == FieldKind::kSource && !has_source) return false;
  return field.asset_type.empty() || type.Is(HashName(field.asset_type));
}

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_FIELD_PATHS_H_
