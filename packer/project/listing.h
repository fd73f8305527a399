#ifndef SINEW_PACKER_PROJECT_LISTING_H_
#define SINEW_PACKER_PROJECT_LISTING_H_

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"

namespace sinew::packer {

inline constexpr char kProjectFileName[] = "sinew.json";

// A source or a sinew.json.
struct ListedFile {
  std::string name;    // From the project's root, with its extension.
  std::string file;    // Where it is.
  std::string object;  // Where its compiled form is, if another program has made that.
  // For a sinew.json: what ParseEditedJson() made of it, if it is not to be read from `file`.
  std::shared_ptr<const JsonValue> parsed;
};

// The files of a project, which have not been read.
struct Listing {
  std::vector<ListedFile> files;
  std::vector<std::string> folders;  // All that were looked in.
  // No link may lead a side file out of this folder. If it is empty, out of its source's.
  std::string root;
  bool links_may_leave = false;  // In a build's sandbox, every file is a link.
};

// `inputs` is one folder, or source files, which form a project of one container.
Listing ListInputs(std::span<const std::string> inputs, Diagnostics& diagnostics);

// The same for a folder, with only those files and folders in it that `admits` is true of.
using AdmitsFile = std::function<bool(const std::string& file)>;
Listing ListProject(const std::string& folder, const AdmitsFile& admits, Diagnostics& diagnostics);

// Reads a file with a line for each ListedFile: two or three fields, with tabs between them.
Listing ReadListing(const std::string& file, Diagnostics& diagnostics);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_LISTING_H_
