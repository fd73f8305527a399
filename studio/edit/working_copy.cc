#include "sinew/studio/edit/working_copy.h"

#include <algorithm>
#include <utility>

#include "sinew/packer/project/listing.h"
#include "sinew/packer/project/path_rules.h"
#include "sinew/studio/edit/paths.h"
#include "sinew/studio/edit/refusal.h"

namespace sinew::studio {
namespace {

bool AreAlike(const packer::FolderEntry& a, const packer::FolderEntry& b) {
  return a.name == b.name && a.is_folder == b.is_folder;
}

}  // namespace

WorkingCopy::WorkingCopy(const Disk& disk, const Schema& schema, std::string output)
    : disk_(disk), schema_(schema), output_(std::move(output)) {}

void WorkingCopy::Refresh(Author author) {
  Folders listed;
  const bool has_other_files = List("", listed);
  folders_ = std::move(listed);
  if (std::exchange(files_are_adopted_, false) || has_other_files) GatherFiles();

  Contents next = {contents_.files};
  for (const auto& [container, folder] : folders_) {
    if (folder.has_document) next.documents[container] = Load(container);
  }
  const auto note_changes = [&](const Contents& one, const Contents& other) {
    for (const auto& [container, document] : one.documents) {
      const auto same = other.documents.find(container);
      if (same != other.documents.end() && same->second == document) continue;
      NoteSourcesChanged();
      if (has_read_ && author == Author::kSomeoneElse) changed_at_[container] = kUnpublished;
    }
  };
  note_changes(contents_, next);
  note_changes(next, contents_);
  Retire(next);
  contents_ = std::move(next);
  has_read_ = true;
}

void WorkingCopy::Adopt(Contents saved) {
  files_are_adopted_ |= saved.files != contents_.files;
  Retire(saved);
  contents_ = std::move(saved);
}

bool WorkingCopy::Publish(uint64_t revision) {
  if (sources_changed_at_ == kUnpublished) sources_changed_at_ = revision;
  bool any = false;
  for (auto& [container, changed_at] : changed_at_) {
    if (changed_at != kUnpublished) continue;
    changed_at = revision;
    any = true;
  }
  return any;
}

bool WorkingCopy::HasChangedSince(const std::string& container, uint64_t revision) const {
  const auto found = changed_at_.find(container);
  return found != changed_at_.end() && found->second > revision;
}

// Returns whether any folder has other entries than before.
bool WorkingCopy::List(const std::string& container, Folders& listed) {
  Folder& folder = listed[container] = std::move(folders_[container]);
  const std::optional<int64_t> time = disk_.SettledTimeOf(container);
  bool has_changed = false;
  if (!time || time != folder.time) {
    std::vector<packer::FolderEntry> entries;
    if (packer::ListFolder(disk_.PathOf(container), &entries)) entries.clear();
    has_changed = !std::ranges::equal(entries, folder.entries, AreAlike);
    folder = {time, std::move(entries)};
    for (const auto& [name, is_folder] : folder.entries) {
      folder.has_document |= !is_folder && name == packer::kProjectFileName;
      if (!is_folder || packer::IsHiddenOrBackup(name)) continue;
      std::string subfolder = AsContainer(container + name);
      if (IsContainer(subfolder)) folder.subfolders.push_back(std::move(subfolder));
    }
  }
  for (const std::string& subfolder : folder.subfolders) has_changed |= List(subfolder, listed);
  return has_changed;
}

bool WorkingCopy::IsContainer(const std::string& container) const {
  const std::string path = AsPath(container);
  if (path == output_ || !disk_.IsInside(path)) return false;
  // A link to a folder on the way here would lead round for ever.
  const std::string real = packer::RealPath(disk_.PathOf(path));
  if (real == disk_.PathOf(path)) return true;
  for (std::string above = path; !above.empty();) {
    above = AsPath(FolderPart(above));
    if (packer::RealPath(disk_.PathOf(above)) == real) return false;
  }
  return true;
}

void WorkingCopy::GatherFiles() {
  auto files = std::make_shared<Files>();
  for (const auto& [container, folder] : folders_) {
    if (!container.empty()) files->insert(files->end(), container);
    for (const auto& [name, is_folder] : folder.entries) {
      if (is_folder || name == packer::kProjectFileName || packer::IsHiddenOrBackup(name)) continue;
      files->insert(files->end(), container + name);
    }
  }
  if (*files != *contents_.files) NoteSourcesChanged();
  contents_.files = std::move(files);
}

std::shared_ptr<Document> WorkingCopy::Load(const std::string& container) {
  const std::string name = container + packer::kProjectFileName, path = disk_.PathOf(name);
  const auto found = contents_.documents.find(container);
  std::shared_ptr<Document> known = found != contents_.documents.end() ? found->second : nullptr;
  if (known && known->saved() != nullptr && packer::StampOf(path) == stamps_[container]) {
    return known;
  }
  stamps_[container] = packer::SettledStampOf(path);
  try {
    std::string bytes = disk_.Read(name);
    const auto holds_them = [&](const std::shared_ptr<Document>& document) {
      return document && document->container() == container && document->saved() != nullptr &&
             *document->saved() == bytes;
    };
    if (holds_them(known)) return known;
    const auto retired = std::ranges::find_if(retired_, holds_them);
    if (retired != retired_.end()) return *retired;
    return std::make_shared<Document>(container, std::move(bytes), schema_);
  } catch (const Refusal& refusal) {
    if (known && known->saved() == nullptr) return known;
    return std::make_shared<Document>(Document::Unreadable(container, refusal.cause, schema_));
  }
}

void WorkingCopy::Retire(const Contents& next) {
  constexpr size_t kMostRetired = 3;
  for (const auto& [container, document] : contents_.documents) {
    const auto same = next.documents.find(container);
    if (same != next.documents.end() && same->second == document) continue;
    retired_.push_front(document);
    if (retired_.size() > kMostRetired) retired_.pop_back();
  }
}

}  // namespace sinew::studio
