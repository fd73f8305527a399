#include "sinew/packer/project/project.h"

#include <algorithm>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "sinew/base/hash/name.h"
#include "sinew/packer/modules/override_keys.h"
#include "sinew/packer/project/letter_case.h"
#include "sinew/packer/project/path_rules.h"
#include "sinew/packer/project/project_file.h"
#include "sinew/packer/project/read_file.h"
#include "sinew/packer/support/edited_json.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

class ProjectReader {
 public:
  ProjectReader(std::span<const Module> modules, const SettingsChange& overrides,
                Diagnostics& diagnostics)
      : modules_(modules), overrides_(overrides), diagnostics_(diagnostics) {}

  Project Read(Listing listing) {
    project_ = {.root = std::move(listing.root),
                .links_may_leave = listing.links_may_leave,
                .partitions = {{"base"}}};
    std::erase_if(listing.files, [&](const ListedFile& listed) {
      const std::string_view container = ContainerOf(listed.name);
      return std::string_view(listed.name).substr(container.size()) == kProjectFileName &&
             project_files_.emplace(container, listed).second;
    });
    Find("");
    for (const auto& [container, file] : project_files_) Find(container);

    project_.sources.reserve(listing.files.size());  // So `files_` can point into them.
    files_.reserve(listing.files.size());
    for (ListedFile& listed : listing.files) AddSource(std::move(listed));
    RefuseRepeatedDefinitions();
    RefuseCaseTwins();
    return std::move(project_);
  }

 private:
  // A container's place in the project. Its file is read when it is first asked for.
  size_t Find(std::string_view path) {
    if (const auto known = containers_.find(path); known != containers_.end()) return known->second;
    Container container;
    if (!path.empty()) {
      const size_t parent = Find(ContainerOf(path.substr(0, path.size() - 1)));
      container = project_.containers[parent];
      container.path = path;
    }
    const size_t place = project_.containers.size();
    project_.containers.push_back(std::move(container));
    if (const auto file = project_files_.find(path); file != project_files_.end()) {
      if (!ReadFileOf(place, file->second)) project_.broken_paths.emplace(path);
    }
    if (path.empty()) overrides_.ApplyTo(project_.containers[place].settings);
    containers_.emplace(path, place);
    return place;
  }

  bool ReadFileOf(size_t container, const ListedFile& listed) {
    std::optional<JsonValue> root =
        listed.parsed != nullptr ? *listed.parsed : ReadJsonOrReport(listed.file, diagnostics_);
    if (!root) return false;
    ReadProjectFile(std::move(*root), listed.file, container, modules_, project_, diagnostics_);
    return true;
  }

  void AddSource(ListedFile listed) {
    const std::string_view container = ContainerOf(listed.name);
    std::string path = PathOfSource(listed.name);
    if (!IsUtf8(path))
      return diagnostics_.ErrorAt({listed.file}, "its name is not UTF-8", "Rename it.");
    if (const auto other = files_.find(path); other != files_.end()) {
      if (other->second == listed.file)
        return diagnostics_.ErrorAt({listed.file}, "it is given twice");
      return diagnostics_.ErrorAt({listed.file},
                                  "it has the same stem as " + std::string(other->second) +
                                      ", so both would be " + Quoted(path),
                                  "Rename one, or put them in different containers.");
    }
    const Source& source = project_.Add(
        {std::move(path), std::move(listed.file), std::move(listed.object), Find(container)});
    files_.emplace(source.path, source.file);
  }

  void RefuseRepeatedDefinitions() {
    std::map<std::string, Place> firsts;
    std::erase_if(project_.definitions, [&](const DefinedAsset& defined) {
      const auto [first, is_new] = firsts.emplace(defined.path, defined.place);
      if (!is_new) {
        diagnostics_.ErrorAt(defined.place,
                             Quoted(defined.path) + " is also defined at " + first->second.file +
                                 ":" + std::to_string(first->second.line),
                             "Rename one of them.");
      }
      return !is_new;
    });
  }

  // Windows and macOS can't check out such files or folders, and such definitions are a slip.
  void RefuseCaseTwins() {
    CaseTwins twins;
    const auto add = [&](const std::string& path, const std::string& file, int line) {
      const std::string* const twin = twins.Add(path);
      if (twin == nullptr) return;
      diagnostics_.ErrorAt({file, line},
                           Quoted(path) + " and " + Quoted(*twin) + " differ only in letter case",
                           "Rename one of them.");
    };
    for (const Container& container : project_.containers) {
      add(container.path, JoinPath(project_.root, container.path), 0);
    }
    for (const Source& source : project_.sources) add(source.path, source.file, 0);
    for (const DefinedAsset& defined : project_.definitions) {
      add(defined.path, defined.place.file, defined.place.line);
    }
  }

  std::span<const Module> modules_;
  const SettingsChange& overrides_;
  Diagnostics& diagnostics_;
  Project project_;
  std::map<std::string, ListedFile, std::less<>> project_files_;  // By their containers.
  std::map<std::string, size_t, std::less<>> containers_;
  std::unordered_map<std::string_view, std::string_view> files_;  // By their sources' paths.
};

}  // namespace

const Source& Project::Add(Source source) {
  source.tidy = containers[source.container].tidy;
  for (const size_t i : adjustments.Matching(source.path)) {
    if (const auto& import = adjustments[i].import) OverrideKeys(source.tidy, import->tidy);
  }
  return sources.emplace_back(std::move(source));
}

std::optional<std::string_view> Project::RootForSideFiles() const {
  if (links_may_leave) return std::nullopt;
  return root;
}

AssetId Project::IdOf(const std::string& path) const {
  const auto pinned = pinned_ids.find(path);
  return pinned == pinned_ids.end() ? HashName(path) : pinned->second;
}

Settings Project::SettingsOf(const Source& source) const {
  Settings settings = containers[source.container].settings;
  settings.clip_steps.emplace_back();
  for (const size_t i : adjustments.Matching(source.path)) adjustments[i].ApplyTo(settings);
  return settings;
}

Settings Project::SettingsOf(const Source& source, const std::string& asset_path) const {
  Settings settings = SettingsOf(source);
  for (const size_t i : adjustments.ForClipsOf(source.path)) {
    if (adjustments[i].pattern.Matches(asset_path)) adjustments[i].ApplyTo(settings);
  }
  return settings;
}

bool Project::IsBroken(const std::string& path) const {
  for (size_t slash = path.find('/'); slash != std::string::npos;
       slash = path.find('/', slash + 1)) {
    if (broken_paths.contains(path.substr(0, slash))) return true;
  }
  return broken_paths.contains(path) || broken_paths.contains(std::string(ContainerOf(path)));
}

Project ReadProject(Listing listing, std::span<const Module> modules,
                    const SettingsChange& overrides, Diagnostics& diagnostics) {
  return ProjectReader(modules, overrides, diagnostics).Read(std::move(listing));
}

Project ProjectInMemory(std::string_view text, Settings settings, std::span<const Module> modules,
                        Diagnostics& diagnostics) {
  Project project = {.has_files = false,
                     .partitions = {{"base"}},
                     .containers = {{.settings = std::move(settings)}}};
  if (text.empty()) return project;
  Diagnostics faults(kProjectFileName);
  if (std::optional<JsonValue> root = ParseEditedJson(text, faults)) {
    ReadProjectFile(std::move(*root), kProjectFileName, 0, modules, project, faults);
  }
  diagnostics.Append(faults);
  return project;
}

}  // namespace sinew::packer
