#ifndef SINEW_PACKER_MODULES_MODULE_H_
#define SINEW_PACKER_MODULES_MODULE_H_

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/link/notes.h"
#include "sinew/packer/modules/field.h"
#include "sinew/packer/modules/settings.h"
#include "sinew/packer/raw/channel_set.h"
#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"
#include "sinew/partitions/asset_type.h"

// How asset types are added to the packer. The built-in ones use nothing else.
namespace sinew::packer {

// A source that has been imported and validated. It outlives the recipes that are made from it.
struct ImportedSource {
  std::string path;  // From the project's root, such as "hero/knight".
  const RawSource& raw;
  // The settings of one of its assets, by that asset's path. Call it while making the recipes.
  std::function<Settings(const std::string& path)> settings_for;
  std::map<std::string, AssetId> pinned_ids;  // By path.

  // For a reference to another of its assets.
  AssetId IdOf(const std::string& asset_path) const {
    const auto pinned = pinned_ids.find(asset_path);
    return pinned == pinned_ids.end() ? HashName(asset_path) : pinned->second;
  }
  std::string PathOf(const std::string& name) const { return path + "/" + name; }
};

struct CompileContext {
  ByteOrder byte_order;
  Diagnostics& diagnostics;
  Notes& notes;  // Out.
};

using AssetBytes = std::optional<std::vector<uint8_t>>;

// An asset that is known, but not yet compiled. Its references are all that the linker needs to
// place it.
struct Recipe {
  std::string path;
  std::vector<std::string> references;  // The paths of the assets that its bytes will refer to.
  // Gives the bytes, or reports why not. Many run at once, so it must change nothing that another
  // can see; and it must give the same bytes on every machine.
  std::function<AssetBytes(const CompileContext&)> compile;
};

// An entry with a `type` in a sinew.json. It has been checked against the type's fields, and all
// that it names is at hand.
struct Definition {
  struct Target {
    AssetId id = 0;
    std::string type;
    // The Notes::exports of its compiler, so that a definition can be checked against it. Empty for
    // an asset that is only named by id and leads back to this one.
    Exports exports;
  };

  // A clip or a skeleton, before it is compiled.
  struct Source {
    std::shared_ptr<const RawSource> raw;  // Imported, validated, and bound if it is to be.
    const RawAnimation* take = nullptr;    // In `raw`. Null for a skeleton.
    Settings settings;                     // Its `clip_steps` make the clip of the take.
  };

  std::string path;
  // Only what the user gave. Paths of assets now run from the root, patterns have become their
  // matches, and each vector has three numbers. Each value has its line, for messages.
  JsonValue fields;

  // Each by the text of a field: of kind kReference or kId, kChannels and kFile.
  std::map<std::string, Target> references;
  std::map<std::string, ChannelSet> channels;
  std::map<std::string, std::string> files;
  // By the text of each kSource field, and by the paths that those are made from in turn. An
  // `animation` is also here under its own path, with its own keys as the last step.
  std::map<std::string, Source> sources;

  AssetId IdOf(const JsonValue& reference) const { return references.at(reference.string).id; }
};

// Both halves of one asset type. Its assets come from sources, from definitions, or from both. A
// function here must give the same result on every machine, from its arguments alone, as the result
// is cached; and many may run at once.
struct AssetCompiler {
  const AssetType* type;  // The runtime half: &kAssetType<T>.
  // Lists the assets of this type that a source gives. It is quick; the work is in the recipes.
  std::vector<Recipe> (*recipes_for)(const ImportedSource& source) = nullptr;

  // What a definition may say, besides `type`, `partition` and `id`.
  std::vector<Field> (*fields)() = nullptr;
  // Gives a definition's bytes, or reports why not, with a line as the place.
  AssetBytes (*compile)(const Definition& definition, const CompileContext& context) = nullptr;
};

// A module's tool half. A packer is the list of modules that it is given.
using Module = std::span<const AssetCompiler>;

}  // namespace sinew::packer

#endif  // SINEW_PACKER_MODULES_MODULE_H_
