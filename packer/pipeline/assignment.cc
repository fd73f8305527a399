#include "sinew/packer/pipeline/assignment.h"

#include <algorithm>
#include <cstddef>

#include "sinew/animation/assets/animation.h"
#include "sinew/packer/support/nearest.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {

int Assignment::OfSource(const Source& source, bool has_clips) {
  int partition = project_.containers[source.container].partition;
  for (const size_t i : project_.adjustments.Matching(source.path)) {
    matches_[i].source = true;
    matches_[i].clip |= has_clips;
    partition = project_.adjustments[i].partition.value_or(partition);
  }
  return partition;
}

int Assignment::OfAsset(const std::string& path, const AssetType& type, const std::string& source,
                        int inherited) {
  for (const size_t i : project_.adjustments.Matching(path)) {
    const Adjustment& entry = project_.adjustments[i];
    matches_[i].asset = true;
    matches_[i].clip |= &type == &kAssetType<Animation>;
    // A `**` that matches the source too must not undo the source's own entry.
    if (entry.partition && (source.empty() || !entry.pattern.Matches(source)))
      inherited = *entry.partition;
  }
  return inherited;
}

void Assignment::NoteJointPatterns(const std::vector<std::string>& matched) {
  joint_patterns_.insert(matched.begin(), matched.end());
}

void Assignment::NoteTidyPatterns(const Source& source, const std::vector<std::string>& matched) {
  for (const auto& [id, place, complaint] : PatternsOf(source.tidy)) {
    tidy_patterns_[{place.file, place.line, complaint}] |= std::ranges::binary_search(matched, id);
  }
}

void Assignment::ReportIdleKeys(const AssetGraph& graph, Diagnostics& diagnostics) const {
  // What is broken has assets that are unknown.
  const bool all_known = project_.broken_paths.empty();
  for (size_t i = 0; i < matches_.size(); ++i) {
    const Adjustment& entry = project_.adjustments[i];
    const auto [source, asset, clip] = matches_[i];
    const bool exact = entry.pattern.is_exact();
    const std::string key = Quoted(entry.key);
    if (exact ? project_.IsBroken(entry.pattern.folder) : !all_known) continue;
    const auto report = exact ? &Diagnostics::ErrorAt : &Diagnostics::WarningAt;
    if (!source && !asset) {
      (diagnostics.*report)(entry.place, key + " matches no source and no asset",
                            IsWorthSuggesting(diagnostics) ? Suggest(entry, graph) : "");
    } else if (entry.pins_id && !asset) {
      diagnostics.ErrorAt(entry.place, key + " is a source, but an 'id' is for one asset",
                          "Pin each asset that the game asks for, such as SOURCE/CLIP.");
    } else if (entry.import && !source && !clip) {
      diagnostics.ErrorAt(entry.place,
                          key + " matches no source and no clip, so it can't have 'import'",
                          "Move that to the source's entry.");
    } else if (entry.import && !source && !entry.import->KeyForWholeSource().empty()) {
      diagnostics.ErrorAt(entry.place,
                          key + " matches clips, but " + Quoted(entry.import->KeyForWholeSource()) +
                              " is for a whole source",
                          "Move it to the source's entry.");
    } else if (!entry.clip_keys.empty() && !clip) {
      const auto& [name, first] = *entry.clip_keys.begin();
      (diagnostics.*report)({first.file, first.value.line},
                            key + " matches no clip, so it can't have " + Quoted(name),
                            "Move that to the entry of a clip, or of a source that has some.");
    }
  }
  for (const Mention& pattern : project_.joint_patterns) {
    if (!all_known || joint_patterns_.contains(pattern.text)) continue;
    diagnostics.WarningAt(pattern.place, Quoted(pattern.text) + " matches no joint of any clip",
                          "`sinew sample` lists a skeleton's joints.");
  }
  for (const auto& [pattern, has_matched] : tidy_patterns_) {
    if (!all_known || has_matched) continue;
    const auto& [file, line, complaint] = pattern;
    diagnostics.WarningAt({file, line}, complaint,
                          "It must match a whole name as the file spells it, before any renaming.");
  }
}

std::string Assignment::Suggest(const Adjustment& entry, const AssetGraph& graph) const {
  constexpr char kRule[] =
      "A source is its file's name with no extension, and a clip is SOURCE/CLIP. An entry that "
      "defines an asset needs a 'type'.";
  const std::string& path = entry.pattern.folder;
  if (!entry.pattern.is_exact()) return kRule;
  if (!graph.StartingWith(path + "/").empty()) {
    return "For all that is in a container, write " + Quoted(entry.key + "/**") + ".";
  }
  const std::string from_the_root = "/" + path;
  Suggestion suggestion(from_the_root);
  const auto siblings = graph.StartingWith(path.substr(0, path.rfind('/') + 1));
  // If there are none, the slip is in a folder's name.
  for (const AssetNode& asset : siblings.empty() ? graph.StartingWith("") : siblings) {
    suggestion.Consider("/" + asset.path);
    if (asset.number == 0) suggestion.Consider("/" + graph.origins[asset.origin].source);
  }
  return suggestion.Or(kRule);
}

}  // namespace sinew::packer
