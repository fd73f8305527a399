#include "sinew/packer/pipeline/object.h"

#include <utility>

#include "sinew/packer/support/records.h"

namespace sinew::packer {

void Object::Add(CompiledAsset asset) {
  AssetSummary added = {std::move(asset.path), asset.type->name, std::move(asset.references),
                        asset.notes.exports};
  added.digest = DigestOfRecords(added, DigestOf(asset.bytes), asset.notes);
  summary.assets.push_back(std::move(added));
  bodies.push_back({std::move(asset.bytes), std::move(asset.notes)});
}

}  // namespace sinew::packer
