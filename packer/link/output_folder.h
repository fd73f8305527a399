#ifndef SINEW_PACKER_LINK_OUTPUT_FOLDER_H_
#define SINEW_PACKER_LINK_OUTPUT_FOLDER_H_

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "sinew/packer/link/packed_file.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/files.h"

namespace sinew::packer {

inline constexpr char kHeaderName[] = "sinew_assets.h";

// Whether a packed folder may have a file of this name.
bool IsOutputName(const std::string& name);

// One change of a packed folder from its old build to a new one. However it fails or is killed, and
// whoever else is writing, the folder holds one or the other, whole. It deletes only files that a
// packer wrote.
class OutputFolder {
 public:
  // Makes the folder if need be, and waits for other packers to finish with it.
  OutputFolder(std::string folder, Diagnostics& diagnostics);
  // Deletes its files that the index doesn't name: the old ones, or after a failure the new.
  ~OutputFolder();

  // False after any error, and then the functions below do nothing.
  bool ok() const { return ok_; }
  std::string PathOf(const std::string& name) const { return JoinPath(folder_, name); }

  // Returns whether it wrote the file, which it doesn't if that is there already.
  bool Add(const PackedFile& file);

  // Switches to the new build. Without a header of constants, the old one stays.
  void Commit(const PackedFile& index, const std::optional<std::string>& header);

 private:
  void Note(const std::string& name);
  bool SaveJournal();
  bool Publish(const PackedFile& file);
  bool Holds(const std::string& name, std::span<const uint8_t> bytes) const;
  bool Check(std::error_code error, const std::string& name);

  std::string folder_;
  Diagnostics& diagnostics_;
  std::optional<FileLock> lock_;
  // Files that a packer wrote here and that may not last. They are listed on the disk before they
  // are written or dropped, so the next run can clear up after one that is killed.
  std::vector<std::string> journal_order_;  // As its pages hold it.
  size_t saved_names_ = 0;
  std::set<std::string> journal_;
  bool ok_ = false;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_LINK_OUTPUT_FOLDER_H_
