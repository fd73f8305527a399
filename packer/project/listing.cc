#include "sinew/packer/project/listing.h"

#include <cstddef>
#include <map>
#include <sstream>
#include <system_error>
#include <utility>

#include "sinew/packer/import/import.h"
#include "sinew/packer/project/asset_path.h"
#include "sinew/packer/project/path_rules.h"
#include "sinew/packer/project/read_file.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

// Links that fan out, and then again, would make more paths than could ever be listed.
constexpr size_t kMaxPathsToFolder = 256;

class ProjectLister {
 public:
  ProjectLister(const AdmitsFile& admits, Listing& listing, Diagnostics& diagnostics)
      : admits_(admits), listing_(listing), diagnostics_(diagnostics) {}

  void ListContainer(const std::string& folder, const std::string& container) {
    Visits& visits = visits_[RealPath(folder)];
    if (visits.is_open) {
      return diagnostics_.ErrorAt({folder}, "it is a link to a folder that holds it",
                                  "Remove the link.");
    }
    if (++visits.count > kMaxPathsToFolder) {
      has_given_up_ = true;
      return diagnostics_.ErrorAt(
          {folder},
          "links make more paths to this folder than the limit of " + Grouped(kMaxPathsToFolder),
          "Remove some of them, and refer to its assets by one path.");
    }
    visits.is_open = true;
    ListEntries(folder, container);
    visits.is_open = false;
  }

 private:
  struct Visits {
    size_t count = 0;
    bool is_open = false;
  };

  void ListEntries(const std::string& folder, const std::string& container) {
    std::vector<FolderEntry> entries;
    if (const std::error_code error = ListFolder(folder, &entries)) {
      return diagnostics_.ErrorAt({folder}, "cannot be read: " + error.message());
    }
    listing_.folders.push_back(folder);
    const std::string prefix = JoinPath(folder, "");
    for (const auto& [name, is_folder] : entries) {
      if (IsHiddenOrBackup(name)) continue;
      const bool is_listed = is_folder || name == kProjectFileName || HasSourceExtension(name);
      if (is_listed && !admits_(prefix + name)) continue;
      if (is_folder) {
        ListContainer(prefix + name, container + name + "/");
        if (has_given_up_) return;
      } else if (is_listed) {
        listing_.files.push_back({container + name, prefix + name});
      } else if (EqualsIgnoringCase(name, kProjectFileName)) {
        diagnostics_.ErrorAt({prefix + name}, "a project file's name is in lower case",
                             "Name it sinew.json.");
      }
    }
  }

  const AdmitsFile& admits_;
  Listing& listing_;
  Diagnostics& diagnostics_;
  std::map<std::string, Visits> visits_;  // By real path.
  bool has_given_up_ = false;
};

}  // namespace

Listing ListInputs(std::span<const std::string> inputs, Diagnostics& diagnostics) {
  if (inputs.size() == 1 && KindOfPath(inputs[0]) == PathKind::kFolder) {
    return ListProject(inputs[0], [](const std::string&) { return true; }, diagnostics);
  }
  Listing listing;
  for (const std::string& file : inputs) {
    if (KindOfPath(file) == PathKind::kFolder) {
      diagnostics.ErrorAt({file}, "it is a folder, among other inputs",
                          "Give one project folder, or any number of source files.");
    } else if (NameOf(file) == kProjectFileName) {
      diagnostics.ErrorAt({file}, "it is not a source", "To pack a project, give its folder.");
    } else {
      listing.files.push_back({NameOf(file), file});
      listing.folders.push_back(FolderOf(file));
    }
  }
  return listing;
}

Listing ListProject(const std::string& folder, const AdmitsFile& admits, Diagnostics& diagnostics) {
  Listing listing = {.root = folder};
  ProjectLister(admits, listing, diagnostics).ListContainer(folder, "");
  return listing;
}

Listing ReadListing(const std::string& file, Diagnostics& diagnostics) {
  Listing listing = {.links_may_leave = true};
  std::istringstream lines(ReadOrReport(file, diagnostics).value_or(""));
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    if (line.ends_with('\r')) line.pop_back();
    std::istringstream fields(line);
    ListedFile listed;
    for (std::string* field : {&listed.name, &listed.file, &listed.object})
      std::getline(fields, *field, '\t');
    if (!listed.file.empty() && PathFromRoot("", listed.name) == listed.name) {
      listing.files.push_back(std::move(listed));
    } else if (!line.empty()) {
      diagnostics.ErrorAt({file, number}, "this is not a name in the project, a tab and a file");
    }
  }
  return listing;
}

}  // namespace sinew::packer
