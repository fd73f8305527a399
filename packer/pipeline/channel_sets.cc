#include "sinew/packer/pipeline/channel_sets.h"

#include <algorithm>
#include <string_view>

#include "sinew/animation/assets/channels.h"
#include "sinew/packer/assets/core_definitions.h"
#include "sinew/packer/support/records.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

constexpr size_t kMostDepth = 64;
constexpr std::string_view kSuffix = "/channels";

bool DefinesChannels(const DefinedAsset& defined) {
  return defined.compiler->type == &kAssetType<Channels>;
}

}  // namespace

const KnownChannels* ChannelSets::Find(const std::string& path, const Place& place,
                                       Diagnostics& diagnostics) {
  if (sets_.contains(path)) return Found(path);
  if (open_.contains(path)) {
    diagnostics.ErrorAt(place,
                        "sets of channels extend one another in a cycle, through " + Quoted(path),
                        "Remove one 'extends'.");
    return nullptr;
  }
  // Each step is a call, so a limit keeps the stack safe.
  if (open_.size() == kMostDepth) {
    diagnostics.ErrorAt(
        place,
        "sets of channels extend one another more than " + std::to_string(kMostDepth) + " deep",
        "Merge some of them.");
    return nullptr;
  }
  const auto defined = std::ranges::find(project_.definitions, path, &DefinedAsset::path);
  const std::string stem = path.ends_with(kSuffix) ? path.substr(0, path.rfind('/')) : "";
  const auto source = std::ranges::find(project_.sources, stem, &Source::path);

  std::optional<ChannelSet> set;
  if (defined != project_.definitions.end() && DefinesChannels(*defined)) {
    set = Define(*defined, diagnostics);
  } else if (source != project_.sources.end()) {
    set = Survey(*source, diagnostics);
  } else {
    if (!project_.IsBroken(path)) {
      diagnostics.ErrorAt(place, "there is no set of channels " + Quoted(path), Suggest(path));
    }
    return nullptr;
  }
  sets_[path] = set ? std::optional(KnownChannels{*set, DigestOfRecords(*set)}) : std::nullopt;
  return Found(path);
}

FindChannels ChannelSets::Finder() {
  return [this](const std::string& path, const Place& place, Diagnostics& diagnostics) {
    const KnownChannels* found = Find(path, place, diagnostics);
    return found != nullptr ? &found->set : nullptr;
  };
}

const KnownChannels* ChannelSets::Found(const std::string& path) const {
  const auto found = sets_.find(path);
  if (found == sets_.end()) return nullptr;
  const std::optional<KnownChannels>& set = found->second;
  return set ? &*set : nullptr;
}

std::optional<ChannelSet> ChannelSets::Survey(const Source& source, Diagnostics& diagnostics) {
  // Its warnings come when it is compiled.
  Diagnostics messages;
  const ObjectStore::Entry* entry =
      store_.Update(1, [&](size_t) { return SurveyTask(project_, source); }, messages)[0];
  if (entry != nullptr) return entry->summary.channels;
  diagnostics.Append(messages);
  return std::nullopt;
}

std::optional<ChannelSet> ChannelSets::Define(const DefinedAsset& defined,
                                              Diagnostics& diagnostics) {
  open_.insert(defined.path);
  const ResolvedDefinition resolved = Resolve(defined, project_, {}, Finder(), diagnostics);
  open_.erase(defined.path);
  return resolved.is_sound ? std::optional(DefinedChannels(resolved.definition)) : std::nullopt;
}

std::string ChannelSets::Suggest(const std::string& path) const {
  const std::string from_the_root = "/" + path;
  Suggestion suggestion(from_the_root);
  for (const Source& source : project_.sources) {
    const std::string its_set = "/" + source.path + std::string(kSuffix);
    if (source.path == path) return "Did you mean " + Quoted(its_set) + "?";
    suggestion.Consider(its_set);
  }
  for (const DefinedAsset& defined : project_.definitions) {
    if (DefinesChannels(defined)) suggestion.Consider("/" + defined.path);
  }
  return suggestion.Or(
      "Name SOURCE/channels, or a definition of type 'channels'. If Bazel packs "
      "the project, list that source in `rigs`.");
}

}  // namespace sinew::packer
