#ifndef SINEW_STUDIO_EDIT_WORKING_COPY_H_
#define SINEW_STUDIO_EDIT_WORKING_COPY_H_

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sinew/packer/support/file_stamp.h"
#include "sinew/packer/support/files.h"
#include "sinew/studio/edit/analysis.h"
#include "sinew/studio/edit/disk.h"
#include "sinew/studio/edit/document.h"
#include "sinew/studio/edit/schema.h"

namespace sinew::studio {

// Every file but the sinew.json files, and with a final `/` every folder. The packer would pass
// over none of their names.
using Files = std::set<std::string, std::less<>>;

using Documents = std::map<std::string, std::shared_ptr<Document>>;  // By their containers.

// A project at one time. Copies share what they have not changed.
struct Contents {
  std::shared_ptr<Files> files = std::make_shared<Files>();
  Documents documents;
};

// Keeps the contents in step with the disk, and knows what was changed outside.
class WorkingCopy {
 public:
  enum class Author : bool { kSomeoneElse, kEditor };

  // `output` runs from the root, or is empty. The disk and the schema must outlive it.
  WorkingCopy(const Disk& disk, const Schema& schema, std::string output);

  const Disk& disk() const { return disk_; }
  const Schema& schema() const { return schema_; }
  const std::string& output() const { return output_; }
  const Contents& contents() const { return contents_; }

  bool has_read() const { return has_read_; }
  // Reads only what has changed.
  void Refresh(Author author = Author::kSomeoneElse);
  // Takes what has just been saved, which spares reading it.
  void Adopt(Contents saved);

  // Changes from outside first show in this revision. Returns whether there were any.
  bool Publish(uint64_t revision);
  bool HasChangedSince(const std::string& container, uint64_t revision) const;

  // Whether the sources may give other assets than the last analysis found.
  bool sources_have_changed() const { return sources_changed_at_ != 0; }
  void NoteSourcesChanged() { sources_changed_at_ = kUnpublished; }
  void NoteAnalysis(const Analysis& analysis) {
    if (analysis.is_current || analysis.revision >= sources_changed_at_) sources_changed_at_ = 0;
  }

 private:
  static constexpr uint64_t kUnpublished = UINT64_MAX;

  struct Folder {
    std::optional<int64_t> time;
    std::vector<packer::FolderEntry> entries;
    std::vector<std::string> subfolders;
    bool has_document = false;
  };
  using Folders = std::map<std::string, Folder>;

  bool List(const std::string& container, Folders& listed);
  bool IsContainer(const std::string& container) const;
  void GatherFiles();
  std::shared_ptr<Document> Load(const std::string& container);
  void Retire(const Contents& next);

  const Disk& disk_;
  const Schema& schema_;
  const std::string output_;
  Contents contents_;
  Folders folders_;
  std::map<std::string, packer::FileStamp> stamps_;
  std::map<std::string, uint64_t> changed_at_;
  std::deque<std::shared_ptr<Document>> retired_;  // So that undoing need not parse.
  uint64_t sources_changed_at_ = kUnpublished;     // The first revision that shows it, or 0.
  bool has_read_ = false, files_are_adopted_ = false;
};

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_WORKING_COPY_H_
