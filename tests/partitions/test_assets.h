#ifndef SINEW_TESTS_PARTITIONS_TEST_ASSETS_H_
#define SINEW_TESTS_PARTITIONS_TEST_ASSETS_H_

#include <cstdint>
#include <string>
#include <vector>

#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/link/compiled_asset.h"
#include "sinew/partitions/asset_reader.h"
#include "sinew/partitions/asset_type.h"
#include "sinew/partitions/type_registry.h"

// Two asset types that Sinew knows nothing of.
namespace sinew::testing {

struct Numbers {
  static constexpr char kTypeName[] = "numbers";
  static constexpr uint32_t kVersion = 3;

  Status Load(AssetReader& reader) {
    uint32_t count = 0;
    reader >> count;
    values = reader.Array<uint32_t>(count);
    return reader.status();
  }

  std::vector<uint32_t> ToVector() const { return {values.begin(), values.end()}; }

  Span<const uint32_t> values;
};

struct Bundle {
  static constexpr char kTypeName[] = "bundle";

  Status Load(AssetReader& reader) {
    uint32_t count = 0;
    first = reader.Reference<Numbers>();
    reader >> count;
    all = reader.References<Numbers>(count);
    return reader.status();
  }

  const Numbers* first = nullptr;
  ReferenceList<Numbers> all;
};

inline TypeRegistry TestTypes() {
  static constexpr const AssetType* kTypes[] = {&kAssetType<Numbers>, &kAssetType<Bundle>};
  TypeRegistry types;
  return types.Add(kTypes).ok() ? types : TypeRegistry();
}

inline packer::CompiledAsset MakeNumbers(const std::string& path,
                                         const std::vector<uint32_t>& values,
                                         ByteOrder order = kNativeByteOrder) {
  packer::AssetWriter writer(order);
  writer << static_cast<uint32_t>(values.size());
  writer.Array(values);
  return {path, &kAssetType<Numbers>, writer.Finish()};
}

inline packer::CompiledAsset MakeBundle(const std::string& path,
                                        const std::vector<std::string>& members,
                                        ByteOrder order = kNativeByteOrder) {
  std::vector<AssetId> ids(members.size());
  for (size_t i = 0; i < ids.size(); ++i) ids[i] = HashName(members[i]);
  packer::AssetWriter writer(order);
  writer.Reference(ids.at(0));
  writer << static_cast<uint32_t>(ids.size());
  writer.References(ids);
  return {path, &kAssetType<Bundle>, writer.Finish(), members};
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_PARTITIONS_TEST_ASSETS_H_
