#ifndef SINEW_PACKER_PROJECT_PROJECT_H_
#define SINEW_PACKER_PROJECT_PROJECT_H_

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/link/asset_graph.h"
#include "sinew/packer/modules/module.h"
#include "sinew/packer/modules/settings.h"
#include "sinew/packer/project/adjustments.h"
#include "sinew/packer/project/listing.h"
#include "sinew/packer/project/settings_change.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"

namespace sinew::packer {

// A folder, with all that it inherits and says itself.
struct Container {
  std::string path;  // With a final `/`, or empty for the root.
  Settings settings;
  int partition = 0;  // Or kFree.
  TidyKeys tidy;
};

// A source that has been found, and not yet read.
struct Source {
  std::string path;  // From the root, with no extension: "hero/knight".
  std::string file;
  std::string object;  // As in ListedFile.
  size_t container = 0;
  const RawSource* raw = nullptr;  // In place of a file, if a program has made it.
  TidyKeys tidy;                   // Project::Add() finds these.
};

// An entry in `assets` that has a `type`.
struct DefinedAsset {
  std::string path;
  const AssetCompiler* compiler = nullptr;
  JsonValue fields;  // Without those that are wrong, or are not the type's own.
  bool is_sound = true;
  std::optional<int> partition;
  size_t container = 0;
  Place place;
};

// Text in a sinew.json that can be judged only once the sources are known.
struct Mention {
  std::string text;
  Place place;
};

// What a project's files say.
struct Project {
  std::string root;  // These two as in Listing.
  bool links_may_leave = false;
  bool has_files = true;  // Not if a program has made it.

  std::vector<PartitionNode> partitions;  // Each is followed by its descendants.
  std::vector<Container> containers;
  std::vector<Source> sources;
  std::vector<DefinedAsset> definitions;
  Adjustments adjustments;
  std::map<std::string, AssetId> pinned_ids;

  std::vector<Mention> joint_patterns;  // The keys of every `joint_precision`.
  std::vector<Mention> channel_sets;    // Every `import.channels`, from the root.
  // Sources and assets with faults, and with a final `/` containers. Missing them is no new fault.
  std::set<std::string> broken_paths;

  // Every sinew.json must have been read.
  const Source& Add(Source source);

  // The folder that no link may lead a side file out of, unless links may leave.
  std::optional<std::string_view> RootForSideFiles() const;

  AssetId IdOf(const std::string& path) const;
  Settings SettingsOf(const Source& source) const;
  Settings SettingsOf(const Source& source, const std::string& asset_path) const;
  bool IsBroken(const std::string& path) const;
};

// Reads each sinew.json. It reports every fault, and gives as much as makes sense. `overrides` take
// the place of what the root's `import` says.
Project ReadProject(Listing listing, std::span<const Module> modules,
                    const SettingsChange& overrides, Diagnostics& diagnostics);

// The same for a project of one container, with no files and as yet no sources. `text` is its
// sinew.json, or empty, and `settings` are what that starts from.
Project ProjectInMemory(std::string_view text, Settings settings, std::span<const Module> modules,
                        Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_PROJECT_H_
