#ifndef SINEW_STUDIO_EDIT_DRAFT_H_
#define SINEW_STUDIO_EDIT_DRAFT_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/studio/edit/analysis.h"
#include "sinew/studio/edit/disk.h"
#include "sinew/studio/edit/document.h"
#include "sinew/studio/edit/working_copy.h"

namespace sinew::studio {

struct EntryPlace {
  std::string container;
  size_t entry = 0;
};

struct Node {
  enum class Role : uint8_t { kContainer, kSource, kImported, kDefined };

  bool is_asset() const { return role == Role::kImported || role == Role::kDefined; }

  std::string path;
  Role role = Role::kContainer;
  std::string file;                 // A source's, or that of an imported asset's source.
  const AssetType* type = nullptr;  // If it is an asset, and that is known.
};

// A project as it would be after some edits. It touches no file.
class Draft {
 public:
  // Where a file's bytes are now, and what has become of its clips' names.
  struct Origin {
    std::string file;  // Empty if it is new to the project.
    std::map<std::string, std::string> clip_names;
  };
  // A change that brings in bytes, which are yet to be held.
  struct Arrival {
    size_t change;
    std::string copy_of;
    std::string_view bytes;
  };

  // Both must outlive it.
  Draft(const WorkingCopy& working_copy, const Analysis& analysis);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  const WorkingCopy& working_copy() const { return working_copy_; }
  const Contents& contents() const { return contents_; }
  const Files& files() const { return *contents_.files; }
  const Documents& documents() const { return contents_.documents; }
  // These end the edit with AnalysisNeeded, unless the analysis shows what is in the sources.
  void RequireAnalysis() const;
  const Analysis& analysis() const;

  // Nodes. An asset comes before a source of the same path, and that before a container.
  std::optional<Node> Find(const std::string& path) const;
  Node Require(const std::string& path) const;
  // With no analysis, what lies in a source is judged by its name.
  Node Guess(const std::string& path) const;
  bool IsContainer(const std::string& path) const;
  std::string SourceFileOf(const std::string& path) const;  // Or empty.
  // The deepest container that holds the path.
  std::string HomeOf(const std::string& path) const;
  // The sources and assets whose paths start so.
  std::vector<Node> NodesStartingWith(const std::string& start) const;
  std::vector<Node> AssetsOf(const std::string& source_file) const;
  // Gives the path that an asset of the analysis has in this source.
  std::string PathIn(const std::string& source_file, const std::string& analysed_path) const;
  // Refuses a path for something new, unless its name is good and free, and its parent exists.
  // `self` is what is being renamed.
  void CheckIsFree(const std::string& path, bool is_on_disk, const std::string& self = "") const;

  // Entries.
  const Document& DocumentOf(const std::string& container) const;
  const Entry& At(const EntryPlace& place) const {
    return DocumentOf(place.container)[place.entry];
  }
  json::Value RootedValueAt(const EntryPlace& place) const {
    return DocumentOf(place.container).RootedValueOf(place.entry);
  }
  void ForEachEntry(const std::function<void(const Document&, size_t, const Entry&)>& visit) const;
  // In the order in which they apply.
  std::vector<EntryPlace> EntriesNaming(const std::string& path) const;
  std::optional<EntryPlace> OwnEntryOf(const Node& node) const;
  // These make what is missing.
  Document& Edit(const std::string& container);
  EntryPlace MakeOwnEntry(const Node& node);
  void CopyDocument(const std::string& container, const std::string& to);

  // Files and folders, with no final `/`.
  std::vector<std::string> FilesUnder(const std::string& path) const;
  void MakeFolders(const std::string& path);
  void MoveFile(const std::string& name, const std::string& to);
  void MoveFolder(const std::string& path, const std::string& to);
  void CopyFile(const std::string& name, const std::string& to);
  void AddFile(const std::string& name, std::string_view bytes);
  // To and from the state folder.
  void PutAway(const std::string& name, const std::string& to);
  void BringBack(const std::string& from, const std::string& name, bool is_folder);
  void AddChange(Change change) { changes_.push_back(std::move(change)); }
  void RenameClip(const std::string& source_file, const std::string& name, const std::string& to);

  Origin OriginOf(const std::string& file) const;
  const std::map<std::string, Origin>& origins() const { return origins_; }
  // Whether a file on disk has neither moved, nor gone, nor had a clip renamed.
  bool IsUntouched(const std::string& file) const { return !touched_.contains(file); }

  const Changes& changes() const { return changes_; }
  const std::vector<Arrival>& arrivals() const { return arrivals_; }
  bool changes_links() const;
  bool changes_sources() const;
  // Call it after each edit, as it renumbers entries.
  void DropSpentEntries();

  // What the edits tell of themselves.
  std::vector<std::string> created, deleted;
  std::vector<std::pair<std::string, std::string>> moved, renamed_partitions;
  bool changes_partitions = false, restores = false;
  size_t mere_renames = 0;  // Moves that leave the graph as it was, but for names.

 private:
  Files& EditFiles();
  void Rename(const std::string& name, const std::string& to);
  void CheckIsNotOutput(const std::string& path) const;
  void AddMove(const std::string& name, const std::string& to);

  const WorkingCopy& working_copy_;
  const Analysis& analysis_;
  Contents contents_;
  std::map<std::string, Origin> origins_;  // Of the files that are not as they are on disk.
  std::set<std::string> touched_;
  Changes changes_;
  std::vector<Arrival> arrivals_;
};

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_DRAFT_H_
