#include "sinew/studio/catalog/scan.h"

#include <optional>
#include <utility>

#include "sinew/packer/project/read_file.h"
#include "sinew/packer/support/edited_json.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/records.h"
#include "sinew/studio/edit/paths.h"

namespace sinew::studio::catalog {
namespace {

// The packer reports what can't be read or parsed, when it tries for itself.
std::shared_ptr<const ProjectFile> Read(const std::string& file, const std::string& container) {
  packer::Diagnostics ignored;
  const packer::FileStamp stamp = packer::SettledStampOf(file);
  const std::string bytes = packer::ReadOrReport(file, ignored).value_or("");
  ProjectFile read = {container, stamp, packer::DigestOf(packer::AsBytes(bytes)),
                      SpreadFile(container, bytes)};
  if (std::optional root = packer::ParseEditedJson(read.spread.text(), ignored)) {
    read.parsed = std::make_shared<const packer::JsonValue>(std::move(*root));
  }
  return std::make_shared<const ProjectFile>(std::move(read));
}

std::shared_ptr<const ProjectFile> FindUnchanged(const std::string& file, const Scan* earlier) {
  if (earlier == nullptr) return nullptr;
  const auto known = earlier->project_files.find(file);
  const bool is_unchanged =
      known != earlier->project_files.end() && packer::StampOf(file) == known->second->stamp;
  return is_unchanged ? known->second : nullptr;
}

}  // namespace

Scan ScanProject(const Workspace& workspace, const Scan* earlier) {
  Scan scan;
  scan.listing = workspace.List(scan.faults);
  packer::RecordWriter contents;
  for (packer::ListedFile& listed : scan.listing.files) {
    contents.Add(listed.name);
    if (LastPart(listed.name) != packer::kProjectFileName) continue;
    std::shared_ptr<const ProjectFile> file = FindUnchanged(listed.file, earlier);
    if (file == nullptr) file = Read(listed.file, FolderPart(listed.name));
    contents.Add(file->digest);
    listed.parsed = file->parsed;
    scan.project_files.emplace(listed.file, std::move(file));
  }
  scan.digest = contents.Add(scan.listing.folders, scan.faults.all()).digest();
  return scan;
}

}  // namespace sinew::studio::catalog
